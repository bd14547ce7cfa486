/** A tile in the editor: how it looks, and how a stroke changes it. What makes it sound is Python's to say. */
import { DOORS, EDGES, SHOP, SIDES, SIGNS, type Sketch, STROKES, TILE_SIZE } from "../generated";
import { beyond, same } from "../geometry";
import type { Cell, Hero, Plan, Side, Square } from "../types";

type Sign = keyof typeof SIGNS;
export type Space = (typeof SIGNS)[Sign][0];

export const CELLS = Array.from(
  { length: TILE_SIZE ** 2 },
  (_, index): Cell => [Math.floor(index / TILE_SIZE), index % TILE_SIZE],
);
export const ENDS = EDGES.map((ends) => ends.map((end) => [...end]) as [Cell, Cell]);
export const doorPlace = (side: Side): Cell => [...DOORS[side]];

const placeOf = ([row, column]: Cell) => row * TILE_SIZE + column;
export const signAt = (sketch: Sketch, cell: Cell) => sketch.signs[placeOf(cell)];
/** Undefined for a shop. */
export const spaceOf = (sign: string) => SIGNS[sign as Sign] as readonly [Space, Hero | null] | undefined;
/** A space that has no colour takes none. */
export const signOf = (space: Space, colour: Hero) =>
  Object.entries(SIGNS).find(
    ([, [kind, hue]]) => kind === space && (hue ?? colour) === colour,
  )?.[0] as string;

export const FLOOR = signOf("floor", "red");
export const BLANK: Sketch = { signs: CELLS.map(() => FLOOR), strokes: STROKES.way.repeat(EDGES.length) };

/** The place in `ENDS` of the edge on one side of a cell, or -1 at the tile's border. */
export const edgeOn = (cell: Cell, side: Side) =>
  ENDS.findIndex((ends) => [cell, beyond(cell, side)].every((each) => ends.some((end) => same(end, each))));

/** Beside a shop there is always a wall. */
export const isBetweenFloors = (sketch: Sketch, edge: number) =>
  ENDS[edge]?.every((end) => signAt(sketch, end) !== SHOP) ?? false;
export const strokeAt = (sketch: Sketch, edge: number) =>
  isBetweenFloors(sketch, edge) ? sketch.strokes[edge] : STROKES.wall;

export const cellsWith = (sketch: Sketch, space: Space) =>
  CELLS.filter((cell) => spaceOf(signAt(sketch, cell))?.[0] === space);

export const withStroke = (sketch: Sketch, edge: number, stroke: string): Sketch => ({
  ...sketch,
  strokes: [...sketch.strokes].with(edge, stroke).join(""),
});

/** A shop that is taken away leaves open floor, and not the walls that stood around it. */
export function withSign(sketch: Sketch, cell: Cell, sign: string): Sketch {
  const edges = signAt(sketch, cell) === SHOP && sign !== SHOP ? SIDES.map((side) => edgeOn(cell, side)) : [];
  const strokes = [...sketch.strokes].map((stroke, edge) => (edges.includes(edge) ? STROKES.way : stroke));
  return { signs: sketch.signs.with(placeOf(cell), sign), strokes: strokes.join("") };
}

export function planOf(sketch: Sketch, number: number): Plan {
  const ends = cellsWith(sketch, "escalator");
  const cells = CELLS.flatMap((at): Square[] => {
    const [kind, colour = null] = spaceOf(signAt(sketch, at)) ?? [];
    if (!kind) return [];
    const open = SIDES.filter((side) => strokeAt(sketch, edgeOn(at, side)) === STROKES.way).join("");
    if (kind !== "escalator") return [{ at, open, kind, colour, escalator: null }];
    const escalator = ends.length === 2 ? ends[Number(same(ends[0], at))] : null;
    return [{ at, open, kind: "floor", colour, escalator }];
  });
  const doors = SIDES.flatMap((side) => {
    const square = cells.find(({ at }) => same(at, doorPlace(side)));
    return square?.kind === "explore" && square.colour ? { at: square.at, side, colour: square.colour } : [];
  });
  const tint = cells.find(({ kind }) => kind === "item")?.colour ?? null;
  const passages = ENDS.filter((_, edge) => strokeAt(sketch, edge) === STROKES.passage);
  return { cells, doors, passages, tiles: [{ number, at: [0, 0], start: false, tint }] };
}
