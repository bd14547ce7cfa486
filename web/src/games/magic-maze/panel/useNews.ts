/** Turns events into the things that come and go: news, sounds, stares and the outlines of removed tiles. */
import { useState } from "preact/hooks";
import type { GameEvent } from "../../../connection/messages";
import { useEvents } from "../../../kit/hooks";
import { t } from "../../../kit/i18n";
import { play } from "../../../kit/sound";
import { tell } from "../../../kit/table/news";
import { knock, WHOOSH } from "../sounds";
import { beforeSignals } from "../tutorial";
import type { Cell, Heist, Seat } from "../types";
import { clock, narrate } from "../words";

export interface Stare {
  id: number;
  target: number;
}

export interface RemovedTile {
  id: number;
  at: Cell;
}

const STARE_MS = 2600;
/** Long enough for the news of a flip to get to them. */
const REMOVED_MS = 8000;
let lastId = 0;

const SOUNDS: Record<string, Parameters<typeof play>[0]> = {
  moved: "tap",
  explored: "slide",
  flipped: "flip",
  stolen: "alarm",
  left: "good",
  camera_off: "good",
  nudged: "thump",
  refilled: "bad",
};

export function useNews(table: Heist, own: Seat[]) {
  const [stares, addStare] = useFleeting<Stare>(STARE_MS);
  const [removed, addRemoved] = useFleeting<RemovedTile>(REMOVED_MS);
  useEvents(table, (event) => {
    const { key, values } = event;
    const name = key.replace("magic.", "");
    if (name === "stared") addStare({ target: values.target as number });
    if (name === "shifted") addRemoved({ at: values.at as Cell });
    if (table.mode === "replay" || (name === "nudged" && beforeSignals(table))) return;
    tell(newsOf(event, table, own));
    if (name === "nudged" && own.some(({ seat }) => seat === values.target)) knock();
    else if (name in SOUNDS) play(values.action === "teleport" ? WHOOSH : SOUNDS[name]);
  });
  return { stares, removed };
}

function newsOf(event: GameEvent, table: Heist, own: Seat[]): string | null {
  const { key, values } = event;
  const name = key.replace("magic.", "");
  switch (name) {
    case "flipped": {
      const gain = (values.after_ms as number) - (values.before_ms as number);
      return t(gain < 0 ? "magic.notice.lost" : "magic.notice.gained", { time: clock(Math.abs(gain)) });
    }
    case "shifted":
      return t("magic.notice.shifted", { count: table.events.filter((other) => other.key === key).length });
    case "stared":
    case "nudged":
      if (!own.some(({ seat }) => seat === values.target)) return null;
      if (own.length > 1) return narrate(event, table);
      return t(`magic.notice.${name}`, { name: table.name(values.seat as number) });
    case "passed":
    case "stolen":
    case "door_opened":
    case "refilled":
      return t(`magic.notice.${name}`);
    case "shuffled":
    case "camera_off":
    case "left":
      return narrate(event, table);
    default:
      return null;
  }
}

function useFleeting<T extends { id: number }>(ms: number): [T[], (thing: Omit<T, "id">) => void] {
  const [things, setThings] = useState<T[]>([]);
  function add(thing: Omit<T, "id">) {
    const id = ++lastId;
    setThings((old) => [...old.slice(-3), { ...thing, id } as T]);
    setTimeout(() => setThings((old) => old.filter((each) => each.id !== id)), ms);
  }
  return [things, add];
}
