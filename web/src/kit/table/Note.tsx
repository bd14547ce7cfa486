/** A lesson or a message, as a strip by the board. What does not fit opens on a tap. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../Dialog";
import "./note.css";

interface Props {
  /** The title of its sheet. */
  title: string;
  text: string;
  icon?: ComponentChildren;
  class?: string;
  /** Buttons in the strip. */
  children?: ComponentChildren;
  /** More of the sheet, given a way to close it. */
  more?(close: () => void): ComponentChildren;
}

export function Note({ title, text, icon, children, more, ...look }: Props) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <section class={`note ${look.class ?? ""}`} aria-label={title}>
      <button type="button" class="note-text" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {icon}
        <span class="note-lines" aria-live="polite">
          {text}
        </span>
      </button>
      {children}
      {open && (
        <Dialog title={title} onClose={close}>
          <p class="note-whole">{text}</p>
          {more?.(close)}
        </Dialog>
      )}
    </section>
  );
}
