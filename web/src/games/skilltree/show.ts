/** One step of the rules can hold a walk, a whole fight and a chest. This plays them one after another. */
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { reducedMotion } from "../../kit/preferences";
import { play } from "../../kit/sound";
import { abilityOf, type Game, type Happening, type Hero, type Shown, type Side, type View } from "./model";

interface Beat {
  view: View;
  moment: Happening;
  ms: number;
}

/** Keep these near `SHOW_MS` in `play.py`, by which bots wait. */
const MS: Record<string, number> = {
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
  quest_ended: 2800,
  tried: 800,
  arena_thrown: 800,
  restored: 500,
  hurt: 600,
  no_quest: 1200,
};
/** With reduced motion only outcomes are held on screen. */
const OUTCOMES = ["fight_ended", "bets_revealed", "chest", "died", "quest_ended"];
const LONGEST_BACKLOG_MS = 10_000;
const SOUNDS: Record<string, Parameters<typeof play>[0]> = {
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
export const onStage = signal<Happening | null>(null);

const lengthOf = (key: string) => (reducedMotion() && !OUTCOMES.includes(key) ? 0 : (MS[key] ?? 0));

/** Whether the page has yet to show all that led to this view. */
export const isBehind = ({ events }: Game) =>
  watched.value !== events && (onStage.value !== null || events.some(({ key }) => lengthOf(key)));

function withHero(view: View, index: number, change: (hero: Hero) => Partial<Hero>): View {
  return {
    ...view,
    heroes: view.heroes.map((hero, n) => (n === index ? { ...hero, ...change(hero) } : hero)),
  };
}

function withSides(view: View, sides: Side[] | null): View {
  if (!sides || !view.fight) return view;
  const heroes = view.heroes.map((hero, n) => ({
    ...hero,
    lp: sides.find((s) => s.hero === n)?.lp ?? hero.lp,
  }));
  return { ...view, heroes, fight: { ...view.fight, sides } };
}

/** What a bystander pays depends on the fight, so that waits for the true view. */
function paidFor(view: View, seat: number, slot: number): View {
  const { hero } = view.skills[seat];
  if (view.fight && !view.fight.sides.some((side) => side.hero === hero)) return view;
  return withHero(view, hero, ({ mp }) => ({ mp: Math.max(0, mp - abilityOf(view, seat, slot).mp) }));
}

/** The view as far as one event brings it. What events leave out arrives with the true view. */
function after(view: View, { key, values }: Happening): View {
  const { quest, fight, turn } = view;
  switch (key) {
    case "rolled":
      return { ...view, turn: turn && { ...turn, rolled: values.value } };
    case "walked":
    case "jumped":
    case "died":
      return withHero(view, values.hero, () => ({ space: values.path[values.path.length - 1] }));
    case "restored":
      return withHero(view, values.hero, ({ lp, mp, max_mp }) => ({
        lp: lp + values.lp,
        mp: Math.min(max_mp, mp + values.mp),
      }));
    case "hurt":
      return withHero(view, values.hero, ({ lp }) => ({ lp: lp - values.lp }));
    case "fight_began":
      return { ...view, fight: { ...values, bets: [], throw: 0, lasting: [] } };
    case "tumbled":
    case "thrown":
      return withSides({ ...view, fight: fight && { ...fight, throw: values.throw } }, values.sides);
    case "used":
      return withSides(values.again ? view : paidFor(view, values.seat, values.ability), values.sides);
    case "clashed":
    case "fight_ended":
      return withSides(view, values.sides);
    case "tried":
      return { ...view, quest: quest && { ...quest, tries: [...quest.tries, values.attempt] } };
    case "arena_thrown":
      return { ...view, quest: quest && { ...quest, dice: values.dice, throw: quest.throw + 1, rung: null } };
    default:
      return view;
  }
}

function parts(event: Happening): Happening[] {
  const { key, values } = event;
  if (key === "thrown") return [{ key: "tumbled", values }, event];
  if (key !== "walked") return [event];
  return values.path
    .slice(1)
    .map((_, n) => ({ key, values: { ...values, path: values.path.slice(0, n + 2) } }));
}

function beatsOf(before: View, events: Happening[]): Beat[] {
  const beats: Beat[] = [];
  let view: View = { ...before, chest: null };
  let closing: Partial<View> = {};
  for (const moment of events.flatMap(parts)) {
    // Bets are laid open beside the fight that they were about.
    if (moment.key !== "bets_revealed") [view, closing] = [{ ...view, ...closing }, {}];
    view = after(view, moment);
    if (moment.key === "fight_ended") closing = { fight: null };
    if (moment.key === "quest_ended") closing = { quest: null };
    const ms = lengthOf(moment.key) * (moment.key === "used" && moment.values.again ? 0.6 : 1);
    if (ms) beats.push({ view, moment, ms });
  }
  return beats;
}

export function useShow(game: Game): Shown {
  const [, redraw] = useState(0);
  const show = useRef({
    events: game.events as unknown,
    view: game.view,
    beats: [] as Beat[],
    pace: 1,
  }).current;
  if (show.events !== game.events) {
    const fresh = beatsOf(show.view, game.events as unknown as Happening[]);
    // A hidden tab has slow timers and nobody watching, and must still be told of its turn at once.
    show.beats = document.hidden ? [] : game.mode === "replay" ? fresh : [...show.beats, ...fresh];
    show.pace = Math.min(1, LONGEST_BACKLOG_MS / show.beats.reduce((ms, beat) => ms + beat.ms, 1));
    show.events = game.events;
  }
  show.view = game.view;
  const [beat] = show.beats;
  const drop = (count: number) => {
    show.beats = show.beats.slice(count);
    redraw((times) => times + 1);
  };
  useLayoutEffect(() => {
    onStage.value = beat?.moment ?? null;
    if (!beat) return;
    if (beat.moment.key in SOUNDS) play(SOUNDS[beat.moment.key]);
    const timer = setTimeout(() => drop(1), beat.ms * show.pace);
    return () => {
      clearTimeout(timer);
      onStage.value = null;
    };
  }, [beat]);
  useLayoutEffect(() => {
    if (!beat) watched.value = game.events;
  }, [beat, game.events]);
  const skip = () => drop(show.beats.length);
  return beat
    ? { ...game, view: beat.view, legal: [], moment: beat.moment, skip }
    : { ...game, moment: null, skip };
}
