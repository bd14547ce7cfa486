/** A tutorial: bubbles over a real game, which narrow what is on offer until each is done. */
import { GraduationCap } from "lucide-preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { GameModule, Table } from "../../games/types";
import { t } from "../../kit/i18n";
import { stored } from "../../kit/stored";

const progress = stored("tutorial", { code: "", step: 0 });

export function useCoach(module: GameModule, whole: Table, teaching: boolean) {
  const step = progress.value.code === whole.code ? progress.value.step : 0;
  const lesson = teaching && !whole.result ? module.tutorial[step] : undefined;
  const goTo = (next: number) => {
    progress.value = { code: whole.code, step: next };
  };
  const done = lesson?.until?.(whole);
  useLayoutEffect(() => {
    if (done) goTo(step + 1);
  }, [done, step]);
  const legal = useMemo(
    () => whole.legal.filter((action) => lesson?.allow?.(action, whole) ?? !!lesson?.until),
    [whole.legal, lesson],
  );
  if (!lesson) return { table: whole, bubble: null };

  const held = whole.held.map((seat) => ({ ...seat, legal }));
  const bubble = (
    <section class="coach" aria-label={t("table.tutorial")}>
      <GraduationCap size={28} />
      <p class="grow" aria-live="polite">
        <small>{t("table.lesson", { step: step + 1, steps: module.tutorial.length })}</small>
        {t(lesson.text)}
      </p>
      {!lesson.until && (
        <button type="button" class="button primary" onClick={() => goTo(step + 1)}>
          {t("table.next")}
        </button>
      )}
    </section>
  );
  return { table: { ...whole, legal, held }, bubble };
}
