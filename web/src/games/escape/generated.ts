/* Written by scripts/page_types.py from the Python package. Do not edit. */

export interface View {
  phase: "between" | "challenge" | "chit_chat" | "discussion" | "introductions" | "over" | "rescue";
  round: number;
  options: EscapeOptions;
  fail_at: number;
  penalty: number;
  characters: Array<Character>;
  bots: Array<number>;
  leader: number;
  chair: number;
  marker: number;
  lines_crossed: number;
  tile: "bridge" | "chamber" | "empty" | "exit" | null;
  tiles_left: number;
  path: Array<LaidTile>;
  may_skip: boolean;
  hand_sizes: Array<number>;
  pile_sizes: Array<number>;
  holders: Array<number | null>;
  challenge: Challenge | null;
  clock_ms: number | null;
  full_ms: number | null;
  intents: Array<"discard" | "play" | "play_two" | null>;
  phrases: Array<"discard" | "even" | "high" | "low" | "odd" | "play" | null>;
  shown: Array<ShownCard>;
  asked: Array<Favour>;
  outcome: OutcomeView | null;
  rescuer: number | null;
  chit_chat: ChitChat | null;
  discussions: number;
  discussed: Array<Discussed>;
  speakers: Array<number>;
  spoken: Array<number>;
  reflecting: boolean;
  cards_fade: boolean;
  seat: number | null;
  hand: Array<string>;
  pile: Array<string>;
  pick: Pick | null;
  favours: Array<Favour>;
  hands: Array<Array<string>> | null;
}

export interface EscapeOptions {
  fail_at: number | null;
  time_scale: number;
  skip: boolean;
  courts: "ranked" | "ten";
  deck: "everyday" | "research";
  edition: 1 | 2;
}

export interface Character {
  name: Text;
  hand: Array<string>;
  ability: "extra_time" | "nudge" | "play_two" | "redraw" | "show" | "soften" | "swap" | "take_back";
  portrait: string;
  motto: Text | null;
  tier: number;
}

export interface Text {
  en: string;
  fr: string;
}

export interface LaidTile {
  tile: "bridge" | "chamber" | "empty" | "exit";
  fate: "failed" | "met" | "skipped" | "timed_out" | null;
}

export interface Challenge {
  title: Text;
  rule: Text;
  min_total: number | null;
  max_total: number | null;
  total_is: "even" | "odd" | null;
  odd_cards: number | null;
  pattern: "all_different" | "pair" | "run" | "three_alike" | "two_pairs" | null;
  min_spread: number | null;
  max_spread: number | null;
  tier: number;
}

export interface ShownCard {
  seat: number;
  card: string;
}

export interface Favour {
  seat: number;
  by: number;
  for_me: boolean;
}

export interface OutcomeView {
  round: number;
  challenge: Challenge;
  played: Array<Played>;
  met: boolean;
  penalty: number;
}

export interface Played {
  seat: number;
  card: string;
  value: number;
}

export interface ChitChat {
  prompt: Text;
  characters: Array<Text>;
  tier: number;
}

export interface Discussed {
  title: Text;
  situation: Text;
  questions: [Text, Text];
  deck: "everyday" | "research" | null;
  tier: number;
  point: number | null;
}

export interface Pick {
  cards: Array<string>;
  plays: boolean;
}

export interface Reveal {
  type: "reveal";
}

export interface Skip {
  type: "skip";
}

export interface ChoosePoint {
  type: "choose_point";
  point: 0 | 1;
}

export interface EndTalk {
  type: "end_talk";
}

export interface Play {
  type: "play";
  card: string;
}

export interface Discard {
  type: "discard";
  card: string;
}

export interface PlayTwo {
  type: "play_two";
  cards: [string, string];
}

export interface TakeBack {
  type: "take_back";
  seat: number;
}

export interface ExtraTime {
  type: "extra_time";
}

export interface Redraw {
  type: "redraw";
}

export interface Show {
  type: "show";
  card: string;
}

export interface Swap {
  type: "swap";
  card: string;
  seat: number;
  take: "highest" | "lowest";
}

export interface Lend {
  type: "lend";
  seat: number;
}

export interface Nudge {
  type: "nudge";
  index: number;
  by: -1 | 1;
}

export interface Soften {
  type: "soften";
}

export interface Pass {
  type: "pass";
}

export interface Say {
  type: "say";
  phrase: "discard" | "even" | "high" | "low" | "odd" | "play";
}

export interface Spoke {
  type: "spoke";
  seat: number;
  done?: boolean;
}

export interface Ask {
  type: "ask";
  seat: number;
  for_me?: boolean;
}

export interface TileRevealed {
  key: "escape.revealed";
  values: { tile: "bridge" | "chamber" | "empty" | "exit"; };
}

export interface TileSkipped {
  key: "escape.skipped";
  values: { tile: "bridge" | "chamber" | "empty" | "exit"; };
}

export interface MarkerMoved {
  key: "escape.marker";
  values: { by: number; to: number; };
}

export interface LeadPassed {
  key: "escape.leader";
  values: { seat: number; };
}

export interface ChallengeBegan {
  key: "escape.challenge";
  values: { rule: Text; };
}

export interface Picked {
  key: "escape.picked";
  values: { seat: number; plays: boolean; };
}

export interface Said {
  key: "escape.said";
  values: { seat: number; phrase: "discard" | "even" | "high" | "low" | "odd" | "play"; };
}

export interface CardsShown {
  key: "escape.shown";
  values: { cards: Array<string>; met: boolean; round: number; };
}

export interface TimedOut {
  key: "escape.timed_out";
  values: {  };
}

export interface AbilityUsed {
  key: "escape.ability";
  values: { seat: number; ability: "extra_time" | "nudge" | "play_two" | "redraw" | "show" | "soften" | "swap" | "take_back"; };
}

export interface Lent {
  key: "escape.lent";
  values: { seat: number; other: number; ability: "extra_time" | "nudge" | "play_two" | "redraw" | "show" | "soften" | "swap" | "take_back"; };
}

export interface Asked {
  key: "escape.asked";
  values: { seat: number; other: number; ability: "extra_time" | "nudge" | "play_two" | "redraw" | "show" | "soften" | "swap" | "take_back"; };
}

export interface TookBack {
  key: "escape.took_back";
  values: { seat: number; };
}

export interface Showed {
  key: "escape.showed";
  values: { seat: number; card: string; round: number; };
}

export interface Swapped {
  key: "escape.swapped";
  values: { seat: number; other: number; };
}

export interface Received {
  key: "escape.received";
  values: { gave: string; got: string; };
}

export interface DiscussionBegan {
  key: "escape.discussion";
  values: { number: number; };
}

export interface PointChosen {
  key: "escape.point";
  values: { seat: number; point: number; };
}

export type Act = Reveal | Skip | ChoosePoint | EndTalk | Play | Discard | PlayTwo | TakeBack | ExtraTime | Redraw | Show | Swap | Lend | Nudge | Soften | Pass;

export type Signal = Say | Spoke | Ask;

export type GameEvent = TileRevealed | TileSkipped | MarkerMoved | LeadPassed | ChallengeBegan | Picked | Said | CardsShown | TimedOut | AbilityUsed | Lent | Asked | TookBack | Showed | Swapped | Received | DiscussionBegan | PointChosen;

export const PHRASES = ["high", "low", "odd", "even", "play", "discard"] as const;

export const BOXES_PER_LINE = 3 as const;
