/* Written by scripts/page_types.py from the Python package. Do not edit. */

export interface View {
  cells: Array<PlanCell>;
  tiles: Array<PlanTile>;
  doors: Array<PlanDoor>;
  passages: Array<[[number, number], [number, number]]>;
  seat: number | null;
  scenario: number;
  rules: Array<"cameras" | "crystal_ball" | "elf_talk" | "face_up" | "lockdown" | "no_pawn" | "no_talk" | "no_teleports" | "one_per_tile" | "own_exits" | "pass_cards" | "passages" | "quiet_flips" | "shifting" | "swapped_items" | "two_malls" | "wired_items">;
  custom: Custom | null;
  practice: boolean;
  task: "cameras" | "escape" | "explore" | "find_exit" | "steal" | "steal_swapped" | "unwire";
  heroes: Record<"blue" | "green" | "red" | "yellow", [number, number] | null>;
  cards: Array<Array<"east" | "escalator" | "explore" | "north" | "south" | "teleport" | "west">>;
  face_down: number;
  tiles_left: number;
  next_tile: Plan | null;
  teleports: Array<[number, number]>;
  timers: Array<[number, number]>;
  halts: Array<[number, number]>;
  timers_barred: boolean;
  timers_left: number;
  second_sight: boolean;
  stolen: boolean;
  may_talk: boolean;
  silence: string | null;
  talk_breaks: boolean;
  signals: Array<"pawn" | "stare">;
  pawn: number | null;
  nudge: Nudge | null;
  stare: Nudge | null;
  sand_ms: number;
  glass_ms: number;
  refills: number;
  clock_ms: number;
  flips: Array<Flip>;
  found_at_ms: number | null;
  stolen_at_ms: number | null;
  acted_at_ms: number;
  stalled_ms: number;
  actions: Array<number>;
  bots: Array<number>;
  bots_follow: boolean;
  bots_wait: boolean;
  leads: Record<"blue" | "green" | "red" | "yellow", Lead>;
}

export interface PlanCell {
  at: [number, number];
  open: string;
  kind: "ball" | "ball_used" | "camera" | "camera_off" | "exit" | "explore" | "floor" | "item" | "teleport" | "timer" | "used";
  colour: "blue" | "green" | "red" | "yellow" | null;
  escalator: [number, number] | null;
}

export interface PlanTile {
  number: number;
  at: [number, number];
  start: boolean;
  tint: "blue" | "green" | "red" | "yellow" | null;
}

export interface PlanDoor {
  at: [number, number];
  side: "E" | "N" | "S" | "W";
  colour: "blue" | "green" | "red" | "yellow";
}

export interface Custom {
  name: Text | null;
  lesson: Text | null;
  has_next: boolean;
}

export interface Text {
  en: string;
  fr: string;
}

export interface Plan {
  cells: Array<PlanCell>;
  tiles: Array<PlanTile>;
  doors: Array<PlanDoor>;
  passages: Array<[[number, number], [number, number]]>;
}

export interface Nudge {
  seat: number;
  by: number;
  at_ms: number;
}

export interface Flip {
  at_ms: number;
  before_ms: number;
  after_ms: number;
}

export interface Lead {
  hero: "blue" | "green" | "red" | "yellow";
  seat: number;
  action: "east" | "escalator" | "explore" | "north" | "south" | "teleport" | "west";
  from: [number, number];
  to: [number, number];
  at_ms: number;
}

export interface Move {
  type: "move";
  hero: "blue" | "green" | "red" | "yellow";
  from: [number, number];
  to: [number, number];
}

export interface Teleport {
  type: "teleport";
  hero: "blue" | "green" | "red" | "yellow";
  from: [number, number];
  to: [number, number];
}

export interface Escalator {
  type: "escalator";
  hero: "blue" | "green" | "red" | "yellow";
  from: [number, number];
  to: [number, number];
}

export interface Explore {
  type: "explore";
  hero: "blue" | "green" | "red" | "yellow";
  from: [number, number];
}

export interface Scry {
  type: "scry";
  hero: "blue" | "green" | "red" | "yellow";
  from: [number, number];
  door: [number, number];
}

export interface TurnCard {
  type: "turn_card";
}

export interface Stare {
  type: "stare";
  seat: number;
}

export interface Pawn {
  type: "pawn";
  seat: number;
}

export interface Moved {
  key: "magic.moved";
  values: { seat: number; hero: "blue" | "green" | "red" | "yellow"; action: "east" | "escalator" | "explore" | "north" | "south" | "teleport" | "west"; origin: [number, number]; to: [number, number]; };
}

export interface Explored {
  key: "magic.explored";
  values: { seat: number; hero: "blue" | "green" | "red" | "yellow"; at: [number, number]; };
}

export interface DoorOpened {
  key: "magic.door_opened";
  values: {  };
}

export interface TileRemoved {
  key: "magic.shifted";
  values: { at: [number, number]; };
}

export interface Flipped {
  key: "magic.flipped";
  values: { hero: "blue" | "green" | "red" | "yellow"; at: [number, number]; before_ms: number; after_ms: number; };
}

export interface Refilled {
  key: "magic.refilled";
  values: {  };
}

export interface CardTurned {
  key: "magic.turned";
  values: { card: "east" | "escalator" | "explore" | "north" | "south" | "teleport" | "west"; };
}

export interface CardsShuffled {
  key: "magic.shuffled";
  values: {  };
}

export interface CardsPassed {
  key: "magic.passed";
  values: {  };
}

export interface CameraBroken {
  key: "magic.camera_off";
  values: { at: [number, number]; };
}

export interface Stolen {
  key: "magic.stolen";
  values: {  };
}

export interface Left {
  key: "magic.left";
  values: { hero: "blue" | "green" | "red" | "yellow"; at: [number, number]; };
}

export interface Stared {
  key: "magic.stared";
  values: { seat: number; target: number; };
}

export interface Nudged {
  key: "magic.nudged";
  values: { seat: number; target: number; };
}

export interface Wait {
  seconds: number;
  hero: "blue" | "green" | "red" | "yellow";
  action: "east" | "escalator" | "explore" | "north" | "south" | "teleport" | "west";
  seats: Array<number>;
}

export interface Outline {
  name: Text | null;
  lesson: Text | null;
  rules: Array<"cameras" | "crystal_ball" | "elf_talk" | "face_up" | "lockdown" | "no_pawn" | "no_talk" | "no_teleports" | "one_per_tile" | "own_exits" | "pass_cards" | "passages" | "quiet_flips" | "shifting" | "swapped_items" | "two_malls" | "wired_items">;
  tiles: number;
  timers: number;
}

export interface Stock {
  tiles: Array<Sketch>;
  draft: TileSet;
}

export interface Sketch {
  signs: Array<string>;
  strokes: string;
}

export interface TileSet {
  tiles: Array<Sketch>;
  scenarios: Array<OwnScenario>;
}

export interface OwnScenario {
  name: Text | null;
  lesson: Text | null;
  rules: Array<"cameras" | "crystal_ball" | "elf_talk" | "face_up" | "lockdown" | "no_pawn" | "no_talk" | "no_teleports" | "one_per_tile" | "own_exits" | "pass_cards" | "passages" | "quiet_flips" | "shifting" | "swapped_items" | "two_malls" | "wired_items">;
  tiles: Array<number> | null;
  crossed: Array<number>;
}

export interface Trial {
  won: boolean;
  too_long: boolean;
  clock_ms: number;
}

export interface Imported {
  draft: TileSet | null;
  problems: Array<string>;
}

export interface Verdict {
  tiles: Array<Array<Fault>>;
  scenarios: Array<Array<Fault>>;
  hints: Array<Array<Fault>>;
}

export interface Fault {
  key: string;
  values: Record<string, unknown>;
  cells: Array<[number, number]>;
}

export type Act = Move | Teleport | Escalator | Explore | Scry | TurnCard;

export type Signal = Stare | Pawn;

export type GameEvent = Moved | Explored | DoorOpened | TileRemoved | Flipped | Refilled | CardTurned | CardsShuffled | CardsPassed | CameraBroken | Stolen | Left | Stared | Nudged;

export const HEROES = ["yellow", "red", "blue", "green"] as const;

export const SIDES = ["N", "E", "S", "W"] as const;

export const STEP = {"N": [-1, 0], "E": [0, 1], "S": [1, 0], "W": [0, -1]} as const;

export const DIRECTION = {"N": "north", "E": "east", "S": "south", "W": "west"} as const;

export const TILE_SIZE = 4 as const;

export const ENTRANCE = {"at": [3, 1], "side": "S"} as const;

export const SPENT_KINDS = ["used", "ball_used", "camera_off"] as const;

export const SWITCHES = ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball", "cameras", "face_up", "no_pawn", "no_talk", "swapped_items", "no_teleports", "one_per_tile", "shifting", "two_malls", "wired_items", "quiet_flips", "lockdown"] as const;

export const LAST_SCENARIO = 20 as const;

export const CAMPAIGNS = {"1": {"lessons": "magic.scenario", "tiles": [9, 12, 14, 15, 17, 19, 19, 17, 17, 17, 15, 15, 17, 18, 19, 17, 15, 20, 23, 24], "timers": [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4], "rules": [[], ["own_exits", "pass_cards"], ["own_exits", "pass_cards", "passages", "elf_talk"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball", "cameras"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball", "cameras"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball", "cameras", "face_up"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball", "cameras", "no_pawn"], ["own_exits", "pass_cards", "passages", "crystal_ball", "cameras", "no_talk"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball", "cameras", "swapped_items"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball", "no_teleports"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball", "one_per_tile"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball", "cameras", "shifting"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball", "cameras", "two_malls"], ["own_exits", "pass_cards", "passages", "crystal_ball", "cameras", "face_up", "no_pawn", "no_talk"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball", "cameras", "swapped_items", "one_per_tile"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball", "face_up", "no_teleports", "shifting"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball", "cameras", "no_pawn", "swapped_items", "two_malls"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball", "cameras", "face_up", "shifting"], ["own_exits", "pass_cards", "passages", "crystal_ball", "cameras", "no_talk", "swapped_items", "two_malls"]]}, "2": {"lessons": "magic.second_scenario", "tiles": [9, 12, 14, 15, 17, 19, 21, 22, 19, 23, 17, 22, 20, 24, 21, 21, 19, 24, 20, 24], "timers": [4, 4, 4, 4, 4, 4, 4, 3, 3, 3, 4, 3, 3, 2, 2, 2, 4, 1, 3, 1], "rules": [[], ["own_exits", "pass_cards"], ["own_exits", "pass_cards", "passages", "elf_talk"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball", "cameras"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball", "cameras", "wired_items"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball", "cameras", "face_up"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball", "cameras", "no_pawn"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball", "cameras", "wired_items", "quiet_flips"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball", "cameras", "swapped_items"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball", "cameras", "no_teleports"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball", "cameras", "one_per_tile"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball", "cameras", "shifting"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball", "cameras", "two_malls"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball", "cameras", "lockdown"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball", "cameras", "swapped_items", "one_per_tile"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball", "cameras", "face_up", "no_teleports", "shifting"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball", "cameras", "no_pawn", "swapped_items", "two_malls", "wired_items"], ["own_exits", "pass_cards", "passages", "elf_talk", "crystal_ball", "cameras", "face_up", "shifting", "quiet_flips", "lockdown"], ["own_exits", "pass_cards", "passages", "crystal_ball", "cameras", "no_talk", "swapped_items", "shifting", "two_malls", "wired_items", "lockdown"]]}} as const;

export const SIGNS = {"  ": ["floor", null], "//": ["escalator", null], "><": ["timer", null], "()": ["ball", null], "oo": ["camera", null], "?y": ["explore", "yellow"], "?r": ["explore", "red"], "?b": ["explore", "blue"], "?g": ["explore", "green"], "@y": ["teleport", "yellow"], "@r": ["teleport", "red"], "@b": ["teleport", "blue"], "@g": ["teleport", "green"], "$y": ["item", "yellow"], "$r": ["item", "red"], "$b": ["item", "blue"], "$g": ["item", "green"], "Xy": ["exit", "yellow"], "Xr": ["exit", "red"], "Xb": ["exit", "blue"], "Xg": ["exit", "green"]} as const;

export const SHOP = "##" as const;

export const STROKES = {"way": " ", "wall": "|", "passage": ":"} as const;

export const EDGES = [[[0, 0], [0, 1]], [[0, 0], [1, 0]], [[0, 1], [0, 2]], [[0, 1], [1, 1]], [[0, 2], [0, 3]], [[0, 2], [1, 2]], [[0, 3], [1, 3]], [[1, 0], [1, 1]], [[1, 0], [2, 0]], [[1, 1], [1, 2]], [[1, 1], [2, 1]], [[1, 2], [1, 3]], [[1, 2], [2, 2]], [[1, 3], [2, 3]], [[2, 0], [2, 1]], [[2, 0], [3, 0]], [[2, 1], [2, 2]], [[2, 1], [3, 1]], [[2, 2], [2, 3]], [[2, 2], [3, 2]], [[2, 3], [3, 3]], [[3, 0], [3, 1]], [[3, 1], [3, 2]], [[3, 2], [3, 3]]] as const;

export const DOORS = {"N": [0, 2], "E": [2, 3], "S": [3, 1], "W": [1, 0]} as const;

export const MOST = {"tiles": 48, "scenarios": 100, "name": 60, "lesson": 240} as const;

export const LOW_SAND_MS = 30000 as const;

export const WALL = "#34244d" as const;

export const FLOOR = "#fbf3e1" as const;

export const LOOKS = {"yellow": {"hue": "#ffc81f", "deep": "#8a5f00", "pale": "#ffeaa3", "ink": "#432e00", "shape": "square", "item": "broadsword"}, "red": {"hue": "#e23b3b", "deep": "#96161c", "pale": "#ffcfc6", "ink": "#fff", "shape": "circle", "item": "battle-axe"}, "blue": {"hue": "#2d7be8", "deep": "#15469a", "pale": "#c6defd", "ink": "#fff", "shape": "diamond", "item": "round-potion"}, "green": {"hue": "#1f9e4e", "deep": "#0d5f2b", "pale": "#c3edc4", "ink": "#fff", "shape": "triangle", "item": "pocket-bow"}} as const;

export const SPACE_ICONS = {"explore": "magnifying-glass", "teleport": "vortex", "exit": "exit-door", "timer": "hourglass", "used": "hourglass", "ball": "crystal-ball", "ball_used": "crystal-ball", "camera": "cctv-camera", "camera_off": "cctv-camera"} as const;

export const POWER_ICONS = {"explore": "magnifying-glass", "teleport": "vortex", "escalator": "escalator"} as const;
