/** Turns events into the things that come and go: sounds, stares and announcements. */
import { useState } from "preact/hooks";
import { useEvents } from "../../../kit/hooks";
import { t } from "../../../kit/i18n";
import { play } from "../../../kit/sound";
import { knock, WHOOSH } from "../sounds";
import { isReading } from "../tutorial";
import type { Heist, Seat } from "../types";

export interface Stare {
  id: number;
  seat: number;
  target: number;
}

export interface Notice {
  id: number;
  icon: string;
  text: string;
}

const SHOWN_MS = 2600;
let lastId = 0;

const SOUNDS: Record<string, Parameters<typeof play>[0]> = {
  moved: "tap",
  explored: "slide",
  flipped: "flip",
  stolen: "alarm",
  left: "good",
  camera_off: "good",
  nudged: "thump",
};
const NOTICE_ICONS: Record<string, string> = { flipped: "hourglass", passed: "card-draw", stolen: "siren" };

export function useEffects(table: Heist, own: Seat[]) {
  const [stares, addStare] = useFleeting<Stare>();
  const [notices, addNotice] = useFleeting<Notice>();
  useEvents(table, ({ key, values }) => {
    const event = key.replace("magic.", "");
    const target = values.target as number;
    if (event === "stared") addStare({ seat: values.seat as number, target });
    if (event in NOTICE_ICONS) addNotice({ icon: NOTICE_ICONS[event], text: t(`magic.notice.${event}`) });
    if (table.mode === "replay" || isReading(table)) return;
    if (event === "nudged" && own.some(({ seat }) => seat === target)) knock();
    else if (event in SOUNDS) play(values.action === "teleport" ? WHOOSH : SOUNDS[event]);
  });
  return { stares, notices };
}

function useFleeting<T extends { id: number }>(): [T[], (thing: Omit<T, "id">) => void] {
  const [things, setThings] = useState<T[]>([]);
  function add(thing: Omit<T, "id">) {
    const id = ++lastId;
    setThings((old) => [...old.slice(-3), { ...thing, id } as T]);
    setTimeout(() => setThings((old) => old.filter((each) => each.id !== id)), SHOWN_MS);
  }
  return [things, add];
}
