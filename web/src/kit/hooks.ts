import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** The outcome of a promise: neither a value nor an error while it is pending. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[]): { value?: T; error?: Error } {
  const [outcome, setOutcome] = useState({});
  useLayoutEffect(() => {
    let wanted = true;
    setOutcome({});
    load().then(
      (value) => wanted && setOutcome({ value }),
      (error) => wanted && setOutcome({ error }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return outcome;
}

/** Calls `handle` once for each thing that happens, before the view that shows it is painted. */
export function useEvents<Event>(table: { events: Event[] }, handle: (event: Event) => void) {
  useLayoutEffect(() => {
    for (const event of table.events) handle(event);
  }, [table.events]);
}

/** Draws the component again every `ms`, as a clock needs. */
export function useTick(ms: number, running = true) {
  const [, setTicks] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), ms);
    return () => clearInterval(timer);
  }, [ms, running]);
}

/** Keys pressed anywhere but in a text field or a dialog. Return true from `handle` for a key that was used. */
export function useKeys(handle: (event: KeyboardEvent) => boolean | undefined) {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
      if ((event.target as Element).closest?.("input, textarea, select, dialog")) return;
      if (latest.current(event)) event.preventDefault();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}

/** The width and height of an element, in CSS pixels. */
export function useSize(element: RefObject<Element | null>): [number, number] {
  const [size, setSize] = useState<[number, number]>([0, 0]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setSize([contentRect.width, contentRect.height]),
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return size;
}

/** Whether a media query holds, now and as the window changes. */
export function useMedia(query: string): boolean {
  const [holds, setHolds] = useState(() => matchMedia(query).matches);
  useLayoutEffect(() => {
    const list = matchMedia(query);
    const update = () => setHolds(list.matches);
    list.addEventListener("change", update);
    return () => list.removeEventListener("change", update);
  }, [query]);
  return holds;
}

export function useTitle(title: string) {
  useEffect(() => {
    document.title = title ? `${title} · Mazehall` : "Mazehall";
  }, [title]);
}

/** Plain HTTP has no wake lock; there the screen dims as usual. */
export function useAwakeScreen() {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const keepAwake = () => {
      lock = navigator.wakeLock?.request().catch(() => undefined);
    };
    keepAwake();
    document.addEventListener("visibilitychange", keepAwake);
    return () => {
      document.removeEventListener("visibilitychange", keepAwake);
      lock?.then((held) => held?.release());
    };
  }, []);
}
