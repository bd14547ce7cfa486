/** Turns events into the things that come and go: news, sounds, stares and the outlines of removed tiles. */

import { useState } from "preact/hooks";
import { useEvents } from "../../../kit/hooks";
import { t } from "../../../kit/i18n";
import { play } from "../../../kit/sound";
import { tell } from "../../../kit/table/news";
import { minutesAndSeconds } from "../../../kit/time";
import { knock, WHOOSH } from "../sounds";
import { beforeSignals } from "../tutorial";
import type { Cell, GameEvent, Heist, Seat } from "../types";
import { narrate } from "../words";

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

const SOUNDS: Partial<Record<GameEvent["key"], Parameters<typeof play>[0]>> = {
  "magic.moved": "tap",
  "magic.explored": "slide",
  "magic.flipped": "flip",
  "magic.stolen": "alarm",
  "magic.left": "good",
  "magic.camera_off": "good",
  "magic.nudged": "thump",
  "magic.refilled": "bad",
};

export function useNews(table: Heist, own: Seat[]) {
  const [stares, addStare] = useFleeting<Stare>(STARE_MS);
  const [removed, addRemoved] = useFleeting<RemovedTile>(REMOVED_MS);
  useEvents(table, (event) => {
    const { key, values } = event;
    if (key === "magic.stared") addStare({ target: values.target });
    if (key === "magic.shifted") addRemoved({ at: values.at });
    if (table.mode === "replay" || (key === "magic.nudged" && beforeSignals(table))) return;
    tell(newsOf(event, table, own));
    if (key === "magic.nudged" && own.some(({ seat }) => seat === values.target)) knock();
    else if (key === "magic.moved" && values.action === "teleport") play(WHOOSH);
    else if (SOUNDS[key]) play(SOUNDS[key]);
  });
  return { stares, removed };
}

function newsOf(event: GameEvent, table: Heist, own: Seat[]): string | null {
  const { key, values } = event;
  const notice = key.replace("magic.", "magic.notice.");
  switch (key) {
    case "magic.flipped": {
      const gain = values.after_ms - values.before_ms;
      return t(gain < 0 ? "magic.notice.lost" : "magic.notice.gained", {
        time: minutesAndSeconds(Math.abs(gain)),
      });
    }
    case "magic.shifted":
      return t("magic.notice.shifted", { count: table.events.filter((other) => other.key === key).length });
    case "magic.stared":
    case "magic.nudged":
      if (!own.some(({ seat }) => seat === values.target)) return null;
      if (own.length > 1) return narrate(event, table);
      return t(notice, { name: table.name(values.seat) });
    case "magic.passed":
    case "magic.stolen":
    case "magic.door_opened":
    case "magic.refilled":
      return t(notice);
    case "magic.shuffled":
    case "magic.camera_off":
    case "magic.left":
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
