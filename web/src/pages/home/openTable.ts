import { ApiError, api, latestEdition, nearest, site } from "../../connection/api";
import { forget, remember, serverPassword, sitDown, startAtOnce } from "../../connection/visits";
import { t } from "../../kit/i18n";
import { playerName } from "../../kit/preferences";
import { navigate, navigateInstead, route } from "../../kit/route";
import { stored } from "../../kit/stored";

interface Opened {
  code: string;
  host_token: string;
}

const madeUpName = stored("madeUpName", "");

export const guestNames = () => t("site.guest_names").split(", ");

/** The player's own name, or a made-up one that they can change. */
export function usualName() {
  const names = guestNames();
  if (!playerName.value) madeUpName.value ||= names[Math.floor(Math.random() * names.length)];
  return playerName.value || madeUpName.value;
}

/** Posts something that creates, and asks for the server's password if it has one. */
export async function create<T>(path: string, body: object): Promise<T> {
  for (;;) {
    try {
      return await api<T>(path, { body: { ...body, password: serverPassword.value || undefined } });
    } catch (error) {
      if (!(error instanceof ApiError && error.key === "server.password")) throw error;
      if (site.value?.host_only) throw new ApiError(t("home.host_only_refused"), error.key);
      const typed = prompt(error.message);
      if (!typed) throw error;
      serverPassword.value = typed;
    }
  }
}

/**
 * Makes a table, takes its first seats and goes there. One that begins `atOnce` waits for nobody, and so can be
 * this device's own; it may name the seat that its one player is to have.
 */
export async function openTable(
  wanted: { game: string; options?: object } & Record<string, unknown>,
  atOnce: boolean | { seat: number },
  names = [usualName()],
  go: (path: string) => unknown = navigate,
) {
  const body = { ...wanted, options: { ...latestEdition(wanted.game), ...wanted.options } };
  const make = (onDevice: boolean) =>
    onDevice ? api<Opened>("tables", { body, onDevice }) : create<Opened>("tables", body);
  const { code, host_token } = await (atOnce ? nearest(make) : make(false));
  remember(code, wanted.game, { hostToken: host_token });
  for (const name of names) await sitDown(code, wanted.game, name);
  if (atOnce) startAtOnce.set(code, atOnce === true ? 0 : atOnce.seat);
  await go(`t/${code}`);
  return code;
}

const lastPuzzle = stored("lastPuzzle", "");

/** It takes the place of the puzzle before, so that a run of them pushes no game out of "Your tables". */
export async function openPuzzle(wanted: Parameters<typeof openTable>[0]) {
  const before = lastPuzzle.value;
  const [section, , part] = route.peek();
  // Back must lead neither to a table that is forgotten, nor to a link that opens this one again.
  const go = (section === "t" && !part) || section === "puzzle" ? navigateInstead : navigate;
  const code = await openTable(wanted, true, undefined, go);
  lastPuzzle.value = code;
  if (before) forget(before);
  return code;
}
