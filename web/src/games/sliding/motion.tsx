/** Pieces that glide from where they were last drawn to where they are now. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reducedMotion } from "../../kit/preferences";
import { centre, type LaidTile, outside, steps } from "./layout";
import { TileFace } from "./pieces";
import { type Cell, endOf, sameCell } from "./view";

export const SLIDE_MS = 380;
export const walkMs = (cells: number) => Math.min(1500, 130 * cells);
const SLIDING = { duration: SLIDE_MS, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };
let tilesRestAt = 0;

export const at = (cell: Cell) => `translate(${centre(cell).join("px, ")}px)`;
const frame = (cell: Cell, opacity = 1, scale = 1) => ({ transform: `${at(cell)} scale(${scale})`, opacity });

interface TileProps {
  tile: LaidTile;
  size: number;
  /** It enters from outside, wherever a preview last showed it. */
  isSpare?: boolean;
  fixed?: boolean;
  children?: ComponentChildren;
}

export function SlidingTile({ tile, size, isSpare, fixed, children }: TileProps) {
  const [group, face] = [useRef<SVGGElement>(null), useRef<SVGGElement>(null)];
  const last = useRef(tile);
  const { cell, glyph } = tile;
  useLayoutEffect(() => {
    const before = last.current;
    last.current = tile;
    if (reducedMotion()) return;
    if (sameCell(before.cell, cell)) {
      if (before.glyph !== glyph) face.current?.animate([{ rotate: "-90deg" }, { rotate: "0deg" }], 200);
    } else if (cell) {
      const from = isSpare ? null : before.cell;
      const flies = from && steps(from, cell) > 1;
      const middle = flies ? [frame([(from[0] + cell[0]) / 2, (from[1] + cell[1]) / 2], 1, 1.25)] : [];
      group.current?.animate([frame(from ?? outside(cell, size)), ...middle, frame(cell)], SLIDING);
      tilesRestAt = performance.now() + SLIDE_MS;
    } else if (before.cell) {
      const beyond = outside(before.cell, size);
      group.current?.animate([frame(before.cell), frame(beyond), frame(beyond, 0)], {
        ...SLIDING,
        duration: 2.2 * SLIDE_MS,
      });
    }
  }, [cell?.[0], cell?.[1], glyph]);
  return (
    <g ref={group} style={cell ? { transform: at(cell) } : { opacity: 0 }}>
      <g ref={face}>
        <TileFace glyph={glyph} fixed={fixed} />
      </g>
      {children}
    </g>
  );
}

/** A step between cells that are not neighbours goes out by one door and in by another. */
function walkFrames(path: Cell[], size: number) {
  return path.flatMap((cell, index) => {
    if (!index || steps(path[index - 1], cell) === 1) return [frame(cell)];
    const [out, back] = [outside(path[index - 1], size), outside(cell, size)];
    return [frame(out), frame(out, 0), frame(back, 0), frame(back), frame(cell)];
  });
}

interface RiderProps {
  cell: Cell;
  size: number;
  /** The way by which it has just walked, if it has. */
  path?: Cell[];
  children: ComponentChildren;
}

/** A pawn, or anything else that rides the tiles and wraps round. */
export function Rider({ cell, size, path, children }: RiderProps) {
  const group = useRef<SVGGElement>(null);
  const last = useRef(cell);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = cell;
    if (reducedMotion() || sameCell(before, cell)) return;
    if (path && sameCell(path[0], before)) {
      const frames = [...walkFrames(path, size), ...(sameCell(endOf(path), cell) ? [] : [frame(cell)])];
      const delay = Math.max(0, tilesRestAt - performance.now());
      group.current?.animate(frames, {
        duration: walkMs(frames.length),
        delay,
        fill: "backwards",
      });
    } else if (steps(before, cell) === 1) {
      group.current?.animate([frame(before), frame(cell)], SLIDING);
    } else {
      group.current?.animate(
        [frame(before), frame(before, 0, 0.3), frame(cell, 0, 0.3), frame(cell)],
        1.5 * SLIDE_MS,
      );
    }
  }, [cell[0], cell[1]]);
  return (
    <g ref={group} class="rider" style={{ transform: at(cell) }}>
      {children}
    </g>
  );
}
