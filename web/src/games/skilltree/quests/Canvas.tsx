/** The shared drawing. One seat draws with a finger, pen or mouse, and the others watch it grow. */
import { Undo2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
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

export function Canvas({ game, mayDraw }: { game: Game; mayDraw: boolean }) {
  const [colour, setColour] = useState(0);
  const [width, setWidth] = useState(WIDTHS.thin);
  const line = useRef<Line | null>(null);
  const { strokes } = game.canvas;

  function send(drawn: Line) {
    clearTimeout(drawn.timer);
    drawn.timer = undefined;
    if (drawn.unsent.length)
      game.canvas.draw({ id: drawn.id, colour, width, points: drawn.unsent.splice(0) });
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
    if (!mayDraw || line.current || event.button) return;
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
    <div class="st-easel">
      <svg
        class={mayDraw ? "st-canvas drawing" : "st-canvas"}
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
      {mayDraw && (
        <div class="st-inks" role="group" aria-label={say("draw.tools")}>
          {Object.entries(INKS).map(([name, ink], n) => (
            <button
              key={name}
              type="button"
              aria-label={say(`draw.${name}`)}
              aria-pressed={n === colour}
              onClick={() => setColour(n)}
            >
              <i style={{ background: ink }} />
            </button>
          ))}
          <button
            type="button"
            aria-label={say("draw.thick")}
            aria-pressed={width === WIDTHS.thick}
            onClick={() => setWidth(width === WIDTHS.thick ? WIDTHS.thin : WIDTHS.thick)}
          >
            <i class="st-nib" style={{ height: `${width / 2.5}px` }} />
          </button>
          <button
            type="button"
            aria-label={say("draw.undo")}
            disabled={!strokes.length}
            onClick={() => game.canvas.undo(1)}
          >
            <Undo2 />
          </button>
        </div>
      )}
    </div>
  );
}
