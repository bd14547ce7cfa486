import { useLoaded } from "../../../kit/hooks";
import { t } from "../../../kit/i18n";
import { pageUrl } from "../../../kit/route";
import { toast } from "../../../kit/toast";
import type { RaceTable } from "../view";
import { useMade } from "./made";

/** The way on from a puzzle's ending. */
export function AfterPuzzle({ table }: { table: RaceTable }) {
  const { value: ladder } = useLoaded(() => import("./ladder"), []);
  const next = table.rung ? ladder?.LADDER[table.rung] : undefined;
  const isDaily = table.preset === "daily";
  const made = useMade(table.code);
  return (
    <>
      {next && (
        <button
          type="button"
          class="button primary large"
          onClick={() => ladder?.openRung(next).catch((error) => toast(error.message))}
        >
          {t("sliding.puzzle.next", { number: next.number })}
        </button>
      )}
      {made && (
        <a class="button primary large" href={pageUrl(made.editor)}>
          {t("puzzle_editor.open")}
        </a>
      )}
      <a class="button" href={pageUrl(isDaily ? "puzzles/daily" : "puzzles")}>
        {t(isDaily ? "sliding.puzzle.archive" : "sliding.puzzle.ladder")}
      </a>
    </>
  );
}
