import type { Signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { isSame } from "./draftsAside";

const STEPS_KEPT = 200;

/**
 * Undo and redo, by Ctrl+Z too, for a draft in a `stored` signal. Changes in a row that share a `gesture`,
 * such as one stroke or the typing of one name, are one step. `show` is told of each undo and redo.
 */
export function useDraft<T>(kept: Signal<T>, show?: (before: T, after: T) => void) {
  const steps = useRef({
    past: [] as T[],
    now: kept.peek(),
    future: [] as T[],
    gesture: undefined as unknown,
  }).current;

  function note(next: T, gesture?: unknown) {
    if (gesture === undefined || gesture !== steps.gesture)
      steps.past = [...steps.past, steps.now].slice(-STEPS_KEPT);
    Object.assign(steps, { now: next, future: [], gesture });
  }
  // Or else one undo would take back another tab's work together with this one's last step.
  if (kept.value !== steps.now) note(kept.value, "elsewhere");

  function change(next: T, gesture?: unknown) {
    if (isSame(next, kept.peek())) return;
    note(next, gesture);
    kept.value = next;
  }

  function travel(from: T[], to: T[]) {
    if (!from.length) return;
    const before = steps.now;
    to.push(before);
    Object.assign(steps, { now: from.pop(), gesture: undefined });
    kept.value = steps.now;
    show?.(before, steps.now);
  }
  const undo = () => travel(steps.past, steps.future);
  const redo = () => travel(steps.future, steps.past);

  useEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      if ((event.target as Element).closest?.("input, textarea, dialog")) return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? redo : undo)();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);

  const [canUndo, canRedo] = [steps.past.length > 0, steps.future.length > 0];
  return { draft: kept.value, change, undo, redo, canUndo, canRedo };
}
