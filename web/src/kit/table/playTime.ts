/** A clock of this device that stands still in pauses, for what the rules do not time. */
import { useLayoutEffect } from "preact/hooks";
import { stored } from "../stored";

const pauses = stored<{ lostMs: number; since: number | null }>("pauses", { lostMs: 0, since: null });

export const playTime = () => (pauses.peek().since ?? Date.now()) - pauses.peek().lostMs;

export function useStandstill(paused: boolean) {
  useLayoutEffect(() => {
    const { lostMs, since } = pauses.peek();
    if (paused && since === null) pauses.value = { lostMs, since: Date.now() };
    if (!paused && since !== null) pauses.value = { lostMs: lostMs + Date.now() - since, since: null };
  }, [paused]);
}
