/** A tutorial: lessons over a real game, which narrow what is on offer until each is done. */
import { ChevronRight, GraduationCap, RotateCcw, SkipForward } from "lucide-preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Table } from "../../games/types";
import { t } from "../../kit/i18n";
import { stored } from "../../kit/stored";
import { Note } from "../../kit/table/Note";
import { spendTap } from "../../kit/taps";
import type { Sitting } from "./tableOf";

/** `games` counts the table's starts, and is missing in what the first release stored. */
const progress = stored<{ code: string; step: number; games?: number }>("tutorial", { code: "", step: 0 });

const isTutorial = ({ info }: Sitting) => info.preset === "tutorial" && info.seat !== null;

function stepOf({ info }: Sitting) {
  const { code, step, games = info.games } = progress.value;
  return code === info.code && games === info.games ? step : 0;
}

function goTo({ info }: Sitting, step: number) {
  progress.value = { code: info.code, step, games: info.games };
}

/** The ways out of a tutorial, for the lesson's sheet, the menu and a lost game. */
export function TutorialChoices({ onChosen, ...sitting }: Sitting & { onChosen?(): void }) {
  const { link, info, module } = sitting;
  if (!isTutorial(sitting)) return null;
  function restart() {
    if (link.send({ type: "lobby" })) link.send({ type: "start" });
    onChosen?.();
  }
  function skip() {
    goTo(sitting, module.tutorial.length);
    onChosen?.();
  }
  return (
    <div class="ways-in">
      {info.host && (
        <button type="button" class="button" onClick={restart}>
          <RotateCcw size={20} /> {t("table.restart_tutorial")}
        </button>
      )}
      {!link.game.value?.result && stepOf(sitting) < module.tutorial.length && (
        <button type="button" class="button" onClick={skip}>
          <SkipForward size={20} /> {t("table.skip_tutorial")}
        </button>
      )}
    </div>
  );
}

export function useCoach(sitting: Sitting, whole: Table) {
  const { tutorial } = sitting.module;
  const step = stepOf(sitting);
  const lesson = isTutorial(sitting) && !whole.result ? tutorial[step] : undefined;
  const done = lesson?.until?.(whole);
  useLayoutEffect(() => {
    if (done) goTo(sitting, step + 1);
  }, [done, step]);
  const legal = useMemo(
    () => whole.legal.filter((action) => lesson?.allow?.(action, whole) ?? !!lesson?.until),
    [whole.legal, lesson],
  );
  if (!lesson) return { table: whole, note: null, prompt: null };

  const held = whole.held.map((seat) => ({ ...seat, legal }));
  function next() {
    spendTap();
    goTo(sitting, step + 1);
  }
  // The game's own status would ask for something that the lesson has taken away.
  const withheld = whole.legal.length > 0 && !legal.length ? t("table.follow_lesson") : null;
  const prompt = lesson.until ? withheld : t("table.read_lesson");
  const note = (
    <Note
      class="coach"
      title={t("table.lesson", { step: step + 1, steps: tutorial.length })}
      text={t(lesson.text)}
      icon={lesson.until && <GraduationCap size={22} />}
      more={(close) => <TutorialChoices {...sitting} onChosen={close} />}
    >
      {!lesson.until && (
        <button type="button" class="button primary icon" aria-label={t("table.next")} onClick={next}>
          <ChevronRight size={28} />
        </button>
      )}
    </Note>
  );
  return { table: { ...whole, legal, held, lesson: lesson.text }, note, prompt };
}
