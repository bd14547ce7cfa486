/** The tables at which this browser holds seats. */
import { stored } from "../kit/stored";
import { api } from "./api";
import { discardLog } from "./device";
import type { Glance } from "./messages";

export interface Visit {
  game: string;
  /** One for each seat that this device holds. */
  tokens: string[];
  hostToken?: string;
  watchCode?: string;
  at: number;
  /** How it stood when this browser last heard. */
  state?: Glance["state"] | "gone";
  names?: Glance["names"];
  preset?: string | null;
  rung?: number | null;
}

export const MOST_VISITS = 50;
export const visits = stored<Record<string, Visit>>("tables", {});
export const serverPassword = stored("password", "");

const browser = stored("browser", "");

/** By this a host can keep a browser out. The server stores only its hash, which differs at each table. */
export function browserAt(code: string) {
  browser.value = browser.peek() || crypto.getRandomValues(new Uint32Array(4)).join();
  return `${code} ${browser.peek()}`;
}

export function remember(
  code: string,
  game: string,
  more: { token?: string; hostToken?: string; watchCode?: string } = {},
) {
  const before = visits.value[code];
  const tokens = [...new Set([...(before?.tokens ?? []), ...(more.token ? [more.token] : [])])];
  const visit = {
    ...before,
    game,
    tokens,
    hostToken: more.hostToken ?? before?.hostToken,
    watchCode: more.watchCode ?? before?.watchCode,
    at: Date.now(),
  };
  const all = [[code, visit] as const, ...Object.entries(visits.value).filter(([other]) => other !== code)];
  visits.value = Object.fromEntries(all.slice(0, MOST_VISITS));
  for (const [old] of all.slice(MOST_VISITS)) discardLog(old);
}

export function noteGlance(code: string, glance: Partial<Visit>) {
  const all = visits.peek();
  if (all[code]) visits.value = { ...all, [code]: { ...all[code], ...glance } };
}

/** Forgets one seat, or without a token the whole table. */
export function forget(code: string, token?: string) {
  const { [code]: visit, ...others } = visits.value;
  const tokens = token && visit ? visit.tokens.filter((kept) => kept !== token) : [];
  visits.value =
    tokens.length || (token && visit?.hostToken) ? { [code]: { ...visit, tokens }, ...others } : others;
  if (!visits.value[code]) discardLog(code);
}

/** A token that lets this browser into a locked table. */
export const passFor = (code: string) => visits.value[code]?.hostToken ?? visits.value[code]?.tokens[0];

export async function sitDown(code: string, game: string, name: string, mayWait = false) {
  const token = visits.value[code]?.hostToken;
  remember(
    code,
    game,
    await api<{ token: string }>(`tables/${code}/seats`, {
      body: { name, browser: browserAt(code), may_wait: mayWait },
      token,
    }),
  );
}

/** A player whose address bar hides the code must still get their seat back from it. */
export function tableAt(typed: string) {
  const code = tidyCode(typed);
  return Object.entries(visits.peek()).find(([, { watchCode }]) => watchCode === code)?.[0] ?? code;
}

export function tidyCode(typed: string) {
  const letters = typed.toUpperCase().replace(/[^A-Z]/g, "");
  return [letters.slice(0, 4), letters.slice(4, 8), letters.slice(8)].join("-");
}

/** Tables made on this page that should begin without a stop in the lobby, each with its first player's seat. */
export const startAtOnce = new Map<string, number>();
