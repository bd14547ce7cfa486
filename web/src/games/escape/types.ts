import type { Table } from "../types";
import type { Act, Character, GameEvent, LaidTile, OutcomeView, View } from "./generated";

export { offered } from "../types";
export type {
  Act,
  Challenge,
  Character,
  ChitChat,
  Discussed,
  GameEvent,
  OutcomeView,
  View,
} from "./generated";
export type Tile = LaidTile["tile"];
export type Fate = NonNullable<LaidTile["fate"]>;
export type Ability = Character["ability"];
export type Escape = Table<View, Act, GameEvent>;

/** The outcome of this round's challenge, if it has one. */
export const freshOutcome = ({ outcome, round }: View) => (outcome?.round === round ? outcome : null);

/** A seat for each card that is to be played so far. */
export const playing = ({ intents }: View) =>
  intents.flatMap((intent, seat) => (intent === "play_two" ? [seat, seat] : intent === "play" ? [seat] : []));

export const totalOf = ({ played }: OutcomeView) => played.reduce((sum, { value }) => sum + value, 0);
