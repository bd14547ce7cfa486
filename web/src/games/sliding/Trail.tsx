/** A turn drawn over the tiles: the line that slides, and the way to walk. */
import { centre, outside, runOf, steps, UNIT } from "./layout";
import type { Cell, Slide } from "./view";

/** A step between cells that are not neighbours goes out by one door and in by another. */
function lineAlong(path: Cell[], size: number): string {
  const strokes = path.map((cell, index) => {
    if (!index) return `M${centre(cell)}`;
    if (steps(path[index - 1], cell) === 1) return `L${centre(cell)}`;
    return `L${centre(outside(path[index - 1], size))}M${centre(outside(cell, size))}L${centre(cell)}`;
  });
  return strokes.join("");
}

export function Trail({ path, size, past }: { path: Cell[]; size: number; past?: boolean }) {
  const line = lineAlong(path, size);
  return (
    <g class={past ? "trail past" : "trail"}>
      <path class="trail-edge" d={line} />
      <path d={line} />
    </g>
  );
}

/** Outlines the tiles that a slide has moved, with an arrow where it pushed them. */
export function SlidLine({ slide, size }: { slide: Slide; size: number }) {
  const run = runOf(slide, size).map(centre);
  const [[x, y], [endX, endY]] = [run[0], run[run.length - 1]];
  const degrees = (Math.atan2(endY - y, endX - x) * 180) / Math.PI;
  const outline = { x: -UNIT / 2, y: -UNIT / 2, width: run.length * UNIT, height: UNIT, rx: 10 };
  return (
    <g class="slid-line" transform={`translate(${x} ${y}) rotate(${degrees})`}>
      <rect class="trail-edge" {...outline} />
      <rect {...outline} />
      <path class="gate-arrow" d="M-42 0-84 32v-64z" />
    </g>
  );
}
