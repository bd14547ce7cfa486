import { useEffect } from "preact/hooks";
import { seatedAt, useLive } from "./connection";
import { Message } from "./Message";
import type { Place } from "./types";

/** Above a workshop's table: shows the facilitator's messages, and keeps the notes up to date. */
export function AtTable({ workshop, token }: { workshop: string; token: string }) {
  const live = useLive<Place>(workshop, "me", token);
  useEffect(() => {
    seatedAt.value = live;
  }, [live.value]);
  useEffect(
    () => () => {
      seatedAt.value = null;
    },
    [],
  );
  return live.value ? <Message place={live.value} /> : null;
}
