/** Tiles, treasures and pawns, each drawn round 0, 0. Their colours come from the game's style sheet. */
import icons from "@py/games/sliding/icons.txt?icons";
import treasures from "@py/games/sliding/treasures.json";
import { seatColour, seatShape } from "../../kit/art";
import { t } from "../../kit/i18n";
import { Drawing, INK } from "./Drawing";
import { OPENINGS } from "./layout";

export { INK, icons };
export type Hoard = keyof typeof treasures;
const HALF = 25;
const EDGE = 49.5;

/** The outline of a tile's corridor, with the walls that face the viewer ending at `top`. */
function corridor(sides: number, top: number) {
  const [north, east, south, west] = [1, 2, 4, 8].map((side) => sides & side);
  return [
    `M${-HALF} ${top}`,
    north ? `V${-EDGE}H${HALF}V${top}` : `H${HALF}`,
    east ? `H${EDGE}V${HALF}H${HALF}` : `V${HALF}`,
    south ? `V${EDGE}H${-HALF}V${HALF}` : `H${-HALF}`,
    west ? `H${-EDGE}V${top}z` : "z",
  ].join("");
}

const MORTAR =
  "M-49-37h98M-49-12h98M-49 12h98M-49 37h98M-12-49v12M25-49v12M-32-37v12M6-37v12M37-37v12M-37-12v24M37-12v24M-20 25v12M18 25v12M-34 37v12M0 37v12M33 37v12";
const FLAGSTONES = "M-19-9h12M5 17h13M8-4h9M-17 13h7";

export function TileFace({ glyph, fixed }: { glyph: string; fixed?: boolean }) {
  const sides = OPENINGS[glyph];
  return (
    <g class={fixed ? "tile fixed" : "tile"}>
      <rect class="tile-wall" x={-EDGE} y={-EDGE} width={2 * EDGE} height={2 * EDGE} rx="7" />
      <path class="tile-mortar" d={MORTAR} />
      <path class="tile-shine" d="M-46 42v-85q0-3 3-3h85" />
      <path class="tile-face" d={corridor(sides, -HALF)} />
      <path class="tile-floor" d={corridor(sides, 8 - HALF)} />
      <path class="tile-flags" d={FLAGSTONES} />
    </g>
  );
}

/** The corridor alone, to light a tile that can be walked to. */
export const floorOf = (glyph: string) => corridor(OPENINGS[glyph], 8 - HALF);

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
  const body = "M-20 30q-1-22 12-31h16q13 9 12 31q-20 10-40 0z";
  const hat = "M-21-15q21 8 42 0l-10-6Q8-36 9-47Q-6-40-11-21z";
  return (
    <g stroke-linejoin="round">
      <ellipse cy="33" rx="24" ry="8" fill="rgb(0 0 0 / 0.4)" />
      <g fill="none" stroke="#fff" stroke-width="8">
        <path d={body + hat} />
        <circle cy="-7" r="11" />
      </g>
      <g stroke={INK} stroke-width="2">
        <path d={body} fill={colour} />
        <circle cy="-7" r="11" fill="#f7d3ad" />
        <path d={hat} fill={colour} />
      </g>
      <path d="M-4-6v1M4-6v1" stroke={INK} stroke-width="3" stroke-linecap="round" />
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
