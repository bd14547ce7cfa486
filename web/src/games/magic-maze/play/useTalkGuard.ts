import { useRef, useState } from "preact/hooks";
import type { Heist, HeroAct } from "../types";
import { crossesTimer } from "./offers";

/** For this long after talk opens an action needs a second tap, which must come within `CONFIRM_MS`. */
const GUARD_MS = 1000;
const CONFIRM_MS = 2500;

/** So that a move already under way does not end the talk, the first second after a flip asks twice. */
export function useTalkGuard({ view }: Heist) {
  const opening = view.may_talk ? `${view.flips.length}/${view.tiles_left}` : null;
  const talk = useRef({ opening, since: Number.NEGATIVE_INFINITY });
  if (talk.current.opening !== opening) talk.current = { opening, since: performance.now() };
  const [asked, ask] = useState<string | null>(null);
  const timer = useRef(0);
  return {
    asking: asked !== null,
    holdsBack(action: HeroAct, sent: HeroAct[]): boolean {
      const justOpened = opening !== null && performance.now() - talk.current.since < GUARD_MS;
      const aboutToOpen = sent.some((move) => crossesTimer(view, move));
      const wanted = JSON.stringify(action);
      const held = view.talk_breaks && (justOpened || aboutToOpen) && asked !== wanted;
      ask(held ? wanted : null);
      clearTimeout(timer.current);
      if (held) timer.current = window.setTimeout(() => ask(null), CONFIRM_MS);
      return held;
    },
  };
}
