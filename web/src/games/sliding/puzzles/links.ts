/** A puzzle's links. Python writes and reads the code after the `#`, which holds all of it. */
import { ApiError } from "../../../connection/api";
import { askDraft } from "../../../connection/drafts";
import { linkTo } from "../../../kit/sharedLinks";
import { openPuzzle } from "../../../pages/home/openTable";
import type { Made } from "../../labyrinth/generated";
import { lastMade } from "./made";

export const GAMES = ["labyrinth", "labyrinth-travel"];
/** Far longer than any code, and short enough to be sent. */
const LONGEST_CODE = 1000;

export const editorPath = (game: string, { code }: Made) => `make/puzzle/${game}#${code}`;
export const linkOf = (game: string, { code }: Made) => linkTo(`puzzle/${game}#${code}`);
export const readCode = (game: string, code: string) =>
  askDraft<Made>(game, "read", code.slice(0, LONGEST_CODE));
/** Trying again would not help. */
export const isBadLink = (error: unknown) =>
  error instanceof ApiError && error.key.startsWith("puzzle_editor.");

export async function playMade(game: string, made: Made) {
  const table = await openPuzzle({ game, position: made.position, options: made.options });
  lastMade.value = { table, title: made.draft.title, editor: editorPath(game, made) };
}
