/** How far a table has come, for the dashboard, the projector and the summary. */
import { t } from "../../kit/i18n";
import type { Progress, TableCard } from "./types";

function Meter({ kind, value, most }: { kind: string; value: number; most: number }) {
  return (
    <label class={`workshop-meter ${kind}`}>
      {t(`workshop.meter.${kind}`)}
      <progress value={value} max={most} />
      <b>
        {Math.min(value, most)}/{most}
      </b>
    </label>
  );
}

export const Meters = ({ progress }: { progress: Progress }) => (
  <>
    <Meter kind="path" value={progress.tiles} most={progress.tiles + progress.tiles_left} />
    <Meter kind="deadline" value={progress.marker} most={progress.fail_at} />
  </>
);

export function Standing({ progress, notes }: { progress: Progress; notes?: number }) {
  const facts = [
    t("workshop.met", { met: progress.met, of: progress.challenges }),
    t("workshop.debrief.discussions", { count: progress.discussions }),
    ...(notes === undefined ? [] : [t("workshop.debrief.notes", { count: notes })]),
  ];
  return (
    <>
      <Meters progress={progress} />
      <p class="soft">{facts.join(" · ")}</p>
    </>
  );
}

function doing({ progress, paused, damaged }: TableCard, ended: boolean): [tone: string, label: string] {
  const result = damaged ? "damaged" : progress?.result;
  if (result) return [result, t(`workshop.debrief.result.${result}`)];
  if (ended) return ["paused", t("workshop.stopped")];
  if (!progress) return ["paused", t("workshop.in_lobby")];
  return paused ? ["paused", t("workshop.paused")] : [progress.phase, t(`escape.phase.${progress.phase}`)];
}

/** What a table is doing, once the workshop has started. */
export function State({ table, ended }: { table: TableCard; ended: boolean }) {
  const [tone, label] = doing(table, ended);
  return <span class={`workshop-state ${tone}`}>{label}</span>;
}
