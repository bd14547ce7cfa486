/** Where things stand on a board that is 1000 across, centred on 0, 0. */
export const LANDS = ["desert", "cave", "wasteland", "forest"];
export const RING = 240;
export const LOOP = 160;
/** How far round its loop a homeland's nearest spaces lie from the gate, to keep clear of the ring. */
const GAP = 58;

export type Point = [x: number, y: number];

export function polar(radius: number, degrees: number, [x, y]: Point = [0, 0]): Point {
  const angle = (degrees * Math.PI) / 180;
  return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
}

export const at = ([x, y]: Point) => `translate(${x} ${y})`;
export const bearing = (land: number) => 225 + 90 * land;
export const centreOf = (land: number) => polar(RING + LOOP, bearing(land));
const homelandOf = (space: number) => Math.floor(space < 16 ? space / 4 : (space - 16) / 8);
export const landOf = (space: number) => LANDS[homelandOf(space)];

/** The ring runs clockwise and each loop the other way, so that a lap is a figure of eight. */
export const loopAngle = (land: number, place: number) =>
  bearing(land) + 180 - GAP - (place * (360 - 2 * GAP)) / 7;

export function pointOf(space: number): Point {
  if (space < 16) return polar(RING, bearing(0) + 22.5 * space);
  const land = homelandOf(space);
  return polar(LOOP, loopAngle(land, (space + 3) % 8), centreOf(land));
}

export const rowOf = (slot: number) => Math.floor(slot / 3) + 1;
export const columnOf = (slot: number) => (slot === 19 ? 3 : (slot % 3) + 1);
