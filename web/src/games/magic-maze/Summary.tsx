/** Where the sand went. */

import { t } from "../../kit/i18n";
import { minutesAndSeconds } from "../../kit/time";
import { campaignOf, SCENARIOS } from "./campaign";
import type { Heist, View } from "./types";

const [WIDTH, HEIGHT] = [320, 80];

export function Summary({ table }: { table: Heist }) {
  const { view } = table;
  const next = nextScenario(table);
  const { title, lesson, size } = campaignOf(table.options);
  return (
    <div class="mm mm-summary">
      <h3>{t("magic.summary.title")}</h3>
      <SandChart view={view} />
      <dl>
        {phases(view).map(({ name, from, to }) => (
          <div key={name} class={`mm-phase-${name}`}>
            <dt>{t(`magic.summary.${name}`)}</dt>
            <dd>{minutesAndSeconds(to - from)}</dd>
          </div>
        ))}
      </dl>
      <p>
        {t("magic.summary.actions", { count: view.actions.reduce((sum, count) => sum + count, 0) })}{" "}
        {t("magic.summary.flips", { count: view.flips.length })}{" "}
        {view.stalled_ms > 0 && t("magic.summary.stalled", { time: minutesAndSeconds(view.stalled_ms) })}
      </p>
      {next && !view.custom && (
        <p class="mm-up-next">
          <b>{title(next)}</b> {lesson(next)} {size(next)}
        </p>
      )}
    </div>
  );
}

export function nextScenario(table: Heist): number | undefined {
  const { practice, custom, scenario } = table.view;
  if (!table.result?.winners.length || practice || table.preset) return undefined;
  return custom ? (custom.has_next ? scenario + 1 : undefined) : SCENARIOS[scenario];
}

function phases({ found_at_ms, stolen_at_ms, clock_ms }: View) {
  const stolen = stolen_at_ms ?? clock_ms;
  const found = Math.min(found_at_ms ?? clock_ms, stolen);
  return [
    { name: "exploring", from: 0, to: found },
    { name: "gathering", from: found, to: stolen },
    { name: "escaping", from: stolen, to: clock_ms },
  ].filter(({ from, to }) => to > from);
}

/** The sand left over time, above a strip that shows the phases. */
function SandChart({ view }: { view: View }) {
  const x = (ms: number) => (WIDTH * ms) / (view.clock_ms || 1);
  const point = (ms: number, sand: number) => `${x(ms)} ${HEIGHT * (1 - sand / view.glass_ms)}`;
  const flips = view.flips.flatMap((flip) => [
    point(flip.at_ms, flip.before_ms),
    point(flip.at_ms, flip.after_ms),
  ]);
  const line = `M${[point(0, view.glass_ms), ...flips, point(view.clock_ms, view.sand_ms)].join("L")}`;
  return (
    <svg
      class="mm-chart"
      viewBox={`0 -3 ${WIDTH} ${HEIGHT + 17}`}
      role="img"
      aria-label={t("magic.summary.chart")}
    >
      <path class="mm-chart-sand" d={`${line}V${HEIGHT}H0z`} />
      <path class="mm-chart-line" d={line} />
      {phases(view).map(({ name, from, to }) => (
        <rect
          key={name}
          class={`mm-phase-${name}`}
          x={x(from)}
          y={HEIGHT + 4}
          width={Math.max(1, x(to - from) - 2)}
          height="9"
          rx="3"
        />
      ))}
    </svg>
  );
}
