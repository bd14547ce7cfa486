/** The drafts that this browser keeps: one for each game, and those that another has pushed aside. */
import { askDraft } from "../../../../connection/drafts";
import { setAside } from "../../../../kit/draftsAside";
import { stored } from "../../../../kit/stored";
import type { Draft, Made } from "../../../labyrinth/generated";
import { GAMES } from "../links";

export const lastGame = stored("puzzleGame", GAMES[0]);
export const drafts = Object.fromEntries(
  GAMES.map((game) => [game, stored<Draft | null>(`puzzleDraft.${game}`, null)]),
);
export const aside = stored<{ game: string; draft: Draft; at: number }[]>("puzzlesAside", []);

/** Keeps the draft that `next` is about to replace. False if nothing would be lost. */
export const putAside = (game: string, next: Draft) => setAside(aside, drafts[game].peek(), next, { game });

const dealt = new WeakSet<Draft>();

export async function deal(game: string) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const { draft } = await askDraft<Made>(game, "deal", seed);
  dealt.add(draft);
  return draft;
}

/** Nobody has changed it, so it is not worth a place among the earlier drafts. */
export const isAsDealt = (draft: Draft) => dealt.has(draft);
