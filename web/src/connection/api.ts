import { signal } from "@preact/signals";
import { hasSentence, t } from "../kit/i18n";
import { isStatic, urlOf } from "../kit/route";
import { stored } from "../kit/stored";
import { spendTap } from "../kit/taps";
import { toast } from "../kit/toast";
import { isLocal, keepsGames, startDevice } from "./device";
import type { Site } from "./messages";

const DEVICE_FAILED = "site.device_failed";

interface Reason {
  key: string;
  values: Record<string, unknown>;
}

/** A refusal in the reader's language, or in the server's English if the page lacks its sentence. */
export const explain = ({ key, values }: Reason, english: string) =>
  hasSentence(key) ? t(key, values) : english;

/** Its message is fit to show. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly key = "",
  ) {
    super(message);
  }
}

/** In a tunnel a request hangs, and does not fail. */
const PATIENCE_MS = 2000;

interface Options {
  /** A Blob is sent as it is; anything else as JSON. With a body, the method is POST unless given. */
  body?: unknown;
  method?: string;
  token?: string;
  /** This device answers, and not the server. It always does so for its own tables. */
  onDevice?: boolean;
}

export async function request(path: string, options: Options = {}): Promise<Response> {
  const { body, token, onDevice = path.startsWith("tables/") && isLocal(path.split("/")[1]) } = options;
  const verb = options.method ?? (body === undefined ? "GET" : "POST");
  const sent = body instanceof Blob || body === undefined ? body : JSON.stringify(body);
  const headers: HeadersInit = token ? { authorization: `Bearer ${token}` } : {};
  const answer = (
    onDevice
      ? startDevice().then(async (device) => device.request(path, await new Response(sent).text()))
      : fetch(urlOf(`api/${path}`), { method: verb, headers, body: sent })
  ).catch(() => null);
  if (verb !== "GET") spendTap(answer);
  const response = await answer;
  if (response?.ok) return response;
  const refusal = await response?.json().catch(() => null);
  if (refusal?.key) throw new ApiError(explain(refusal, refusal.error), refusal.key);
  const key = onDevice ? DEVICE_FAILED : "site.unreachable";
  throw new ApiError(t(key), key);
}

/** For what either could answer: the device goes first if it keeps the games. */
export async function nearest<T>(ask: (onDevice: boolean) => Promise<T>): Promise<T> {
  if (!keepsGames.value) return ask(false);
  return ask(true).catch((error) => {
    if (isStatic || error.key !== DEVICE_FAILED) throw error;
    toast(t("site.device_failed_online"));
    return ask(false);
  });
}

export const api = async <T>(path: string, options?: Options): Promise<T> =>
  (await request(path, options)).json();

/** The games on offer and how to reach this server. Null until it has arrived. */
export const site = signal<Site | null>(null);
/** The server has not answered since this page was opened. */
export const isCutOff = signal(false);
/** With no network, the games on offer are those of the last visit. */
const lastSite = stored<Site | null>("site", null);

export const gameInfo = (game: string) => site.value?.games.find(({ id }) => id === game);

/** The options that ask for a game's latest edition, which is what the page plays. */
export const latestEdition = (game: string) => (gameInfo(game)?.options.edition ? { edition: 2 } : {});

/** Starts before any sentence has loaded, so it fails in silence and tries again. */
async function fetchSite() {
  const late = setTimeout(fallBack, PATIENCE_MS);
  const response = await fetch(urlOf("api/site")).catch(() => null);
  const fresh: Site | null = response?.ok ? await response.json().catch(() => null) : null;
  clearTimeout(late);
  if (!fresh) {
    fallBack();
    setTimeout(fetchSite, PATIENCE_MS);
    return;
  }
  site.value = fresh;
  lastSite.value = { ...fresh, share_url: null, networks: null };
  isCutOff.value = false;
}

function fallBack() {
  site.value ??= lastSite.peek();
  isCutOff.value = true;
}

if (isStatic) site.value = JSON.parse(document.getElementById("site")?.textContent ?? "");
else fetchSite();

/** On the server's own machine, invitations follow its address from one network to the next. */
setInterval(async () => {
  const known = site.value;
  if (!known?.networks || document.hidden) return;
  const now = await api<Site>("site").catch(() => known);
  if (JSON.stringify(now.networks) !== JSON.stringify(known.networks)) site.value = now;
}, 5000);
