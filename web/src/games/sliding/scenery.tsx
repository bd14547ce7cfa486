/** Parts of the three endings' pictures, which are 300 by 100. */
import type { ComponentChildren } from "preact";
import { type Hoard, type Livery, Pawn, Treasure } from "./pieces";

interface PlaceProps {
  x: number;
  y: number;
  scale?: number;
  turn?: number;
  children: ComponentChildren;
}

export const Place = ({ x, y, scale = 1, turn = 0, children }: PlaceProps) => (
  <g transform={`translate(${x} ${y}) rotate(${turn}) scale(${scale})`}>{children}</g>
);

export const Backdrop = ({ children }: { children: ComponentChildren }) => (
  <svg viewBox="0 0 300 100" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    {children}
  </svg>
);

/** Wizards side by side, centred on `x`. */
export function Party({
  liveries,
  x,
  y,
  scale,
}: {
  liveries: Livery[];
  x: number;
  y: number;
  scale: number;
}) {
  return (
    <>
      {liveries.map((livery, index) => (
        <Place
          key={livery.colour}
          x={x + (index - (liveries.length - 1) / 2) * 48 * scale}
          y={y}
          scale={scale}
        >
          <Pawn {...livery} />
        </Place>
      ))}
    </>
  );
}

interface SpoilsProps {
  hoard: Hoard;
  treasures: number[];
  /** The room that they leave on each side of the middle. */
  gap: number;
}

/** Treasures heaped to the left and the right, the first ones nearest the middle. */
export function Spoils({ hoard, treasures, gap }: SpoilsProps) {
  const isFew = treasures.length <= 6;
  const places = treasures.map((treasure, index) => {
    const [side, rank] = [index % 2 ? 1 : -1, Math.floor(index / 2)];
    const x = 150 + side * (gap + rank * (isFew ? 30 : 11.5));
    return { treasure, x, y: isFew ? 64 : rank % 2 ? 52 : 70, turn: ((index * 7) % 5) * 6 - 12 };
  });
  return (
    <>
      {places
        .sort((one, other) => one.y - other.y)
        .map(({ treasure, ...place }) => (
          <Place key={treasure} {...place}>
            <Treasure hoard={hoard} treasure={treasure} size={isFew ? 25 : 19} />
          </Place>
        ))}
    </>
  );
}
