/** A challenge while its clock runs. */
import { useEffect } from "preact/hooks";
import { useTick } from "../../../kit/hooks";
import { t } from "../../../kit/i18n";
import { play } from "../../../kit/sound";
import { minutesAndSeconds } from "../../../kit/time";
import { ChallengeFace } from "../art/faces";
import { CardBack } from "../art/PlayingCard";
import { type Challenge, type Escape, playing } from "../types";

const HURRY_SECONDS = 10;

function Countdown({ table }: { table: Escape }) {
  useTick(250, table.mode !== "replay");
  const left = Math.max(0, (table.view.clock_ms ?? 0) - table.elapsed());
  const seconds = Math.ceil(left / 1000);
  const hurry = seconds <= HURRY_SECONDS;
  useEffect(() => {
    if (table.mode !== "replay" && hurry && seconds) play(seconds === HURRY_SECONDS ? "alarm" : "tap");
  }, [seconds]);
  return (
    <div class={hurry ? "esc-clock hurry" : "esc-clock"}>
      <svg viewBox="-50 -50 100 100" role="timer" aria-label={t("escape.seconds", { count: seconds })}>
        <circle r="48" class="dial" />
        <circle
          r="40"
          class="sand"
          pathLength="1"
          stroke-dasharray={`${(seconds * 1000) / (table.view.full_ms ?? 1)} 1`}
          transform="rotate(-90)"
        />
        <text y="13" text-anchor="middle" font-size={seconds > 99 ? 25 : 38}>
          {seconds > 99 ? minutesAndSeconds(seconds * 1000) : seconds}
        </text>
      </svg>
      <span class="sr-only" role="alert">
        {hurry && t("escape.hurry")}
      </span>
    </div>
  );
}

export function Trial({ table, challenge }: { table: Escape; challenge: Challenge }) {
  const seats = playing(table.view);
  return (
    <>
      <div class="esc-task" key={challenge.title.en}>
        <ChallengeFace challenge={challenge} tile={table.view.tile} />
        <Countdown table={table} />
      </div>
      <div class={seats.length > 4 ? "esc-slots crowded" : "esc-slots"}>
        {Array.from({ length: Math.max(4, seats.length) }, (_, place) => (
          <figure key={place}>
            {place < seats.length ? <CardBack /> : <span class="esc-card esc-gap" />}
            <figcaption>{place < seats.length ? table.name(seats[place]) : "\u00a0"}</figcaption>
          </figure>
        ))}
      </div>
    </>
  );
}
