/** Small pictures that every game shares. */
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { SEAT_COLOURS, SHAPES } from "./generated";

export { SHAPES };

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

/** The colour of each seat at the table on this page. Each colour has its shape. */
const picked = signal<number[]>([]);

export function useSeatColours(colours: number[]) {
  useLayoutEffect(() => {
    picked.value = colours;
    return () => {
      picked.value = [];
    };
  }, [colours.join()]);
}

const colourOf = (seat: number) => picked.value[seat] ?? seat % 12;
export const shapeOf = (colour: number) => Object.values(SHAPES)[colour];
export const seatColour = (seat: number) => SEAT_COLOURS[colourOf(seat)];
export const seatShape = (seat: number) => shapeOf(colourOf(seat));

/** The colour and shape of a seat, to stand beside its name. */
export const SeatBadge = ({ seat, size = 28 }: { seat: number; size?: number | string }) => (
  <ColourBadge colour={colourOf(seat)} size={size} />
);

export function ColourBadge({ colour, size }: { colour: number; size: number | string }) {
  return (
    <svg viewBox="-16 -16 32 32" width={size} height={size} aria-hidden="true" style={{ flex: "none" }}>
      <circle r="15" fill={SEAT_COLOURS[colour]} stroke="rgb(255 255 255 / 0.7)" stroke-width="1.500" />
      <path d={shapeOf(colour)} fill="#fff" transform="scale(0.85)" />
    </svg>
  );
}
