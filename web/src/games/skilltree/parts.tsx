/** Controls that several screens share. */
import { Minus, Plus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../kit/Dialog";
import { type Act, type Game, offer } from "./model";
import { say } from "./words";

interface DoProps {
  game: Game;
  /** An action, or the type of one that is on offer. With none, there is no button. */
  action: Act | Act["type"] | undefined;
  look?: string;
  label?: string;
  children: ComponentChildren;
}

export function Do({ game, action, look = "", label, children }: DoProps) {
  const act = typeof action === "string" ? offer(game, action) : action;
  if (!act) return null;
  return (
    <button
      type="button"
      class={`button ${look}`}
      data-act={act.type}
      aria-label={label}
      title={label}
      onClick={() => game.act(act)}
    >
      {children}
    </button>
  );
}

/** The words of a button, with what it gives under them. */
export const Gives = ({ what, children }: { what?: ComponentChildren; children: ComponentChildren }) => (
  <span class="st-gives">
    <span>{children}</span>
    {what && <small>{what}</small>}
  </span>
);

interface LeafletProps {
  picture: ComponentChildren;
  title: string;
  cost?: ComponentChildren;
  children: ComponentChildren;
}

/** An ability or a deal: its picture, name, cost and gain. */
export const Leaflet = ({ picture, title, cost, children }: LeafletProps) => (
  <span class="st-leaflet">
    {picture}
    <span>
      <span class="st-leaflet-head">
        <b>{title}</b> {cost}
      </span>{" "}
      <small>{children}</small>
    </span>
  </span>
);

/** At their smallest, a seat's controls are two rows: a choice, and under it the `foot` that goes on. */
export function Controls({ foot, children }: { foot?: ComponentChildren; children?: ComponentChildren }) {
  return (
    <div class="st-controls">
      {children}
      {foot && <div class="st-foot">{foot}</div>}
    </div>
  );
}

interface StepperProps {
  /** The place in a list of `count` choices. */
  at: number;
  count: number;
  move(to: number): void;
  children: ComponentChildren;
}

export function Stepper({ at, count, move, children }: StepperProps) {
  const step = (name: string, to: number) => ({
    type: "button" as const,
    class: "button icon",
    "aria-label": say(name),
    disabled: to < 0 || to >= count,
    onClick: () => move(to),
  });
  return (
    <div class="st-stepper" data-repeats>
      <button {...step("less", at - 1)}>
        <Minus />
      </button>
      <b aria-live="polite">{children}</b>
      <button {...step("more", at + 1)}>
        <Plus />
      </button>
    </div>
  );
}

interface OpenerProps {
  title: string;
  /** What the button shows, with its name. */
  face: ComponentChildren;
  look: string;
  children: ComponentChildren;
}

/** A button for what opens on a tap. */
export function Opener({ title, face, look, children }: OpenerProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={look} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {face}
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}

/** A list that may be longer than its room. */
export const Scroller = ({ look = "", children }: { look?: string; children: ComponentChildren }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
  <div class={`st-scroller ${look}`} tabIndex={0} data-scrolls>
    {children}
  </div>
);
