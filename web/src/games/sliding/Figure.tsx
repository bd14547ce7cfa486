import type { ComponentChildren } from "preact";
import { FLOORS } from "./facts";
import { UNIT } from "./layout";
import { useColours } from "./look";
import { at } from "./motion";
import { TileFace } from "./pieces";
import type { Cell } from "./view";

interface Props {
  /** A space leaves a gap. */
  rows: string[];
  lit?: Cell[];
  things?: [Cell, ComponentChildren][];
}

/** A few tiles as a picture for the rules. The text beside it says all that it shows. */
export function Figure({ rows, lit = [], things = [] }: Props) {
  return (
    <figure class="maze-figure" style={useColours()}>
      <svg viewBox={`-12 -12 ${rows[0].length * UNIT + 24} ${rows.length * UNIT + 24}`} aria-hidden="true">
        <rect
          class="maze-frame"
          x="-9"
          y="-9"
          width={rows[0].length * UNIT + 18}
          height={rows.length * UNIT + 18}
          rx="16"
        />
        {rows.map((glyphs, row) =>
          [...glyphs].map(
            (glyph, column) =>
              glyph !== " " && (
                <g key={`${row},${column}`} style={{ transform: at([row, column]) }}>
                  <TileFace glyph={glyph} />
                  {lit.some(([r, c]) => r === row && c === column) && (
                    <path class="lit move" d={FLOORS[glyph]} />
                  )}
                </g>
              ),
          ),
        )}
        {things.map(([cell, thing], index) => (
          <g key={index} style={{ transform: at(cell) }}>
            {thing}
          </g>
        ))}
      </svg>
    </figure>
  );
}

export const Arrow = ({ turn = 0 }: { turn?: number }) => (
  <path class="gate-arrow" d="M20 0-12 24v-48z" transform={`rotate(${turn})`} />
);
