/** Small pictures that every game shares. */

interface GlyphProps {
  /** Path data on a 512 grid. */
  d: string;
  size: number;
  x?: number;
  y?: number;
  fill?: string;
  /** A line round the shape, for a busy background. */
  outline?: string;
}

/** An icon inside an SVG, centred on x, y. */
export function Glyph({ d, size, x = 0, y = 0, fill = "currentColor", outline }: GlyphProps) {
  return (
    <path
      d={d}
      transform={`translate(${x - size / 2} ${y - size / 2}) scale(${size / 512})`}
      fill={fill}
      stroke={outline}
      stroke-width={outline && 44}
      stroke-linejoin="round"
      paint-order="stroke"
    />
  );
}

/** An icon in running HTML. Without a `label` it is decoration. */
export function Icon({ d, size = "1.5em", label }: { d: string; size?: number | string; label?: string }) {
  return (
    <svg viewBox="0 0 512 512" width={size} height={size} role="img" aria-label={label} aria-hidden={!label}>
      <path d={d} fill="currentColor" />
    </svg>
  );
}

/** Shapes about 20 across, centred on 0, 0, so that no colour stands alone. */
export const SHAPES = {
  circle: "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0",
  square: "M-7-7h14v14h-14z",
  triangle: "M0-9.500 9.500 7h-19z",
  diamond: "M0-10 9 0 0 10-9 0z",
  star: "M0-10 3-3.500 10-3 4.600 2 6.200 9 0 5.300-6.200 9-4.600 2-10-3-3-3.500z",
  moon: "M3-9a9.300 9.300 0 1 0 6 13A8 8 0 0 1 3-9",
  cross: "M-3-9h6v6h6v6h-6v6h-6v-6h-6v-6h6z",
  heart: "M0 9C-16-2-6-14 0-5 6-14 16-2 0 9",
  hexagon: "M0-9.500 8.200-4.700v9.400L0 9.500l-8.200-4.800v-9.400z",
  drop: "M0-10C12 3 6 9 0 9S-12 3 0-10",
  bolt: "M3-10-7 2h6l-2 8L7-2H1z",
  bowtie: "M-9-8 0-2l9-6V8L0 2l-9 6z",
};

/** White reads on each of these. */
const SEAT_COLOURS = [
  ...["#c9302c", "#1f66c9", "#1d7d42", "#8140b8", "#a85a00", "#0b7a85"],
  ...["#bd2c7d", "#5d6b12", "#4a4fb5", "#7a5235", "#52616e", "#8f1f3f"],
];
export const seatColour = (seat: number) => SEAT_COLOURS[seat % 12];
export const seatShape = (seat: number) => Object.values(SHAPES)[seat % 12];

/** The colour and shape of a seat, to stand beside its name. */
export function SeatBadge({ seat, size = 28 }: { seat: number; size?: number | string }) {
  return (
    <svg viewBox="-16 -16 32 32" width={size} height={size} aria-hidden="true" style={{ flex: "none" }}>
      <circle r="15" fill={seatColour(seat)} stroke="rgb(255 255 255 / 0.7)" stroke-width="1.500" />
      <path d={seatShape(seat)} fill="#fff" transform="scale(0.85)" />
    </svg>
  );
}
