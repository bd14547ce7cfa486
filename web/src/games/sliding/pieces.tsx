/** Tiles, treasures and pawns, each drawn round 0, 0. A tile takes its game's colours from `useColours`. */
import icons from "@py/games/sliding/icons.txt?icons";
import treasures from "@py/games/sliding/treasures.json";
import { seatColour, seatShape } from "../../kit/art";
import { t } from "../../kit/i18n";
import { Drawing } from "./Drawing";
import { BRICKWORK, CORRIDORS, EDGE, FLAGSTONES, FLOORS, INK, PAINTS, WIZARD } from "./facts";

export { icons };
export type Hoard = keyof typeof treasures;

const stroke = ({ outline, colour, opacity, width }: (typeof BRICKWORK)[number] | typeof FLAGSTONES) => (
  <path
    d={outline}
    fill="none"
    stroke={colour}
    stroke-opacity={opacity}
    stroke-width={width}
    stroke-linecap="round"
  />
);

export function TileFace({ glyph, fixed }: { glyph: string; fixed?: boolean }) {
  return (
    <g class={fixed ? "tile fixed" : "tile"}>
      <rect class="tile-wall" x={-EDGE} y={-EDGE} width={2 * EDGE} height={2 * EDGE} rx="7" />
      {BRICKWORK.map(stroke)}
      <path class="tile-face" d={CORRIDORS[glyph]} />
      <path class="tile-floor" d={FLOORS[glyph]} />
      {stroke(FLAGSTONES)}
    </g>
  );
}

export const treasureName = (hoard: Hoard, treasure: number) =>
  t(`sliding.treasure.${treasures[hoard][treasure][0]}`);

export function Treasure({ hoard, treasure, size = 50 }: { hoard: Hoard; treasure: number; size?: number }) {
  return <Drawing name={treasures[hoard][treasure][0]} size={size * 1.15} />;
}

export function TreasureIcon({ hoard, treasure }: { hoard: Hoard; treasure: number }) {
  return (
    <svg class="treasure-icon" viewBox="-33 -33 66 66" role="img" aria-label={treasureName(hoard, treasure)}>
      <Treasure hoard={hoard} treasure={treasure} />
    </svg>
  );
}

export interface Livery {
  colour: string;
  shape: string;
}
export const seatLivery = (seat: number): Livery => ({ colour: seatColour(seat), shape: seatShape(seat) });

/** A wizard in a pointed hat. */
export function Pawn({ colour, shape }: Livery) {
  const { body, hat, eyes } = WIZARD;
  return (
    <g stroke-linejoin="round">
      <ellipse cy="33" rx="24" ry="8" fill="rgb(0 0 0 / 0.4)" />
      <g fill="none" stroke="#fff" stroke-width="8">
        <path d={body + hat} />
        <circle cy="-7" r="11" />
      </g>
      <g stroke={INK} stroke-width="2">
        <path d={body} fill={colour} />
        <circle cy="-7" r="11" fill={PAINTS.skin} />
        <path d={hat} fill={colour} />
      </g>
      <path d={eyes} stroke={INK} stroke-width="3" stroke-linecap="round" />
      <path d={shape} fill="#fff" transform="translate(0 19) scale(0.9)" />
    </g>
  );
}

export function PawnIcon({ size, ...livery }: Livery & { size?: number }) {
  return (
    <svg viewBox="-44 -50 88 92" width={size} height={size} aria-hidden="true">
      <Pawn {...livery} />
    </svg>
  );
}

export function HomeMark({ colour, shape }: Livery) {
  return (
    <>
      <circle cy="3" r="22" fill={colour} stroke="#fff" stroke-width="3" />
      <path d={shape} fill="#fff" transform="translate(0 3) scale(1.3)" />
    </>
  );
}

/** Marks what the player is after. */
export const Ring = () => (
  <>
    <circle class="wanted-edge" r="39" />
    <circle class="wanted" r="39" />
  </>
);
