/** From cells to drawing units. North is up for everyone. */
import { DIRECTION, SIDES, STEP, TILE_SIZE } from "./generated";
import type { Cell, Door, HeroAct, Power, Side } from "./types";

export const UNIT = 48;
export const TILE = TILE_SIZE * UNIT;

export interface Point {
  x: number;
  y: number;
}
export interface Box extends Point {
  width: number;
  height: number;
}

export const same = (a: Cell | null, b: Cell | null) => !!a && !!b && a[0] === b[0] && a[1] === b[1];
export const beyond = (cell: Cell, side: Side): Cell => [cell[0] + STEP[side][0], cell[1] + STEP[side][1]];
export const centre = ([row, column]: Cell): Point => ({ x: (column + 0.5) * UNIT, y: (row + 0.5) * UNIT });
export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
export const span = (a: Cell, b: Cell) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
export const translate = ({ x, y }: Point) => `translate(${x} ${y})`;
export const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));
export const doorstep = (door: Door) => beyond(door.at, door.side);

export const isDirection = (power: Power) => SIDES.some((side) => DIRECTION[side] === power);

export function powerOf(action: HeroAct): Power {
  if (action.type === "scry") return "explore";
  if (action.type !== "move") return action.type;
  const [down, right] = [action.to[0] - action.from[0], action.to[1] - action.from[1]];
  return down < 0 ? "north" : down > 0 ? "south" : right < 0 ? "west" : "east";
}

/** Whether a cell lies on the straight line between two others, ends included. */
export const between = (from: Cell, cell: Cell, to: Cell) =>
  span(from, cell) + span(cell, to) === span(from, to);

/** The tiles, with a margin in cells for what is drawn outside their doors. */
export function bounds(plan: { tiles: { at: Cell }[] }, margin = 1): Box {
  const rows = plan.tiles.map((tile) => tile.at[0]);
  const columns = plan.tiles.map((tile) => tile.at[1]);
  const [top, left] = [Math.min(...rows), Math.min(...columns)];
  return {
    x: (left - margin) * UNIT,
    y: (top - margin) * UNIT,
    width: (Math.max(...columns) - left + TILE_SIZE + 2 * margin) * UNIT,
    height: (Math.max(...rows) - top + TILE_SIZE + 2 * margin) * UNIT,
  };
}

export const viewBox = ({ x, y, width, height }: Box) => `${x} ${y} ${width} ${height}`;
