/** The table in `tutorial.py` fixes the walks: to a monster, a lock, the castle, and then the rival. */
import type { Lesson } from "../types";
import type { Act, Game, View } from "./model";
import { isBehind } from "./show";

const lesson = (
  name: string,
  done?: (view: View) => boolean,
  allow?: (action: Act, game: Game) => boolean,
) => ({
  text: `skilltree.tutorial.${name}`,
  until: done && ((game: Game) => !isBehind(game) && done(game.view)),
  allow,
});
const turn = (view: View) => view.turn?.number ?? 0;

export const tutorial: Lesson<View, Act>[] = [
  lesson("welcome"),
  lesson("roll", (view) => !!view.fight?.throw || !!view.hands[0].length || turn(view) > 1),
  lesson("fight", (view) => !view.fight),
  lesson(
    "trade",
    (view) => view.skills[0].learnt.length > 3 || turn(view) > 1,
    ({ type }, game) => type !== "end" || !game.legal.some((action) => action.type === "trade"),
  ),
  lesson("onward", (view) => view.prompt.name === "pick_lock" || turn(view) > 3),
  lesson("lock", (view) => turn(view) > 3),
  lesson("home", (view) => view.quest?.kind === "arena" || turn(view) > 5),
  lesson("arena", (view) => turn(view) > 5),
  lesson("hunt", () => false),
];
