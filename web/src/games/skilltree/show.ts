/** One step of the rules can hold a walk, a whole fight and a chest. This plays them one after another. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { reducedMotion } from "../../kit/preferences";
import { play } from "../../kit/sound";
import { tell } from "../../kit/table/news";
import { conceal } from "./conceal";
import type { Vitals } from "./generated";
import type { Fight, Game, GameEvent, Hero, Moment, Shown, View } from "./model";
import { narrate } from "./narration";

type ByMoment<Value> = Partial<Record<Moment["key"], Value>>;

interface Beat {
  view: View;
  moment: Moment;
  /** 0 for news that holds nothing up. */
  ms: number;
}

/** How long each moment stands. No rule depends on these: a backlog only makes the page hurry. */
const MS: ByMoment<number> = {
  rolled: 600,
  walked: 170,
  jumped: 500,
  tumbled: 450,
  thrown: 500,
  used: 1000,
  clashed: 650,
  fight_ended: 1400,
  bets_revealed: 1800,
  chest: 2000,
  castle: 1500,
  died: 1500,
  card_given: 1400,
  quest: 2000,
  quest_ended: 2800,
  tried: 800,
  arena_thrown: 800,
  restored: 500,
  hurt: 600,
  no_quest: 1200,
};
/** Told in a line on the table, when their turn comes. */
// biome-ignore format: a list of words
const NEWS: Moment["key"][] = [
  "picked", "learnt", "forgot", "levelled", "traded", "bought", "half_price",
  "fight_began", "duel_called", "leg", "quest_passed", "timed_out", "missed",
];
/** With reduced motion nothing moves, and each step stands for at least this long. */
const TIME_TO_READ_MS = 700;
const LONGEST_BACKLOG_MS = 10_000;
const SOUNDS: ByMoment<Parameters<typeof play>[0]> = {
  rolled: "dice",
  tumbled: "dice",
  arena_thrown: "dice",
  walked: "tap",
  tried: "tap",
  used: "flip",
  clashed: "thump",
  chest: "good",
  castle: "good",
  died: "bad",
};

const watched = signal<unknown>(null);
/** What is being shown, for the status line. */
export const onStage = signal<Moment | null>(null);

/** Whether the page has yet to show all that led to this view. */
export const isBehind = ({ events }: Game) =>
  watched.value !== events && (onStage.value !== null || events.some(({ key }) => key in MS));

function withHero(view: View, index: number, change: Partial<Hero>): View {
  return { ...view, heroes: view.heroes.map((hero, n) => (n === index ? { ...hero, ...change } : hero)) };
}

const withVitals = (view: View, { hero, ...vitals }: Vitals) => withHero(view, hero, vitals);

function withFight(view: View, change: Partial<Fight>): View {
  if (!view.fight) return view;
  const fight = { ...view.fight, ...change };
  const heroes = view.heroes.map((hero, n) => ({
    ...hero,
    lp: fight.sides.find((side) => side.hero === n)?.lp ?? hero.lp,
  }));
  return { ...view, heroes, fight };
}

/** The view as far as one event brings it. What events leave out arrives with the true view. */
function after(view: View, { key, values }: Moment): View {
  const { quest, turn } = view;
  switch (key) {
    case "rolled":
      return { ...view, turn: turn && { ...turn, rolled: values.value } };
    case "walked":
    case "jumped":
      return withHero(view, values.hero, { space: values.path.at(-1) });
    case "died":
      return withHero(withVitals(view, values.after), values.hero, { space: values.path.at(-1) });
    case "levelled":
      return withHero(view, values.hero, { level: values.level, can_win: values.can_win });
    case "restored":
    case "hurt":
      return withVitals(view, values.after);
    case "fight_began":
      return { ...view, fight: { ...values, bets: [], throw: 0, lasting: [], leads: [] } };
    case "tumbled":
      return withFight(view, { ...values, leads: [] });
    case "thrown":
      return withFight(view, values);
    case "used": {
      const { sides, leads } = values;
      return withVitals(sides ? withFight(view, { sides, leads }) : view, values.after);
    }
    case "clashed":
    case "fight_ended":
      return withFight(view, { sides: values.sides });
    case "tried":
      if (quest?.kind !== "lock") return view;
      return { ...view, quest: { ...quest, tries: [...quest.tries, values.attempt] } };
    case "arena_thrown":
      if (quest?.kind !== "arena") return view;
      return { ...view, quest: { ...quest, dice: values.dice, throw: quest.throw + 1, rung: null } };
    default:
      return view;
  }
}

function parts(event: GameEvent): Moment[] {
  const { key, values } = event;
  if (reducedMotion()) return [event];
  if (key === "thrown") return [{ key: "tumbled", values }, event];
  if (key !== "walked") return [event];
  return values.path
    .slice(1)
    .map((_, n) => ({ key, values: { ...values, path: values.path.slice(0, n + 2) } }));
}

/** A pass, or a guess that stays private, is no news. */
const isNews = ({ key, values }: Moment) => NEWS.includes(key) || (key === "guessed" && !!values.said);

function lengthOf({ key, values }: Moment) {
  const ms = (MS[key] ?? 0) * (key === "used" && values.again ? 0.6 : 1);
  return ms && reducedMotion() ? Math.max(ms, TIME_TO_READ_MS) : ms;
}

function beatsOf(before: View, events: GameEvent[]): Beat[] {
  const beats: Beat[] = [];
  let view: View = { ...before, chest: null };
  let closing: Partial<View> = {};
  for (const moment of events.flatMap(parts)) {
    // Bets are laid open beside the fight that they were about.
    if (moment.key !== "bets_revealed") [view, closing] = [{ ...view, ...closing }, {}];
    view = after(view, moment);
    if (moment.key === "fight_ended") closing = { fight: null };
    if (moment.key === "quest_ended") closing = { quest: null };
    if (moment.key in MS || isNews(moment)) beats.push({ view, moment, ms: lengthOf(moment) });
  }
  return beats;
}

export function useShow(game: Game): Omit<Shown, "openSheet" | "deals"> {
  const [, redraw] = useState(0);
  const show = useRef({
    events: game.events as unknown,
    view: game.view,
    beats: [] as Beat[],
    pace: 1,
  }).current;
  if (show.events !== game.events) {
    const fresh = beatsOf(show.view, game.events);
    // A hidden tab has slow timers and nobody watching, and must still be told of its turn at once.
    show.beats = document.hidden ? [] : game.mode === "replay" ? fresh : [...show.beats, ...fresh];
    show.pace = Math.min(1, LONGEST_BACKLOG_MS / show.beats.reduce((ms, beat) => ms + beat.ms, 1));
    show.events = game.events;
  }
  show.view = game.view;
  const beat = show.beats.find(({ ms }) => ms);
  const announce = (beats: Beat[]) => {
    // A replay has a line of its own for each step.
    if (game.mode === "replay") return;
    for (const { moment } of beats)
      if (moment.key !== "tumbled" && isNews(moment)) tell(narrate(moment, game));
  };
  const drop = (count: number) => {
    announce(show.beats.splice(0, count).filter((other) => other !== beat));
    redraw((times) => times + 1);
  };
  useLayoutEffect(() => {
    announce(show.beats.splice(0, beat ? show.beats.indexOf(beat) : show.beats.length));
    if (!beat) watched.value = game.events;
  }, [beat, game.events]);
  useLayoutEffect(() => {
    onStage.value = beat?.moment ?? null;
    if (!beat) return;
    announce([beat]);
    const sound = SOUNDS[beat.moment.key];
    if (sound) play(sound);
    const timer = setTimeout(() => drop(1), beat.ms * show.pace);
    return () => {
      clearTimeout(timer);
      onStage.value = null;
    };
  }, [beat]);
  const skip = () => drop(show.beats.length);
  if (!beat) return { ...game, moment: null, skip };
  // A beat grows from an earlier view, which may hold a secret that has since been covered.
  const view = game.covered ? conceal(beat.view) : beat.view;
  return { ...game, view, legal: [], moment: beat.moment, skip };
}
