import type { Table } from "../types";

export type Text = { en: string; fr: string };
export type Tile = "chamber" | "bridge" | "empty" | "exit";
export type Fate = "skipped" | "met" | "failed" | "timed_out";
export type Ability =
  "play_two" | "take_back" | "extra_time" | "nudge" | "swap" | "redraw" | "show" | "soften";
export const PHRASES = ["high", "low", "odd", "even", "play", "discard"] as const;
export type Phrase = (typeof PHRASES)[number];

export interface Character {
  name: Text;
  hand: string[];
  ability: Ability;
  portrait: string;
  motto: Text | null;
}

export interface Challenge {
  title: Text;
  rule: Text;
}

export interface Discussion {
  title: Text;
  situation: Text;
  questions: Text[];
  point?: number | null;
}

export interface ChitChat {
  prompt: Text;
  characters: Text[];
}

export interface Outcome {
  round: number;
  challenge: Challenge;
  played: { seat: number; card: string; value: number }[];
  met: boolean;
  penalty: number;
}

export interface View {
  phase: "introductions" | "between" | "challenge" | "rescue" | "chit_chat" | "discussion" | "over";
  round: number;
  seat: number | null;
  options: { fail_at: number; courts: "ranked" | "ten" };
  penalty: number;
  characters: Character[];
  bots: number[];
  leader: number;
  chair: number;
  marker: number;
  lines_crossed: number;
  tile: Tile | null;
  tiles_left: number;
  path: { tile: Tile; fate: Fate | null }[];
  may_skip: boolean;
  hand: string[];
  pile: string[];
  hand_sizes: number[];
  holders: (number | null)[];
  challenge: Challenge | null;
  clock_ms: number | null;
  full_ms: number | null;
  pick: { cards: string[]; plays: boolean } | null;
  intents: ("play" | "play_two" | "discard" | null)[];
  phrases: (Phrase | null)[];
  shown: { seat: number; card: string }[];
  outcome: Outcome | null;
  rescuer: number | null;
  chit_chat: ChitChat | null;
  discussions: number;
  discussed: Discussion[];
  speakers: number[];
  spoken: number[];
  hands: string[][] | null;
}

export interface Act {
  type: string;
  card?: string;
  cards?: string[];
  seat?: number;
  take?: "lowest" | "highest";
  point?: number;
  index?: number;
  by?: number;
}

export type Escape = Table<View, Act>;

export const offered = (table: Escape, type: string) => table.legal.filter((action) => action.type === type);

/** The outcome of this round's challenge, if it has one. */
export const freshOutcome = ({ outcome, round }: View) => (outcome?.round === round ? outcome : null);

/** A seat for each card that is to be played so far. */
export const playing = ({ intents }: View) =>
  intents.flatMap((intent, seat) => (intent === "play_two" ? [seat, seat] : intent === "play" ? [seat] : []));

export const totalOf = ({ played }: Outcome) => played.reduce((sum, { value }) => sum + value, 0);
