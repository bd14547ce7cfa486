import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

const shown = signal<{ text: string } | null>(null);

/** A short message at the top of the screen, which screen readers speak. It replaces the one before. */
export function toast(text: string) {
  const note = { text };
  shown.value = note;
  setTimeout(
    () => {
      if (shown.value === note) shown.value = null;
    },
    2500 + 30 * text.length,
  );
}

/** Takes a message down once the page itself says the same. */
export function withdrawToast(text: string) {
  if (shown.peek()?.text === text) shown.value = null;
}

export function Toasts() {
  const list = useRef<HTMLDivElement>(null);
  // Only a popover that was shown later lies above an open dialog.
  useLayoutEffect(() => {
    list.current?.togglePopover?.(false);
    list.current?.togglePopover?.(true);
  }, [shown.value]);
  return (
    <div class="toasts" role="alert" popover="manual" ref={list}>
      {shown.value && <p key={shown.value.text}>{shown.value.text}</p>}
    </div>
  );
}
