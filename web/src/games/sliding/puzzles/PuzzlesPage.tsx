/** The ladder, and the archive of daily puzzles. */
import { Check, Star } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { dailies, dailyKey, daysAgo, rungs } from "../../../app/progress";
import { warmDevice } from "../../../connection/device";
import { Segments } from "../../../kit/controls";
import { useLoaded, useTitle } from "../../../kit/hooks";
import { language, loadSentences, t } from "../../../kit/i18n";
import { Spinner } from "../../../kit/Lazy";
import { Masthead } from "../../../kit/Masthead";
import { navigate } from "../../../kit/route";
import { openPuzzle } from "../../../pages/home/openTable";
import { useOpening } from "../../../pages/home/useOpening";
import { Notice } from "../../../pages/Notice";
import { LADDER, openRung, type Rung } from "./ladder";
import "./puzzles.css";

const DAILY_GAME = "labyrinth";
const WEEKS_AT_ONCE = 4;
/** After that the puzzles come round again. */
const MOST_WEEKS = 52;

type Opening = ReturnType<typeof useOpening>;
type State = "open" | "solved" | "best";

interface StepProps {
  state: State;
  label: string;
  text: string | number;
  game: string;
  open(): void;
}

function Step({ state, label, text, game, open }: StepProps) {
  return (
    <button
      type="button"
      class={`step ${state}`}
      data-game={game}
      aria-label={state === "open" ? label : `${label}, ${t(`puzzles.${state}`)}`}
      onClick={open}
    >
      {text}
      {state === "best" && <Star size={14} fill="currentColor" />}
      {state === "solved" && <Check size={14} />}
    </button>
  );
}

function stateOf({ number, par }: Rung): State {
  const turns = rungs.value[number];
  return !turns ? "open" : turns > par ? "solved" : "best";
}

function Ladder({ attempt, busy }: Opening) {
  const unsolved = (rung: Rung) => stateOf(rung) === "open";
  const furthest = LADDER.findLastIndex((rung) => !unsolved(rung));
  const next = LADDER[furthest + 1] ?? LADDER.find(unsolved);
  const open = (rung: Rung) => () => busy || attempt(() => openRung(rung));
  return (
    <>
      <p>{t("puzzles.ladder_help")}</p>
      {next && (
        <button type="button" class="button primary large" onClick={open(next)}>
          {t("puzzles.play", { number: next.number })}
        </button>
      )}
      {[...new Set(LADDER.map(({ par }) => par))].map((par) => {
        const flight = LADDER.filter((rung) => rung.par === par);
        const done = flight.length - flight.filter(unsolved).length;
        return (
          <details key={par} class="fold" open={par === next?.par}>
            <summary>
              {t("puzzles.turns", { count: par })} · {t("home.steps", { done, steps: flight.length })}
            </summary>
            <div class="steps">
              {flight.map((rung) => (
                <Step
                  key={rung.number}
                  state={stateOf(rung)}
                  label={t("puzzles.rung", { number: rung.number, game: t(`games.${rung.game}.title`) })}
                  text={rung.number}
                  game={rung.game}
                  open={open(rung)}
                />
              ))}
            </div>
          </details>
        );
      })}
    </>
  );
}

const inWords = (day: string, format: Intl.DateTimeFormatOptions) =>
  new Date(day).toLocaleDateString(language.value, { ...format, timeZone: "UTC" });
const inBrief = (day: string) => inWords(day, { weekday: "short", day: "numeric" });

function Archive({ attempt, busy }: Opening) {
  const [weeks, setWeeks] = useState(WEEKS_AT_ONCE);
  const sinceMonday = (new Date().getUTCDay() + 6) % 7;
  function week(back: number) {
    const monday = sinceMonday + 7 * back;
    const days = Array.from({ length: Math.min(7, monday + 1) }, (_, day) => daysAgo(monday - day));
    return (
      <section key={back}>
        <h2>{t("puzzles.week", { day: inWords(days[0], { dateStyle: "long" }) })}</h2>
        <div class="steps week">
          {days.map((day) => (
            <Step
              key={day}
              state={dailyKey(day, DAILY_GAME) in dailies.value ? "solved" : "open"}
              label={`${inBrief(day)}, ${inWords(day, { month: "long" })}`}
              text={inBrief(day)}
              game={DAILY_GAME}
              open={() => busy || attempt(() => openPuzzle({ game: DAILY_GAME, preset: "daily", day }))}
            />
          ))}
        </div>
      </section>
    );
  }
  return (
    <>
      <p>{t("puzzles.daily_help")}</p>
      {Array.from({ length: weeks }, (_, back) => week(back))}
      {weeks < MOST_WEEKS && (
        <button type="button" class="button" onClick={() => setWeeks(weeks + WEEKS_AT_ONCE)}>
          {t("puzzles.earlier")}
        </button>
      )}
    </>
  );
}

export default function PuzzlesPage({ daily }: { daily: boolean }) {
  const { value: ready, error } = useLoaded(
    () => loadSentences("games/sliding/puzzles").then(() => true),
    [],
  );
  const opening = useOpening();
  useEffect(warmDevice, []);
  useTitle(ready ? t("puzzles.title") : "");
  if (error) return <Notice text={t("site.unreachable")} retry />;
  if (!ready) return <Spinner />;
  return (
    <div class="page narrow" data-game={DAILY_GAME}>
      <Masthead />
      <main class="card stack puzzles">
        <h1>{t("puzzles.title")}</h1>
        <Segments
          label={t("puzzles.title")}
          choices={[false, true]}
          value={daily}
          name={(isDaily) => t(isDaily ? "puzzles.daily" : "puzzles.ladder")}
          onChange={(isDaily) => navigate(isDaily ? "puzzles/daily" : "puzzles", true)}
        />
        {daily ? <Archive {...opening} /> : <Ladder {...opening} />}
        {opening.busy && <Spinner />}
      </main>
      {opening.sheet}
    </div>
  );
}
