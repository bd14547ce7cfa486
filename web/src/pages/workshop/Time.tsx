/** The time plan: what is left of it, and the facilitator's controls. */
import { AlarmClock, Plus } from "lucide-preact";
import { Caption } from "../../kit/controls";
import { useTick } from "../../kit/hooks";
import { t } from "../../kit/i18n";
import { minutesAndSeconds } from "../../kit/time";
import type { Live } from "./connection";
import type { Order, Outline, Overview } from "./types";

const MINUTE_MS = 60_000;
const WARNING_MINUTES = 5;
const MOST_MINUTES = 600;
const CHOICES = [20, 30, 40, 45, 60, 75, 90, 120];

export interface TimeLeft {
  ms: number;
  stage: "plenty" | "soon" | "up";
}

/** Null unless the tables are playing to a plan. Draws the component again as the time runs. */
export function useTimeLeft(live: Live<Outline> | null): TimeLeft | null {
  const workshop = live?.value;
  const planned = workshop?.started && !workshop.ended ? workshop.time_left_ms : null;
  useTick(500, !!planned && !workshop?.paused);
  if (!live || planned === null) return null;
  const ms = Math.max(0, planned - (workshop?.paused ? 0 : performance.now() - live.at));
  return { ms, stage: ms > WARNING_MINUTES * MINUTE_MS ? "plenty" : ms ? "soon" : "up" };
}

export function warning({ ms, stage }: TimeLeft): string {
  const count = Math.ceil(ms / MINUTE_MS);
  if (stage === "up") return t("workshop.time.up");
  return count === WARNING_MINUTES ? t("workshop.time.five") : t("workshop.time.left", { count });
}

export function Clock({ live }: { live: Live<Outline> }) {
  const left = useTimeLeft(live);
  if (!left) return null;
  const state = left.stage === "plenty" ? t("workshop.time.remaining") : warning(left);
  return (
    <p class={`workshop-clock ${left.stage}`}>
      <span>{live.value?.paused ? t("workshop.paused") : state}</span>
      <b role="timer">{minutesAndSeconds(Math.ceil(left.ms / 1000) * 1000)}</b>
    </p>
  );
}

export function PlanChoice({ overview, order }: { overview: Overview; order: Order }) {
  const planned = Math.ceil((overview.time_left_ms ?? 0) / MINUTE_MS);
  const choices = [...new Set([0, planned, ...CHOICES])].sort((one, other) => one - other);
  return (
    <label class="setting">
      <Caption label={t("workshop.time.plan")} help={t("workshop.time.plan_help")} />
      <select
        class="field"
        value={planned}
        onChange={(event) => order({ type: "plan", minutes: Number(event.currentTarget.value) || null })}
      >
        {choices.map((minutes) => (
          <option key={minutes} value={minutes}>
            {minutes ? t("workshop.time.minutes", { minutes }) : t("workshop.time.none")}
          </option>
        ))}
      </select>
    </label>
  );
}

/** While the tables play. */
export function TimeControls({ live, order }: { live: Live<Overview>; order: Order }) {
  const left = useTimeLeft(live);
  const plan = (minutes: number) => order({ type: "plan", minutes: Math.min(minutes, MOST_MINUTES) });
  return (
    <>
      {left ? <Clock live={live} /> : live.value && <PlanChoice overview={live.value} order={order} />}
      <div class="row workshop-pair">
        {left && (
          <button type="button" class="button" onClick={() => plan(left.ms / MINUTE_MS + 5)}>
            <Plus size={18} /> {t("workshop.time.more")}
          </button>
        )}
        {(!left || left.stage === "plenty") && (
          <button type="button" class="button" onClick={() => plan(WARNING_MINUTES)}>
            <AlarmClock size={18} /> {t("workshop.time.say_five")}
          </button>
        )}
      </div>
    </>
  );
}
