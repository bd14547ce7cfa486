/**
 * A small mall with one bot, and a glass that is refilled. The learner holds south, west, explore and escalator.
 * A lesson that offers one action also ends if its hero is no longer where that can be played.
 */
import type { Lesson } from "../types";
import { powerOf, same } from "./geometry";
import type { Act, Cell, GameEvent, Heist, Hero, Power, View } from "./types";

const [MAGE_START, MAGE_DOOR]: Cell[] = [
  [2, 1],
  [3, 1],
];
const [DWARF_START, DWARF_DOOR, TIMER]: Cell[] = [
  [1, 2],
  [0, 2],
  [0, 1],
];
const PAWN = "magic.tutorial.pawn";

const only = (power: Power, hero: Hero) => (action: Act) =>
  action.type !== "turn_card" && powerOf(action) === power && action.hero === hero;

export const tutorial: Lesson<View, Act, GameEvent>[] = [
  { text: "magic.tutorial.welcome" },
  {
    text: "magic.tutorial.move",
    allow: only("south", "blue"),
    until: ({ view }) => !same(view.heroes.blue, MAGE_START) || blocked(view, MAGE_DOOR),
  },
  {
    text: "magic.tutorial.explore",
    allow: only("explore", "blue"),
    until: ({ view }) => view.tiles.length > 1 || !same(view.heroes.blue, MAGE_DOOR),
  },
  {
    text: "magic.tutorial.flip",
    allow: (action) => action.type === "move" && action.hero === "red" && same(action.to, TIMER),
    until: ({ view }) =>
      view.flips.length > 0 || ![DWARF_START, DWARF_DOOR].some((cell) => same(view.heroes.red, cell)),
  },
  { text: "magic.tutorial.sand" },
  { text: "magic.tutorial.silence" },
  { text: PAWN },
  { text: "magic.tutorial.lead" },
  { text: "magic.tutorial.search", until: ({ view }) => view.found_at_ms !== null || view.stolen },
  { text: "magic.tutorial.steal", until: ({ view }) => view.stolen },
  { text: "magic.tutorial.escape", until: ({ result }) => result !== null },
];

const blocked = (view: View, at: Cell) => Object.values(view.heroes).some((cell) => same(cell, at));
const stepOf = (text?: string) => tutorial.findIndex((lesson) => lesson.text === text);

/** No signal is given or shown before its lesson: a bot that is pressed would move the lessons' heroes. */
export const beforeSignals = ({ lesson }: Heist) => !!lesson && stepOf(lesson) < stepOf(PAWN);

/** The hero whom the present lesson is about, if it is about one. */
export function lessonHero({ lesson, legal: [action] }: Heist): Hero | undefined {
  return tutorial[stepOf(lesson)]?.allow && action && action.type !== "turn_card" ? action.hero : undefined;
}
