/* Written by scripts/page_types.py from the Python package. Do not edit. */

export interface TravelView {
  board: Array<string>;
  tile_ids: Array<number>;
  pawns: Array<[number, number]>;
  homes: Array<[number, number]>;
  turn: number;
  turns: number;
  seat: number | null;
  wanted: Array<[number, number]>;
  routes: Array<Route>;
  phase: "move" | "slide" | null;
  left: Array<number>;
  found: Array<Array<number>>;
  finished: Array<number>;
  cards: Array<number>;
  hands: Array<Array<number>> | null;
  puzzle: Puzzle | null;
  edge_only: boolean;
}

export interface Route {
  type: "jump" | "move";
  path: Array<[number, number]>;
}

export interface Puzzle {
  par: number;
}

export interface Push {
  type: "push";
  lift: [number, number];
  from: [number, number];
}

export interface Move {
  type: "move";
  to: [number, number];
}

export interface Slid {
  key: "slid";
  values: { seat: number; action: Shift | Push; };
}

export interface Shift {
  type: "shift";
  side: "east" | "north" | "south" | "west";
  line: number;
  tile: string;
}

export interface Moved {
  key: "moved";
  values: { seat: number; path: Array<[number, number]>; };
}

export interface Found {
  key: "found";
  values: { seat: number; treasure: number; };
}

export interface Finished {
  key: "finished";
  values: { seat: number; };
}

export type View = TravelView;

export type Act = Push | Move;

export type Signal = never;

export type GameEvent = Slid | Moved | Found | Finished;

export const SIZE = 5 as const;

export const KEY_TILE = "┼" as const;

export const TREASURE_PLACES = [{"side": "north", "line": 0}, {"side": "north", "line": 1}, {"side": "north", "line": 3}, {"side": "north", "line": 4}, {"side": "east", "line": 0}, {"side": "east", "line": 1}, {"side": "east", "line": 3}, {"side": "east", "line": 4}, {"side": "south", "line": 4}, {"side": "south", "line": 3}, {"side": "south", "line": 1}, {"side": "south", "line": 0}, {"side": "west", "line": 4}, {"side": "west", "line": 3}, {"side": "west", "line": 1}, {"side": "west", "line": 0}] as const;

export const DOOR_PLACES = [{"side": "north", "line": 2}, {"side": "east", "line": 2}, {"side": "south", "line": 2}, {"side": "west", "line": 2}] as const;

export const LOOK = {"frame": "#0e5a66", "frame_edge": "#e6cf94", "wall": "#3fa3a8", "fixed_wall": "#3fa3a8", "wall_face": "#17565c", "floor": "#faeecb"} as const;

export const DOOR = {"arch": "M-27 33V-7a27 27 0 0 1 54 0v40z", "planks": "M-9-32v65M9-32v65", "light": "#fff3c4", "stone": "#b9a77c", "wood": "#8a5a2e", "grain": "#5c3817"} as const;

export const HAND = 4 as const;

export const DECK = 16 as const;
