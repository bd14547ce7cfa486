/** The drafts that this browser keeps: one for each game, and those that another has pushed aside. */
import { askDraft } from "../../../../connection/drafts";
import { stored } from "../../../../kit/stored";
import type { Draft, Made } from "../../../labyrinth/generated";
import { GAMES } from "../links";

const MOST_ASIDE = 20;

export const lastGame = stored("puzzleGame", GAMES[0]);
export const drafts = Object.fromEntries(
  GAMES.map((game) => [game, stored<Draft | null>(`puzzleDraft.${game}`, null)]),
);
export const aside = stored<{ game: string; draft: Draft; at: number }[]>("puzzlesAside", []);

const isSame = (one: Draft, other: Draft) => JSON.stringify(one) === JSON.stringify(other);

/** Keeps the draft that `next` is about to replace. False if nothing would be lost. */
export function putAside(game: string, next: Draft) {
  const draft = drafts[game].peek();
  if (!draft || isSame(draft, next)) return false;
  const others = aside.peek().filter((kept) => !isSame(kept.draft, draft) && !isSame(kept.draft, next));
  aside.value = [{ game, draft, at: Date.now() }, ...others].slice(0, MOST_ASIDE);
  return true;
}

const dealt = new WeakSet<Draft>();

export async function deal(game: string) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const { draft } = await askDraft<Made>(game, "deal", seed);
  dealt.add(draft);
  return draft;
}

/** Nobody has changed it, so it is not worth a place among the earlier drafts. */
export const isAsDealt = (draft: Draft) => dealt.has(draft);
