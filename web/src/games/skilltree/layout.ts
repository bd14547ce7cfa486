/** Where things stand on a board that is 1000 across, centred on 0, 0. */
import { SPACES } from "./generated";

export type Point = readonly [x: number, y: number];

export function polar(radius: number, degrees: number, [x, y]: Point = [0, 0]): Point {
  const angle = (degrees * Math.PI) / 180;
  return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
}

export const at = ([x, y]: Point) => `translate(${x} ${y})`;
export const landOf = (space: number) => SPACES[space].land;
export const pointOf = (space: number): Point => SPACES[space].point;
