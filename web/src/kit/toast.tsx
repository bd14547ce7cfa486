import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

const shown = signal<{ text: string }[]>([]);

/** A short message at the top of the screen, which screen readers speak. */
export function toast(text: string) {
  const note = { text };
  shown.value = [...shown.value.filter((other) => other.text !== text).slice(-1), note];
  setTimeout(
    () => {
      shown.value = shown.value.filter((other) => other !== note);
    },
    2500 + 30 * text.length,
  );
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
      {shown.value.map(({ text }) => (
        <p key={text}>{text}</p>
      ))}
    </div>
  );
}
