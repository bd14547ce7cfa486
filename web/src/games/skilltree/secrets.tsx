/** On one device: whom the table waits for, and what the others must not see. */
import type { Secret } from "../types";
import { type Act, askedOf, type Game, type GameEvent, offer, type View } from "./model";
import { QuestSecret } from "./quests/QuestSecret";

/** Nobody waits for a performer, but they need the device until the guessing begins. */
export function isDue({ prompt, quest }: View, seat: number) {
  const performing =
    prompt.name === "perform" && quest?.seat === seat && "guesses" in quest && !quest.guesses.length;
  return performing || prompt.waiting.includes(seat);
}

const Peek = ({ table }: { table: Game }) =>
  table.view.quest && <QuestSecret game={table} quest={table.view.quest} />;

export function secretOf(game: Game): Secret<View, Act, GameEvent> | null {
  const { quest, prompt, turn } = game.view;
  const id = `${turn?.number} ${quest?.card.name.en} ${quest?.kind === "map" && quest.found.length}`;
  const scoresWaypoint = quest?.kind === "map" && (offer(game, "say") || prompt.name === "judge");
  const decidesAlone = ["bet", "set_lock", "answer"].includes(prompt.name) || scoresWaypoint;
  if (decidesAlone && askedOf(game).length) return { id: `${id} alone` };
  return quest && "secret" in quest && quest.secret ? { id, Peek } : null;
}
