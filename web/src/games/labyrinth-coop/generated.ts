/* Written by scripts/page_types.py from the Python package. Do not edit. */

export interface CoopView {
  board: Array<string>;
  tile_ids: Array<number>;
  pawns: Array<[number, number]>;
  homes: Array<[number, number]>;
  turn: number;
  turns: number;
  seat: number | null;
  wanted: Array<[number, number]>;
  routes: Array<Route>;
  spare: string;
  characters: Array<"blue" | "purple" | "red" | "yellow">;
  portals: Record<"blue" | "purple" | "red" | "yellow", [number, number] | null>;
  portal_cards: Record<"blue" | "purple" | "red" | "yellow", number | null>;
  goblins: Array<"blue" | "purple" | "red" | "yellow">;
  tokens: Array<[number, number] | null>;
  collected: number;
  stolen: number;
  collected_cards: Array<number>;
  stolen_cards: Array<number>;
  deck: number;
  may_lose: number;
  doomed: boolean;
  die: "blue" | "event" | "purple" | "red" | "yellow";
  omen: Omen | null;
  event_cards: Array<string>;
  buried: Array<string>;
  own_events: Record<string, OwnEvent>;
  events_frighten: boolean;
  asking: "blue" | "purple" | "red" | "yellow" | null;
  tickets: Array<"blue" | "purple" | "red" | "yellow">;
  quiet: Array<number>;
  has_slid: boolean;
  has_moved: boolean;
}

export interface Route {
  type: "jump" | "move";
  path: Array<[number, number]>;
}

export interface Omen {
  kind: string;
  portal: "blue" | "purple" | "red" | "yellow" | null;
  cells: Array<[number, number]>;
  thieves?: Array<"blue" | "purple" | "red" | "yellow">;
  hinders?: boolean;
}

export interface OwnEvent {
  name: Text;
  text: Text | null;
  type: "mess" | "trouble";
  effects: Array<Effect>;
}

export interface Text {
  en: string;
  fr: string;
}

export interface Effect {
  verb: "ambush" | "frighten" | "home" | "jam" | "lost" | "nothing" | "quake" | "raid" | "snare" | "swap" | "whirl";
  amount: number;
}

export interface Shift {
  type: "shift";
  side: "east" | "north" | "south" | "west";
  line: number;
  tile: string;
}

export interface Move {
  type: "move";
  to: [number, number];
}

export interface End {
  type: "end";
}

export interface Jump {
  type: "jump";
  to: [number, number];
}

export interface Scare {
  type: "scare";
  goblin: "blue" | "purple" | "red" | "yellow";
}

export interface CancelRoll {
  type: "cancel_roll";
}

export interface CancelEvent {
  type: "cancel_event";
}

export interface Pass {
  type: "pass";
}

export interface Point {
  type: "point";
  at: [number, number];
}

export interface AskMe {
  type: "ask";
  when: "always" | "danger";
}

export interface Stop {
  type: "stop";
}

export interface Slid {
  key: "slid";
  values: { seat: number; action: Shift | Push; };
}

export interface Push {
  type: "push";
  lift: [number, number];
  from: [number, number];
}

export interface Moved {
  key: "moved";
  values: { seat: number; path: Array<[number, number]>; };
}

export interface Rolled {
  key: "rolled";
  values: { seat: number; face: "blue" | "event" | "purple" | "red" | "yellow"; };
}

export interface EventPlayed {
  key: "event";
  values: { seat: number; kind: string; portal: "blue" | "purple" | "red" | "yellow" | null; cells: Array<[number, number]>; };
}

export interface Opened {
  key: "opened";
  values: { portal: "blue" | "purple" | "red" | "yellow"; treasure: number; at: [number, number]; };
}

export interface Saved {
  key: "found";
  values: { seat: number; treasure: number; portal: "blue" | "purple" | "red" | "yellow"; };
}

export interface GoblinOut {
  key: "goblin_out";
  values: { portal: "blue" | "purple" | "red" | "yellow"; };
}

export interface Stolen {
  key: "stolen";
  values: { portal: "blue" | "purple" | "red" | "yellow"; treasure: number; };
}

export interface Scared {
  key: "scared";
  values: { portal: "blue" | "purple" | "red" | "yellow"; };
}

export interface TicketSpent {
  key: "ticket";
  values: { seat: number; colour: "blue" | "purple" | "red" | "yellow"; };
}

export interface Pointed {
  key: "pointed";
  values: { seat: number; at: [number, number]; };
}

export interface Stopped {
  key: "stopped";
  values: { seat: number; };
}

export type View = CoopView;

export type Act = Shift | Move | End | Jump | Scare | CancelRoll | CancelEvent | Pass;

export type Signal = Point | AskMe | Stop;

export type GameEvent = Slid | Moved | Rolled | EventPlayed | Opened | Saved | GoblinOut | Stolen | Scared | TicketSpent | Pointed | Stopped;

export const CARDS = 16 as const;

export const COLOURS = ["yellow", "blue", "red", "purple"] as const;

export const LOOK = {"frame": "#33261b", "frame_edge": "#8fae52", "wall": "#557a42", "fixed_wall": "#3f5c3c", "wall_face": "#22351c", "floor": "#e3d5ad"} as const;

export const LIVERIES = {"yellow": {"colour": "#d99a00", "shape": "M0-10 3-3.5 10-3 4.6 2 6.2 9 0 5.3-6.2 9-4.6 2-10-3-3-3.5z"}, "blue": {"colour": "#2873dc", "shape": "M-7-7h14v14h-14z"}, "red": {"colour": "#d63732", "shape": "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0"}, "purple": {"colour": "#9448d4", "shape": "M0-10 9 0 0 10-9 0z"}} as const;

export const EVENT_ICONS = {"quake": "earth-crack", "whirl": "whirlwind", "swap": "card-exchange", "raid": "goblin-head", "lost": "misdirection", "ambush": "goblin-head", "jam": "crossed-chains", "snare": "wolf-trap", "home": "return-arrow", "frighten": "run", "nothing": "night-sleep"} as const;

export const NAMES = {"yellow": "Demetris", "blue": "Ollie", "red": "Roger", "purple": "Miranda"} as const;

export const MESSES = ["quake", "whirl", "swap"] as const;

export const FRIGHTENING = ["quake", "whirl", "swap", "lost"] as const;

export const EVENTS = ["quake", "whirl", "swap", "ambush", "jam"] as const;

export const DIFFICULTIES = {"gentle": {"tickets": true, "may_lose": 4}, "bold": {"tickets": true, "may_lose": 1}, "heroic": {"tickets": false, "may_lose": 0}} as const;
