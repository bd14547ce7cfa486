/** What has just happened: how long it takes to show, and how it is told. */
import { type Signal, signal } from "@preact/signals";
import { useEvents } from "../../kit/hooks";
import { t } from "../../kit/i18n";
import { reducedMotion } from "../../kit/preferences";
import { play } from "../../kit/sound";
import { tell } from "../../kit/table/news";
import type { Table } from "../types";
import { SLIDE_MS, walkMs } from "./motion";
import type { Hoard } from "./pieces";
import type { Act, MazeEvent, MazeTable, MazeView } from "./view";
import { narrateMaze } from "./words";

/** These start together, so the longest counts. */
const SHOWN_MS: Partial<Record<MazeEvent["key"], number>> = {
  slid: SLIDE_MS,
  event: 900,
  goblin_out: 1300,
  stolen: 2200,
};
const shownMs = ({ key, values }: MazeEvent) =>
  key === "moved" ? SLIDE_MS + walkMs(values.path.length) : (SHOWN_MS[key] ?? 0);

const showing = new WeakMap<MazeEvent[], Signal<boolean>>();

/** A component that calls this is drawn again when the pieces have come to rest. */
export function isBehind({ events }: Pick<MazeTable, "events">): boolean {
  const known = showing.get(events);
  if (known) return known.value;
  const ms = reducedMotion() ? 0 : Math.max(0, ...events.map(shownMs));
  const behind = signal(ms > 0);
  showing.set(events, behind);
  setTimeout(() => {
    behind.value = false;
  }, ms);
  return behind.value;
}

/** People know what they did themselves, and a walk needs words only where it is not animated. */
export function mazeNews(event: MazeEvent, table: MazeTable, hoard: Hoard): string | null {
  if (event.key === "moved" && (event.values.seat === table.seat || !reducedMotion())) return null;
  if (event.key !== "slid") return narrateMaze(event, table, hoard);
  const { seat, action: slide } = event.values;
  if (seat === table.seat) return null;
  if (slide.type !== "push") return narrateMaze(event, table, hoard);
  const along = slide.lift[0] === slide.from[0] ? 0 : 1;
  return t(`sliding.news.push_${along ? "column" : "row"}`, {
    name: table.name(seat),
    line: slide.lift[along] + 1,
  });
}

/** A replay tells each step by itself. */
export function useNews<Event extends MazeEvent>(
  table: Table<MazeView, Act, Event>,
  newsOf: (event: Event) => string | null,
) {
  useEvents(table, (event) => {
    if (event.key === "slid" && event.values.seat !== table.seat) play("slide");
    if (event.key === "found") play("good");
    if (table.mode !== "replay") tell(newsOf(event));
  });
}
