/** A puzzle's links. Python writes and reads the code after the `#`, which holds all of it. */
import { useEffect, useState } from "preact/hooks";
import { ApiError, site } from "../../../connection/api";
import { askDraft } from "../../../connection/drafts";
import { serverPassword } from "../../../connection/visits";
import { isStatic, pageUrl } from "../../../kit/route";
import { shareUrl } from "../../../kit/Share";
import { openPuzzle } from "../../../pages/home/openTable";
import type { Made } from "../../labyrinth/generated";
import { lastMade } from "./made";

export const GAMES = ["labyrinth", "labyrinth-travel"];
/** Far longer than any code, and short enough to be sent. */
const LONGEST_CODE = 1000;

export const editorPath = (game: string, { code }: Made) => `make/puzzle/${game}#${code}`;
export const linkTo = (game: string, { code }: Made) =>
  (isStatic ? pageUrl : shareUrl)(`puzzle/${game}#${code}`);
export const readCode = (game: string, code: string) =>
  askDraft<Made>(game, "read", code.slice(0, LONGEST_CODE));
/** Trying again would not help. */
export const isBadLink = (error: unknown) =>
  error instanceof ApiError && error.key.startsWith("puzzle_editor.");

/** Counts the links that were pasted over this one: they differ only after the `#`, and so load no page. */
export function useAddressChanges() {
  const [changes, setChanges] = useState(0);
  useEffect(() => {
    const notice = () => setChanges((before) => before + 1);
    addEventListener("hashchange", notice);
    return () => removeEventListener("hashchange", notice);
  }, []);
  return changes;
}

/** Where only the host creates tables, a guest's puzzle runs on their own device. */
export const needsDevice = () => isStatic || (!!site.value?.host_only && !serverPassword.value);

export async function playMade(game: string, made: Made) {
  const table = await openPuzzle({ game, position: made.position, options: made.options });
  lastMade.value = { table, title: made.draft.title, editor: editorPath(game, made) };
}
