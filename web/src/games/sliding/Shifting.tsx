/** The spare tile and the twelve arrows, for the classic and the co-op game. */
import { RotateCw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useKeys } from "../../kit/hooks";
import { t } from "../../kit/i18n";
import { play } from "../../kit/sound";
import { GATES, SIDES, SIZE, SPARE, TURNED } from "./facts";
import { gateCell } from "./layout";
import { useColours } from "./look";
import { at } from "./motion";
import { TileFace } from "./pieces";
import { cellUnder, drag, Target } from "./targets";
import type { Turn } from "./turn";
import type { LineEnd, Shift, ShiftingTable } from "./view";
import { gateName, openings } from "./words";

export const MARGIN = 47;
const sameGate = (one: LineEnd, other?: LineEnd | null) =>
  one.side === other?.side && one.line === other.line;

export function useSpare(table: ShiftingTable, turn: Turn) {
  const id = table.view.tile_ids[SPARE];
  const [held, hold] = useState({ id: -1, turns: -1, glyph: "" });
  const shifts = turn.slides.filter((slide) => slide.type === "shift");
  const draft = turn.draft?.type === "shift" ? turn.draft : null;
  const glyph =
    draft?.tile ?? (held.id === id && held.turns === table.view.turns ? held.glyph : table.view.spare);
  const shiftAt = (gate: LineEnd, tile = glyph): Shift | undefined => {
    const here = shifts.filter((shift) => sameGate(gate, shift));
    return here.find((shift) => shift.tile === tile) ?? here[0];
  };
  function rotate() {
    play("tap");
    hold({ id, turns: table.view.turns, glyph: TURNED[glyph] });
    const shift = draft && shiftAt(draft, TURNED[glyph]);
    if (shift) turn.preview(shift);
  }
  useKeys(({ key }) => {
    if (key.toLowerCase() !== "r" || !shifts.length) return false;
    rotate();
    return true;
  });
  return { id, glyph, draft, shiftAt, rotate, usable: shifts.length > 0 };
}
type Spare = ReturnType<typeof useSpare>;

const ARROW = "M0 20-26-11h52z";
const arrowAt = ({ side }: LineEnd) => `rotate(${90 * SIDES.indexOf(side)}) translate(0 21)`;

/** The arrows as they are printed on the frame. */
export function GateMarks({ blocked }: { blocked?: LineEnd | null }) {
  return (
    <>
      {GATES.map((gate) => (
        <g key={gateName(gate)} style={{ transform: at(gateCell(gate.side, gate.line, SIZE, 1)) }}>
          <path
            class={sameGate(gate, blocked) ? "gate-mark blocked" : "gate-mark"}
            d={sameGate(gate, blocked) ? "M-11-11 11 11M11-11-11 11" : ARROW}
            transform={arrowAt(gate)}
          />
        </g>
      ))}
    </>
  );
}

export function Gates({ spare, turn }: { spare: Spare; turn: Turn }) {
  // A lesson leaves a single arrow, which must be found at once.
  const open = GATES.filter((gate) => spare.shiftAt(gate)).length === 1 ? "gate only" : "gate";
  return (
    <>
      {GATES.map((gate) => {
        const shift = spare.shiftAt(gate);
        const chosen = sameGate(gate, spare.draft);
        return (
          shift && (
            <Target
              key={gateName(gate)}
              kind={chosen ? "gate chosen" : spare.draft ? "gate other" : open}
              name={`${gate.side}-${gate.line}`}
              cell={gateCell(gate.side, gate.line, SIZE, 1)}
              label={chosen ? t("sliding.turn_spare", { sides: openings(spare.glyph) }) : gateName(gate)}
              repeats={chosen}
              shaped
              onPick={() => (chosen ? spare.rotate() : turn.preview(shift))}
            >
              <g transform={arrowAt(gate)}>
                {/* The frame is too thin for a finger, so the nearest tile counts as well. */}
                <rect x="-50" y="-18" width="100" height={spare.draft ? 48 : 130} fill="transparent" />
                <path class="gate-arrow" d={ARROW} />
              </g>
            </Target>
          )
        );
      })}
    </>
  );
}

/** Tap it to turn it, or drag it to an arrow. */
export function SpareTile({
  spare,
  turn,
  taught,
  children,
}: {
  spare: Spare;
  turn: Turn;
  /** A lesson asks for a tap on it. */
  taught?: boolean;
  children?: ComponentChildren;
}) {
  function pickUp(start: PointerEvent) {
    const picture = (start.currentTarget as Element).querySelector("svg") as SVGElement;
    let shown: Shift | undefined;
    const follow = (event: PointerEvent) => {
      picture.style.translate = `${event.clientX - start.clientX}px ${event.clientY - start.clientY}px`;
      const [row, column] = cellUnder(event);
      const near = GATES.find(({ side, line }) =>
        [0, 1].some((beyond) => gateCell(side, line, SIZE, beyond).join() === `${row},${column}`),
      );
      const shift = near && spare.shiftAt(near);
      picture.style.opacity = shift ? "0" : "";
      if (shift && shift !== shown) turn.preview(shift);
      shown = shift;
    };
    drag(start, follow, () => Object.assign(picture.style, { translate: "", opacity: "" }));
  }
  return (
    <button
      type="button"
      class={taught ? "spare taught" : "spare"}
      data-name={spare.glyph}
      data-repeats
      disabled={!spare.usable}
      onClick={spare.rotate}
      onPointerDown={spare.usable ? pickUp : undefined}
    >
      <svg viewBox="-52 -52 104 104" style={useColours()} aria-hidden="true">
        <g key={spare.glyph} class="spare-face">
          <TileFace glyph={spare.glyph} />
        </g>
        {children}
      </svg>
      <span>
        {spare.usable && <RotateCw size="1.1em" />} {t(spare.usable ? "sliding.turn_it" : "sliding.spare")}
      </span>
      <i class="sr-only">{t("sliding.words.spare", { sides: openings(spare.glyph) })}</i>
    </button>
  );
}
