/** The shared drawing. One seat draws with a finger, pen or mouse, and the others watch it grow. */
import { Signature, Trash2, Undo2 } from "lucide-preact";
import { useRef } from "preact/hooks";
import { shapeOf } from "../../../kit/art";
import type { Game } from "../model";
import { say } from "../words";

const INKS = {
  black: "#2a211c",
  red: "#d62f2f",
  orange: "#ee8a1c",
  green: "#2c9447",
  blue: "#2468d6",
  purple: "#8b43c4",
};
const WIDTHS = { thin: 9, thick: 30 };
const SEND_EVERY_MS = 40;
/** Points nearer than this to the last one add nothing to see. */
const LEAST_STEP = 5;

interface Line {
  pointer: number;
  id: number;
  last: number[];
  unsent: number[];
  timer?: number;
}

export interface Pen {
  colour: number;
  width: number;
}

export const FIRST_PEN: Pen = { colour: 0, width: WIDTHS.thin };

/** Without a `pen` it can only be watched. */
export function Canvas({ game, pen }: { game: Game; pen: Pen | null }) {
  const line = useRef<Line | null>(null);
  const { strokes } = game.canvas;

  function send(drawn: Line) {
    clearTimeout(drawn.timer);
    drawn.timer = undefined;
    if (pen && drawn.unsent.length)
      game.canvas.draw({ id: drawn.id, ...pen, points: drawn.unsent.splice(0) });
  }

  function extend(event: PointerEvent) {
    const drawn = line.current;
    if (drawn?.pointer !== event.pointerId) return;
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const point = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height].map(
      (part) => Math.round(1000 * Math.min(1, Math.max(0, part))),
    );
    if (Math.hypot(point[0] - drawn.last[0], point[1] - drawn.last[1]) < LEAST_STEP) return;
    drawn.last = point;
    drawn.unsent.push(...point);
    drawn.timer ??= window.setTimeout(() => send(drawn), SEND_EVERY_MS);
  }

  function begin(event: PointerEvent) {
    // A second finger or a resting palm does not take over the line.
    if (!pen || line.current || event.button) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    line.current = {
      pointer: event.pointerId,
      id: Math.floor(Math.random() * 2 ** 31),
      last: [-99, -99],
      unsent: [],
    };
    extend(event);
  }

  function end(event: PointerEvent) {
    if (line.current?.pointer !== event.pointerId) return;
    send(line.current);
    line.current = null;
  }

  return (
    <svg
      class={pen ? "st-canvas drawing" : "st-canvas"}
      viewBox="0 0 1000 1000"
      role="img"
      aria-label={say("draw.canvas")}
      onPointerDown={begin}
      onPointerMove={extend}
      onPointerUp={end}
      onPointerCancel={end}
    >
      {strokes.map(({ id, colour, width, points }) => (
        <path
          key={id}
          d={`M${points.join(" ")}h0`}
          stroke={Object.values(INKS)[colour] ?? INKS.black}
          stroke-width={width}
        />
      ))}
    </svg>
  );
}

interface PenProps {
  pen: Pen;
  setPen(pen: Pen): void;
}

export function Inks({ game, pen, setPen }: PenProps & { game: Game }) {
  const drawn = game.canvas.strokes.length;
  const eraser = (name: string, count: number) => ({
    type: "button" as const,
    class: "button icon",
    title: say(`draw.${name}`),
    "aria-label": say(`draw.${name}`),
    disabled: !drawn,
    onClick: () => game.canvas.undo(count),
  });
  return (
    <div class="st-palette" role="group" aria-label={say("draw.tools")} data-repeats>
      {Object.entries(INKS).map(([name, ink], colour) => (
        <button
          key={name}
          type="button"
          aria-label={say(`draw.${name}`)}
          aria-pressed={colour === pen.colour}
          onClick={() => setPen({ ...pen, colour })}
        >
          <svg viewBox="-16 -16 32 32" class="st-medal" aria-hidden="true">
            <circle r="14" fill={ink} stroke="#fffa" />
            <path d={shapeOf(colour)} transform="scale(0.5)" fill="#fffb" />
          </svg>
        </button>
      ))}
      <button {...eraser("undo", 1)}>
        <Undo2 />
      </button>
      <button {...eraser("clear", drawn)}>
        <Trash2 />
      </button>
    </div>
  );
}

export function Nib({ pen, setPen }: PenProps) {
  const thick = pen.width === WIDTHS.thick;
  return (
    <button
      type="button"
      class="button icon"
      title={say("draw.thick")}
      aria-label={say("draw.thick")}
      aria-pressed={thick}
      onClick={() => setPen({ ...pen, width: thick ? WIDTHS.thin : WIDTHS.thick })}
    >
      <Signature strokeWidth={thick ? 4 : 1.5} />
    </button>
  );
}
