/** The table in `tutorial.py` fixes the walks: to a monster, a lock, the castle, and then the rival. */
import type { Lesson } from "../types";
import { type Act, type Game, type GameEvent, offer, type View } from "./model";
import { isBehind } from "./show";

interface Step {
  name: string;
  /** The markers and the facts about heroes that appear with it. */
  brings?: string[];
  done?(view: View): boolean;
  allow?(action: Act, game: Game): boolean;
}

const turn = (view: View) => view.turn?.number ?? 0;
const inFights = ({ type }: Act, { view }: Game) => type !== "use" || !!view.fight;
const oneAbility = (action: Act, game: Game) => action.type !== "use" || action === offer(game, "use");

const STEPS: Step[] = [
  { name: "welcome", brings: ["castle"] },
  {
    name: "roll",
    brings: ["monster"],
    done: (view) => !!view.fight?.throw || !!view.hands[0].length || turn(view) > 1,
  },
  { name: "dice", brings: ["lp"] },
  { name: "ability", brings: ["mp"], done: (view) => !view.fight, allow: oneAbility },
  {
    name: "trade",
    done: (view) => view.heroes[0].level > 3 || turn(view) > 1,
    allow: (action, game) => inFights(action, game) && (action.type !== "end" || !offer(game, "trade")),
  },
  { name: "learn", brings: ["tree"], done: (view) => view.prompt.name !== "learn" },
  { name: "onward", brings: ["quest"], done: (view) => view.prompt.name === "pick_lock" || turn(view) > 3 },
  { name: "lock", brings: ["gold"], done: (view) => turn(view) > 3 },
  { name: "spaces", brings: ["lp3", "lp5", "mp3", "mp5", "cool", "chest"] },
  { name: "home", done: (view) => view.quest?.kind === "arena" || turn(view) > 5 },
  { name: "arena", done: (view) => turn(view) > 5 },
  { name: "hunt", done: () => false, allow: () => true },
];

const keyOf = ({ name }: Step) => `skilltree.tutorial.${name}`;

export const tutorial: Lesson<View, Act, GameEvent>[] = STEPS.map((step) => ({
  text: keyOf(step),
  until: step.done && ((game) => !isBehind(game) && !!step.done?.(game.view)),
  // An ability that lengthens a walk would lead away from the next lesson.
  allow: step.done && (step.allow ?? inFights),
}));

/** False for a marker or a fact that a later lesson brings in. */
export function isTaught({ lesson }: Game, thing: string) {
  const now = STEPS.findIndex((step) => keyOf(step) === lesson);
  return now < 0 || STEPS.findIndex(({ brings }) => brings?.includes(thing)) <= now;
}
