/** The constants that the three games share. Python gives them once, with the classic game's. */
import * as given from "../labyrinth/generated";
import type { Side } from "./view";

export {
  BRICKWORK,
  EDGE,
  FLAGSTONES,
  GATES,
  INK,
  PAINTS,
  SIDES,
  SIZE,
  SPARE,
  WIZARD,
} from "../labyrinth/generated";

// A view's tiles are plain strings and numbers.
export const OPENINGS: Record<string, readonly Side[]> = given.OPENINGS;
export const TURNED: Record<string, string> = given.TURNED;
export const CORRIDORS: Record<string, string> = given.CORRIDORS;
export const FLOORS: Record<string, string> = given.FLOORS;
export const FIXED_TILES: readonly number[] = given.FIXED_TILES;
