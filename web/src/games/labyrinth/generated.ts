/* Written by scripts/page_types.py from the Python package. Do not edit. */

export interface ClassicView {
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
  spare: string;
  treasures: Array<number | null>;
  blocked: LineEnd | null;
}

export interface Route {
  type: "jump" | "move";
  path: Array<[number, number]>;
}

export interface Puzzle {
  par: number;
}

export interface LineEnd {
  side: "east" | "north" | "south" | "west";
  line: number;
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

export interface Found {
  key: "found";
  values: { seat: number; treasure: number; };
}

export interface Finished {
  key: "finished";
  values: { seat: number; };
}

export interface Outlook {
  routes: Array<Route>;
}

export interface MissedTurn {
  seat: number;
  actions: Array<Shift | Push | Move>;
  path: Array<[number, number]>;
  position: Record<string, unknown> | null;
}

export interface Made {
  draft: Draft;
  code: string;
  position: Record<string, unknown>;
  options: Record<string, unknown>;
}

export interface Draft {
  tiles: string;
  pawn: number;
  goal: number;
  blocked: number | null;
  edge_only: boolean;
  title: string;
}

export interface Verdict {
  fault: "on_home" | "under_pawn" | null;
  turns: number | null;
  none_within: number;
}

export type View = ClassicView;

export type Act = Shift | Move;

export type Signal = never;

export type GameEvent = Slid | Moved | Found | Finished;

export const SIDES = ["north", "east", "south", "west"] as const;

export const OPENINGS = {"│": ["north", "south"], "─": ["east", "west"], "┌": ["east", "south"], "┐": ["south", "west"], "└": ["north", "east"], "┘": ["north", "west"], "├": ["north", "east", "south"], "┤": ["north", "south", "west"], "┬": ["east", "south", "west"], "┴": ["north", "east", "west"], "┼": ["north", "east", "south", "west"]} as const;

export const TURNED = {"│": "─", "─": "│", "┌": "┐", "┐": "┘", "└": "┌", "┘": "└", "├": "┬", "┤": "┴", "┬": "┤", "┴": "├", "┼": "┼"} as const;

export const SIZE = 7 as const;

export const SPARE = 49 as const;

export const FIXED_TILES = [0, 2, 4, 6, 14, 16, 18, 20, 28, 30, 32, 34, 42, 44, 46, 48] as const;

export const GATES = [{"side": "north", "line": 1}, {"side": "north", "line": 3}, {"side": "north", "line": 5}, {"side": "east", "line": 1}, {"side": "east", "line": 3}, {"side": "east", "line": 5}, {"side": "south", "line": 1}, {"side": "south", "line": 3}, {"side": "south", "line": 5}, {"side": "west", "line": 1}, {"side": "west", "line": 3}, {"side": "west", "line": 5}] as const;

export const LOOK = {"frame": "#24386b", "frame_edge": "#c99b3f", "wall": "#a5573a", "fixed_wall": "#7d4a3e", "wall_face": "#4d2417", "floor": "#f1e2c0"} as const;

export const INK = "#24160c" as const;

export const PAINTS = {"well": "#140e0b", "rim": "#fffaf0", "skin": "#f7d3ad"} as const;

export const EDGE = 49.5 as const;

export const BRICKWORK = [{"outline": "M-49-37h98M-49-12h98M-49 12h98M-49 37h98M-12-49v12M25-49v12M-32-37v12M6-37v12M37-37v12M-37-12v24M37-12v24M-20 25v12M18 25v12M-34 37v12M0 37v12M33 37v12", "colour": "#000000", "opacity": 0.2, "width": 1.6}, {"outline": "M-46 42v-85q0-3 3-3h85", "colour": "#ffffff", "opacity": 0.2, "width": 3}] as const;

export const FLAGSTONES = {"outline": "M-19-9h12M5 17h13M8-4h9M-17 13h7", "colour": "#5a370a", "opacity": 0.16, "width": 3} as const;

export const CORRIDORS = {"│": "M-25 -25V-49.5H25V-25V25V49.5H-25V25z", "─": "M-25 -25H25H49.5V25H25H-25H-49.5V-25z", "┌": "M-25 -25H25H49.5V25H25V49.5H-25V25z", "┐": "M-25 -25H25V25V49.5H-25V25H-49.5V-25z", "└": "M-25 -25V-49.5H25V-25H49.5V25H25H-25z", "┘": "M-25 -25V-49.5H25V-25V25H-25H-49.5V-25z", "├": "M-25 -25V-49.5H25V-25H49.5V25H25V49.5H-25V25z", "┤": "M-25 -25V-49.5H25V-25V25V49.5H-25V25H-49.5V-25z", "┬": "M-25 -25H25H49.5V25H25V49.5H-25V25H-49.5V-25z", "┴": "M-25 -25V-49.5H25V-25H49.5V25H25H-25H-49.5V-25z", "┼": "M-25 -25V-49.5H25V-25H49.5V25H25V49.5H-25V25H-49.5V-25z"} as const;

export const FLOORS = {"│": "M-25 -17V-49.5H25V-17V25V49.5H-25V25z", "─": "M-25 -17H25H49.5V25H25H-25H-49.5V-17z", "┌": "M-25 -17H25H49.5V25H25V49.5H-25V25z", "┐": "M-25 -17H25V25V49.5H-25V25H-49.5V-17z", "└": "M-25 -17V-49.5H25V-17H49.5V25H25H-25z", "┘": "M-25 -17V-49.5H25V-17V25H-25H-49.5V-17z", "├": "M-25 -17V-49.5H25V-17H49.5V25H25V49.5H-25V25z", "┤": "M-25 -17V-49.5H25V-17V25V49.5H-25V25H-49.5V-17z", "┬": "M-25 -17H25H49.5V25H25V49.5H-25V25H-49.5V-17z", "┴": "M-25 -17V-49.5H25V-17H49.5V25H25H-25H-49.5V-17z", "┼": "M-25 -17V-49.5H25V-17H49.5V25H25V49.5H-25V25H-49.5V-17z"} as const;

export const WIZARD = {"body": "M-20 30q-1-22 12-31h16q13 9 12 31q-20 10-40 0z", "hat": "M-21-15q21 8 42 0l-10-6Q8-36 9-47Q-6-40-11-21z", "eyes": "M-4-6v1M4-6v1"} as const;

export const DECK = 24 as const;

export const TITLE_LENGTH = 40 as const;
