/** At the table of a puzzle that somebody made: its title, and the way into the editor. */
import { Pencil } from "lucide-preact";
import { useLoaded } from "../../../kit/hooks";
import { loadSentences, t } from "../../../kit/i18n";
import { pageUrl } from "../../../kit/route";
import { stored } from "../../../kit/stored";

export const SENTENCES = "games/sliding/puzzles";

interface MadePuzzle {
  table: string;
  title: string;
  /** The path that opens it in the editor. */
  editor: string;
}

/** A puzzle takes the place of the one before, so one is enough. */
export const lastMade = stored<MadePuzzle | null>("madePuzzle", null);

export function useMade(table: string) {
  const made = lastMade.value?.table === table ? lastMade.value : null;
  return useLoaded(async () => made && loadSentences(SENTENCES).then(() => made), [made]).value;
}

export function MadeHeading({ title, editor }: MadePuzzle) {
  const label = t("puzzle_editor.open");
  return (
    <div class="made-heading">
      <h2 dir="auto">{title || t("home.puzzle")}</h2>
      <a class="button icon" href={pageUrl(editor)} aria-label={label} title={label}>
        <Pencil size={20} />
      </a>
    </div>
  );
}
