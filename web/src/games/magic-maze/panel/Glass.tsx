/** The sand glass. It counts down from the server's duration, never from the device's time of day. */

import { useEffect, useRef, useState } from "preact/hooks";
import { useTick } from "../../../kit/hooks";
import { t } from "../../../kit/i18n";
import { play } from "../../../kit/sound";
import { stored } from "../../../kit/stored";
import { tell } from "../../../kit/table/news";
import { minutesAndSeconds } from "../../../kit/time";
import { LOW_SAND_MS } from "../generated";
import { say, TICKS } from "../sounds";
import type { Heist } from "../types";

const showDigits = stored("magic-maze.digits", false);
const WARNINGS = [60, 30, 10];
const BULB = 34;
const OUTLINE = "M-21-38h42v6c0 17-18 24-18 32s18 15 18 32v6h-42v-6c0-17 18-24 18-32s-18-15-18-32z";

export function Glass({ table }: { table: Heist }) {
  const { view } = table;
  const running = table.mode !== "replay" && !table.result && !table.paused && table.online;
  useTick(200, running);
  // Offline, the sand stays where it was last seen.
  const run = useRef(0);
  if (table.online) run.current = running ? table.elapsed() : 0;
  const sand = Math.max(0, view.sand_ms - run.current);
  const digits = showDigits.value;
  const warning = useWarning(running ? sand : null, digits);
  const low = sand < Math.min(LOW_SAND_MS, view.glass_ms / 3);
  const canFlip = view.timers.length > 0;
  useEffect(() => {
    if (low && running && canFlip) tell(t("magic.notice.low_sand"));
  }, [low && running && canFlip]);
  function toggle() {
    showDigits.value = !digits;
  }
  return (
    <div class={`mm-glass ${low ? "mm-low" : ""}`} data-sand={Math.round(sand)}>
      <button
        type="button"
        class="mm-tap"
        aria-pressed={digits}
        aria-label={t("magic.glass.digits")}
        title={t("magic.glass.digits")}
        onClick={toggle}
      >
        <Sand
          key={view.flips.length}
          left={sand / view.glass_ms}
          running={running}
          flipped={view.flips.length > 0}
        />
      </button>
      {digits && <b role="timer">{minutesAndSeconds(sand + 999)}</b>}
      <span class="sr-only" aria-live="assertive">
        {warning}
      </span>
    </div>
  );
}

export function Sand({ left, running, flipped }: { left: number; running?: boolean; flipped?: boolean }) {
  // The bulbs narrow towards the neck, so the level falls faster as they empty.
  const above = BULB * left ** 0.62;
  const below = 38 - (BULB - above) * 0.35 - (1 - left) * 17;
  return (
    <svg class={`mm-sand ${flipped ? "mm-flipped" : ""}`} viewBox="-30 -47 60 94" aria-hidden="true">
      <clipPath id="mm-bulbs">
        <path d={OUTLINE} />
      </clipPath>
      <path class="mm-bulbs" d={OUTLINE} />
      <g class="mm-grains" clip-path="url(#mm-bulbs)">
        <rect x="-22" y={-above} width="44" height={above} />
        <path d={`M-22 40V${below + 2}L0 ${below - 6 * Math.min(1, 8 * (1 - left))}L22 ${below + 2}V40z`} />
        {running && <path class="mm-stream" d="M0 0V38" />}
      </g>
      <path class="mm-shine" d="M-15-32q1 11 8 17" />
      <path class="mm-frame" d="M-26-42h52M-26 42h52" />
    </svg>
  );
}

/** Says how much is left as the sand passes each mark: to screen readers always, and aloud with the digits. */
function useWarning(sand: number | null, aloud: boolean): string {
  const [warning, warn] = useState("");
  const before = useRef(sand);
  useEffect(() => {
    const was = before.current;
    before.current = sand;
    const seconds =
      sand !== null && was !== null && WARNINGS.findLast((mark) => sand <= mark * 1000 && was > mark * 1000);
    if (!seconds || seconds * 1000 - (sand ?? 0) > 2000) return;
    const text = t("magic.glass.warning", { count: seconds });
    warn(text);
    if (aloud) say(text);
    else if (seconds < 60) play(TICKS);
  }, [sand]);
  return warning;
}
