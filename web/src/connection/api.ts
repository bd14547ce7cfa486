import { signal } from "@preact/signals";
import { hasSentence, t } from "../kit/i18n";
import { urlOf } from "../kit/route";
import { spendTap } from "../kit/taps";
import type { Site } from "./messages";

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

interface Options {
  /** A Blob is sent as it is; anything else as JSON. With a body, the method is POST unless given. */
  body?: unknown;
  method?: string;
  token?: string;
}

export async function request(path: string, { body, method, token }: Options = {}): Promise<Response> {
  const verb = method ?? (body === undefined ? "GET" : "POST");
  const answer = fetch(urlOf(`api/${path}`), {
    method: verb,
    headers: token ? { authorization: `Bearer ${token}` } : {},
    body: body instanceof Blob || body === undefined ? body : JSON.stringify(body),
  }).catch(() => null);
  if (verb !== "GET") spendTap(answer);
  const response = await answer;
  if (response?.ok) return response;
  const refusal = await response?.json().catch(() => null);
  throw refusal?.key
    ? new ApiError(explain(refusal, refusal.error), refusal.key)
    : new ApiError(t("site.unreachable"));
}

export const api = async <T>(path: string, options?: Options): Promise<T> =>
  (await request(path, options)).json();

/** The games on offer and how to reach this server. Null until it has arrived. */
export const site = signal<Site | null>(null);

export const gameInfo = (game: string) => site.value?.games.find(({ id }) => id === game);

/** The options that ask for a game's latest edition, which is what the page plays. */
export const latestEdition = (game: string) => (gameInfo(game)?.options.edition ? { edition: 2 } : {});

/** Starts before any sentence has loaded, so it fails in silence and tries again. */
async function fetchSite() {
  const response = await fetch(urlOf("api/site")).catch(() => null);
  if (response?.ok) site.value = await response.json();
  else setTimeout(fetchSite, 2000);
}
fetchSite();

/** On the server's own machine, invitations follow its address from one network to the next. */
setInterval(async () => {
  const known = site.value;
  if (!known?.networks || document.hidden) return;
  const now = await api<Site>("site").catch(() => known);
  if (JSON.stringify(now.networks) !== JSON.stringify(known.networks)) site.value = now;
}, 5000);
