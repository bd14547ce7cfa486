/**
 * One tap, one action. Once a tap has sent something or opened a sheet, a second tap on the same spot does
 * nothing, whatever lies there by then, and neither does the same control until the server has answered.
 * A control that is meant to be tapped fast, and all within it, opts out with `data-repeats`.
 */

/** The longest gap between the two halves of a double tap. */
export const DOUBLE_TAP_MS = 350;
/** What is sent this soon after a tap, or after the answer to it, was caused by that tap. */
const CAUSED_MS = 80;
const LONGEST_WAIT_MS = 5000;
const CONTROLS = "button, a, label, [role=button]";

interface Tap {
  control: Element | null;
  /** Null for a key. */
  spot: [x: number, y: number] | null;
  at: number;
  activeAt: number;
  waits: number;
  shields: HTMLElement[];
}

let latest: Tap | null = null;
const waiting = new Set<Element>();

function noteTap(event: MouseEvent) {
  const target = event.target as Element;
  const control = target.closest?.(CONTROLS);
  const repeated = event.type === "click" && !!control && waiting.has(control);
  if (repeated || target.classList?.contains("tap-shield")) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  const at = performance.now();
  const spot: Tap["spot"] = event.type === "click" && !event.detail ? null : [event.clientX, event.clientY];
  latest = target.closest?.("[data-repeats]")
    ? null
    : { control, spot, at, activeAt: at, waits: 0, shields: [] };
}

addEventListener("pointerup", noteTap, true);
addEventListener("click", noteTap, true);

/** A modal makes the rest of the page inert, so each needs a shield of its own. */
function shield(tap: Tap, [x, y]: [number, number]) {
  for (const layer of [document.body, ...document.querySelectorAll("dialog[open]")]) {
    if (tap.shields.some((other) => other.parentElement === layer)) continue;
    const patch = Object.assign(document.createElement("div"), { className: "tap-shield" });
    Object.assign(patch.style, { left: `${x}px`, top: `${y}px` });
    // Keeps the focus, and with it a phone's keyboard, where it is.
    patch.onmousedown = (event) => event.preventDefault();
    tap.shields.push(layer.appendChild(patch));
  }
}

function release(tap: Tap) {
  if (tap.waits) return;
  if (tap.control) waiting.delete(tap.control);
  const remaining = tap.at + DOUBLE_TAP_MS - performance.now();
  if (remaining > 0) setTimeout(() => release(tap), remaining);
  else for (const patch of tap.shields.splice(0)) patch.remove();
}

/** Say that the tap being handled, if there is one, has had an effect, which lasts until `answer` settles. */
export function spendTap(answer?: Promise<unknown>) {
  const tap = latest;
  if (!tap || performance.now() - tap.activeAt > CAUSED_MS) return;
  if (tap.spot) shield(tap, tap.spot);
  if (!answer) return release(tap);
  tap.waits += 1;
  if (tap.control) waiting.add(tap.control);
  const givenUp = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS));
  Promise.race([answer.catch(() => {}), givenUp]).then(() => {
    tap.waits -= 1;
    tap.activeAt = performance.now();
    release(tap);
  });
}

/** Shields the last tap's spot again, for a sheet that opens or closes under it a little later. */
export function shieldLastTap() {
  if (!latest?.spot || performance.now() - latest.at > DOUBLE_TAP_MS) return;
  shield(latest, latest.spot);
  release(latest);
}
