/** A small mall with one bot. The learner holds south, west, explore and escalator. */
import type { Lesson } from "../types";
import { isPractice } from "./campaign";
import { powerOf, same } from "./geometry";
import { crossesTimer } from "./play/offers";
import type { Act, Heist, Hero, View } from "./types";

const only = (power: string, hero?: Hero) => (action: Act) =>
  action.type !== "turn_card" && powerOf(action) === power && (!hero || action.hero === hero);

/** While a lesson offers nothing to do, it would be unfair to be told to do something. */
export const isReading = (table: Heist) => isPractice(table) && table.held.length > 0 && !table.legal.length;

/** A flip of the nearly full glass would end the lesson. */
const clearOfTimers = (action: Act, { view }: Heist) =>
  action.type !== "move" || view.sand_ms < view.glass_ms / 2 || !crossesTimer(view, action);

export const tutorial: Lesson<View, Act>[] = [
  { text: "magic.tutorial.welcome" },
  {
    text: "magic.tutorial.move",
    allow: only("south", "blue"),
    until: ({ view }) => same(view.heroes.blue, [3, 1]),
  },
  {
    text: "magic.tutorial.explore",
    allow: only("explore", "blue"),
    until: ({ view }) => view.tiles.length > 1,
  },
  { text: "magic.tutorial.silence" },
  { text: "magic.tutorial.pawn" },
  { text: "magic.tutorial.sand" },
  {
    text: "magic.tutorial.search",
    allow: clearOfTimers,
    until: ({ view }) => view.found_at_ms !== null || view.stolen,
  },
  { text: "magic.tutorial.steal", allow: clearOfTimers, until: ({ view }) => view.stolen },
  { text: "magic.tutorial.escape", allow: clearOfTimers, until: ({ result }) => result !== null },
];
