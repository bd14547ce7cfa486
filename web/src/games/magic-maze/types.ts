/** The view and the actions, as `games/magic_maze/view.py` and `inputs.py` make them. */
import type { HeldSeat, Table } from "../types";

export const HEROES = ["yellow", "red", "blue", "green"] as const;
export type Hero = (typeof HEROES)[number];
export type Cell = [number, number];
export type Side = "N" | "E" | "S" | "W";
export type Direction = "north" | "east" | "south" | "west";
/** One of the seven actions, as a card names it. */
export type Power = Direction | "explore" | "teleport" | "escalator";

export interface Square {
  at: Cell;
  open: string;
  kind: string;
  colour: Hero | null;
  escalator: Cell | null;
}

export interface Door {
  at: Cell;
  side: Side;
  colour: Hero;
}

export interface Plan {
  cells: Square[];
  tiles: { number: number; at: Cell; start: boolean; tint: Hero | null }[];
  doors: Door[];
  passages: [Cell, Cell][];
}

export interface Flip {
  at_ms: number;
  before_ms: number;
  after_ms: number;
}

export interface View extends Plan {
  scenario: number;
  rules: string[];
  heroes: Record<Hero, Cell | null>;
  cards: Power[][];
  face_down: number;
  tiles_left: number;
  next_tile: Plan | null;
  teleports: Cell[];
  timers_barred: boolean;
  stolen: boolean;
  may_talk: boolean;
  pawn: number | null;
  nudge: { by: number; at_ms: number } | null;
  sand_ms: number;
  glass_ms: number;
  refills: number;
  clock_ms: number;
  flips: Flip[];
  found_at_ms: number | null;
  stolen_at_ms: number | null;
  stalled_ms: number;
  actions: number[];
}

export interface Travel {
  type: "move" | "teleport" | "escalator";
  hero: Hero;
  from: Cell;
  to: Cell;
}
export type Explore =
  { type: "explore"; hero: Hero; from: Cell } | { type: "scry"; hero: Hero; from: Cell; door: Cell };
export type HeroAct = Travel | Explore;
export type Act = HeroAct | { type: "turn_card" };

export type Heist = Table<View, Act>;
export type Seat = HeldSeat<View, Act>;
export type Places = View["heroes"];
