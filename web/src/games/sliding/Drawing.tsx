/** The treasures and goblins, from the file that Python's pictures and printed sets draw too. */
import drawings from "@py/games/sliding/drawings.json";
import { INK, PAINTS } from "./facts";

/** Without a width it is a shape with an inked edge; with 0, a patch; with more, a line. */
type Layer = [colour: string, outline: string, width?: number];

/** Centred on 0, 0, with a pale rim that lifts it off the bricks. */
export function Drawing({ name, size }: { name: string; size: number }) {
  const layers = (drawings as unknown as Record<string, Layer[]>)[name];
  return (
    <g transform={`scale(${size / 100})`} fill="none" stroke-linejoin="round" stroke-linecap="round">
      <path d={layers.map(([, outline]) => outline).join("")} stroke={PAINTS.rim} stroke-width="17" />
      {layers.map(([colour, outline, width], index) => (
        <path
          key={index}
          d={outline}
          fill={width ? undefined : colour}
          stroke={width ? colour : INK}
          stroke-width={width ?? 4}
        />
      ))}
    </g>
  );
}
