/** Things on the board that can be chosen by touch, mouse or keyboard. */
import type { ComponentChildren } from "preact";
import { useKeys } from "../../kit/hooks";
import { UNIT } from "./layout";
import { at } from "./motion";
import type { Cell } from "./view";

interface Props {
  cell: Cell;
  label: string;
  /** What it is for, as a class and a name. */
  kind: string;
  name?: string;
  /** It is meant to be tapped fast. */
  repeats?: boolean;
  /** Its children say where it can be tapped, in place of the whole cell. */
  shaped?: boolean;
  onPick(): void;
  onPress?(event: PointerEvent): void;
  children?: ComponentChildren;
}

export function Target({
  cell,
  label,
  kind,
  name = cell.join(),
  repeats,
  shaped,
  onPick,
  onPress,
  children,
}: Props) {
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    onPick();
  }
  return (
    <g
      class={`target ${kind}`}
      role="button"
      tabindex={0}
      aria-label={label}
      data-name={name}
      data-repeats={repeats || undefined}
      style={{ transform: at(cell) }}
      onClick={onPick}
      onKeyDown={onKeyDown}
      onPointerDown={onPress}
    >
      {children}
      {!shaped && (
        <rect
          class="target-area"
          x={-UNIT / 2 + 3}
          y={-UNIT / 2 + 3}
          width={UNIT - 6}
          height={UNIT - 6}
          rx="10"
        />
      )}
    </g>
  );
}

const HEADINGS: Record<string, [number, number]> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

function middle(element: Element) {
  const { x, y, width, height } = (
    element.querySelector(".gate-arrow, .target-area") ?? element
  ).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** The arrow keys move the focus to the nearest target that way. */
export function useArrowKeys() {
  useKeys(({ key }) => {
    const targets = [...document.querySelectorAll<SVGElement>(".maze .target")];
    if (!(key in HEADINGS) || !targets.length) return false;
    const current = targets.find((target) => target === document.activeElement);
    if (!current) {
      (targets.find((target) => target.matches(".walk, .land")) ?? targets[0]).focus();
      return true;
    }
    const [[x, y], [dx, dy]] = [middle(current), HEADINGS[key]];
    const ahead = targets.flatMap((target) => {
      const [otherX, otherY] = middle(target);
      const along = (otherX - x) * dx + (otherY - y) * dy;
      const aside = Math.abs((otherX - x) * dy + (otherY - y) * dx);
      return along > 4 ? [{ target, cost: along + 3 * aside }] : [];
    });
    ahead.sort((one, other) => one.cost - other.cost)[0]?.target.focus();
    return true;
  });
}

/** Follows a pointer until it lets go. The listeners are the window's, so redrawing cannot end the drag. */
export function drag(start: PointerEvent, onMove: (event: PointerEvent) => void, onEnd?: () => void) {
  const ended = new AbortController();
  let moved = false;
  const move = (event: PointerEvent) => {
    moved ||= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > 10;
    if (moved && event.pointerId === start.pointerId) onMove(event);
  };
  const end = () => {
    ended.abort();
    onEnd?.();
    if (!moved) return;
    // A drag with the mouse ends in a click, which is not a choice.
    addEventListener("click", (event) => event.stopPropagation(), {
      capture: true,
      signal: AbortSignal.timeout(50),
    });
  };
  addEventListener("pointermove", move, { signal: ended.signal });
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, end, { signal: ended.signal });
}

/** The cell under a pointer, which may be off the board. */
export function cellUnder({ clientX, clientY }: MouseEvent): Cell {
  const screen = document.querySelector<SVGSVGElement>("svg.maze")?.getScreenCTM();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(screen?.inverse());
  return [Math.floor(y / UNIT), Math.floor(x / UNIT)];
}
