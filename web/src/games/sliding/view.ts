/** The views and actions of the sliding games, as docs/games/labyrinth.md describes them. */
import type { Table } from "../types";

export type Cell = [row: number, column: number];
export type Side = "north" | "east" | "south" | "west";

export interface Shift {
  type: "shift";
  side: Side;
  line: number;
  tile: string;
}

export interface Push {
  type: "push";
  lift: Cell;
  from: Cell;
}

export type Slide = Shift | Push;
export type Act =
  | Slide
  | { type: "move" | "jump"; to: Cell }
  | { type: "scare"; goblin: string }
  | { type: "end" | "pass" | "cancel_roll" | "cancel_event" };

export interface Route {
  type: "move" | "jump";
  path: Cell[];
}

export interface MazeView {
  board: string[];
  spare?: string;
  tile_ids: number[];
  pawns: Cell[];
  homes: Cell[];
  wanted: Cell[];
  routes: Route[];
  turn: number;
  turns: number;
  has_moved?: boolean;
}

export interface RaceView extends MazeView {
  phase: "slide" | "move" | null;
  cards: number[];
  left: number[];
  found: number[][];
  finished: number[];
  hands: number[][] | null;
  treasures?: (number | null)[];
  blocked?: { side: Side; line: number } | null;
  puzzle?: { par: number } | null;
}

export type MazeTable = Table<MazeView, Act>;
export type RaceTable = Table<RaceView, Act>;

export const sameCell = (one?: Cell | null, other?: Cell | null) =>
  !!one && !!other && one[0] === other[0] && one[1] === other[1];
export const isSlide = (action: { type: string }): action is Slide =>
  action.type === "shift" || action.type === "push";
export const endOf = (path: Cell[]) => path[path.length - 1];
