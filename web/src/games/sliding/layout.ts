/** Where things are drawn. A previewed slide is only geometry: the server says where one can walk after it. */
import { SIDES } from "./facts";
import { type Cell, type MazeView, type Side, type Slide, sameCell, spareOf } from "./view";

export const UNIT = 100;

export type Point = [x: number, y: number];
export const centre = ([row, column]: Cell): Point => [(column + 0.5) * UNIT, (row + 0.5) * UNIT];
export const steps = (one: Cell, other: Cell) => Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]);

/** The cell at one end of a line, or `beyond` cells outside the board from there. */
export function gateCell(side: Side, line: number, size: number, beyond = 0): Cell {
  const along = side === "north" || side === "west" ? -beyond : size - 1 + beyond;
  return side === "north" || side === "south" ? [along, line] : [line, along];
}

/** The cell just outside the board from one on its edge. */
export function outside([row, column]: Cell, size: number): Cell {
  if (row === 0 || row === size - 1) return [row ? size : -1, column];
  return [row, column ? size : -1];
}

function between(from: Cell, to: Cell): Cell[] {
  const [down, across] = [Math.sign(to[0] - from[0]), Math.sign(to[1] - from[1])];
  return Array.from({ length: steps(from, to) + 1 }, (_, n) => [from[0] + n * down, from[1] + n * across]);
}

/** The cells that a slide moves, in the direction in which they move. */
export function runOf(slide: Slide, size: number): Cell[] {
  if (slide.type === "push") return between(slide.from, slide.lift);
  const facing = SIDES[(SIDES.indexOf(slide.side) + 2) % 4];
  return between(gateCell(slide.side, slide.line, size), gateCell(facing, slide.line, size));
}

export interface LaidTile {
  id: number;
  glyph: string;
  /** Null for the spare. */
  cell: Cell | null;
}

export interface Layout {
  size: number;
  /** In the order of their ids. */
  tiles: LaidTile[];
  /** Where something that rides the tiles ends up. */
  carry(cell: Cell): Cell;
}

export function layoutOf(view: MazeView, slide: Slide | null): Layout {
  const size = view.board.length;
  const run = slide ? runOf(slide, size) : [];
  const carry = (cell: Cell) => {
    const index = run.findIndex((other) => sameCell(other, cell));
    return index < 0 ? cell : run[(index + 1) % run.length];
  };
  const tiles = view.tile_ids.map((id, place): LaidTile => {
    const cell: Cell = [Math.floor(place / size), place % size];
    if (cell[0] === size)
      return slide?.type === "shift"
        ? { id, glyph: slide.tile, cell: run[0] }
        : { id, glyph: spareOf(view) ?? "", cell: null };
    const fallsOff = slide?.type === "shift" && sameCell(cell, run[size - 1]);
    return { id, glyph: view.board[cell[0]][cell[1]], cell: fallsOff ? null : carry(cell) };
  });
  return { size, tiles: tiles.sort((one, other) => one.id - other.id), carry };
}
