/** The game in sentences: the status line, the log, and the board for a screen reader. */

import type { Mark, Result } from "../../connection/messages";
import { t } from "../../kit/i18n";
import { minutesAndSeconds } from "../../kit/time";
import { DIRECTION, SIDES, type Wait } from "./generated";
import { beyond, same } from "./geometry";
import { lessonHero } from "./tutorial";
import {
  type Cell,
  type GameEvent,
  HEROES,
  type Heist,
  type Hero,
  type Kind,
  type Power,
  type Square,
  type View,
} from "./types";

export const cardInWords = (card: Power[]) =>
  card.map((power) => t(`magic.power.${power}`)).join(", ") || t("magic.card.none");

/** Talk that the next action will end. */
export const isTalkBreak = ({ view }: Heist) => view.may_talk && view.talk_breaks;

const countOf = (view: View, kind: Kind) => view.cells.filter((cell) => cell.kind === kind).length;

export function status(table: Heist): string {
  const { view, seat } = table;
  if (view.cards.length === 1 && seat !== null && !view.cards[0]?.length) return t("magic.status.turn_card");
  if (lessonHero(table)) return t("magic.status.lesson");
  if (view.bots_follow && view.bots_wait)
    return t(isTalkBreak(table) ? "magic.status.talk_bots_wait" : "magic.status.bots_wait");
  if (isTalkBreak(table)) return t("magic.status.talk");
  return t(`magic.status.${view.task}`);
}

export function outcome({ view }: Heist, { winners }: Result): string {
  if (winners.length) return t("magic.outcome.escaped", { time: minutesAndSeconds(view.sand_ms) });
  return `${whySandRanOut(view)} ${howFarTheyGot(view)}`;
}

function whySandRanOut(view: View): string {
  const flip = view.flips.at(-1);
  if (flip && flip.after_ms < 1000) return t("magic.outcome.full_flip");
  if (flip && flip.after_ms < flip.before_ms)
    return t("magic.outcome.early_flip", {
      before: minutesAndSeconds(flip.before_ms),
      after: minutesAndSeconds(flip.after_ms),
    });
  if (view.stolen && view.rules.includes("lockdown")) return t("magic.outcome.locked_down");
  if (view.timers.length) return t("magic.outcome.timer_left");
  const barred = view.timers_barred && countOf(view, "timer") > 0;
  return t(barred ? "magic.outcome.barred" : "magic.outcome.out_of_sand");
}

function howFarTheyGot(view: View): string {
  if (view.stolen)
    return t("magic.outcome.inside", { count: HEROES.filter((hero) => view.heroes[hero]).length });
  const count = countOf(view, "item");
  return count < HEROES.length ? t("magic.outcome.searching", { count }) : t("magic.outcome.gathering");
}

export function narrate(event: GameEvent, table: Heist): string | null {
  const { key } = event;
  // Hundreds of these would drown the log. The player's card speaks them instead.
  if (key === "magic.moved" || key === "magic.turned") return null;
  return t(key.replace("magic.", "magic.log."), eventWords(event, table));
}

function eventWords({ key, values }: GameEvent, table: Heist): Record<string, string> {
  switch (key) {
    case "magic.stared":
    case "magic.nudged":
      return { name: table.name(values.seat), target: table.name(values.target) };
    case "magic.explored":
      return { name: table.name(values.seat), hero: t(`magic.hero.${values.hero}`) };
    case "magic.flipped":
    case "magic.left":
      return { hero: t(`magic.hero.${values.hero}`) };
    default:
      return {};
  }
}

/** A remark on a long wait says more than how many seconds. */
export const waitOf = (mark: Mark | null) =>
  mark?.key === "magic.remark.waited" ? (mark.values as unknown as Wait) : null;

export function remark(mark: Mark, table: Heist): string {
  const wait = waitOf(mark);
  if (!wait) return t(mark.key, { seconds: Number(mark.values.seconds) });
  return t(mark.key, {
    seconds: wait.seconds,
    hero: t(`magic.hero.${wait.hero}`),
    action: t(`magic.power.${wait.action}`),
    names: wait.seats.map((seat) => table.name(seat)).join(", "),
  });
}

export function describe(table: Heist): string[] {
  const { view } = table;
  const heroes = HEROES.map((hero) => {
    const at = view.heroes[hero];
    const name = t(`magic.hero.${hero}`);
    return at
      ? `${name}: ${placeInWords(view, at)} ${goalsInWords(view, hero, at)}`
      : t("magic.log.left", { hero: name });
  });
  const shared = view.cells.filter(
    (cell) => !cell.colour && ["timer", "exit", "ball", "camera"].includes(cell.kind),
  );
  const rows = [...new Set(view.cells.map((cell) => cell.at[0]))].sort((a, b) => a - b);
  return [
    t("magic.describe.sand", { count: Math.round((view.sand_ms - table.elapsed()) / 1000) }),
    t("magic.progress.tiles", { count: view.tiles_left }),
    t("magic.progress.timers", { count: view.timers_left }),
    ...heroes,
    ...shared.map((cell) => `${spaceInWords(cell)}: ${cellInWords(cell.at)}.`),
    ...(view.next_tile
      ? [
          t("magic.describe.next_tile", {
            spaces: view.next_tile.cells
              .filter((cell) => cell.kind !== "floor")
              .map(spaceInWords)
              .join(", "),
          }),
        ]
      : []),
    ...view.cards.map((card, seat) => `${table.name(seat)}: ${cardInWords(card)}.`),
    ...rows.map((row) => rowInWords(view, row)),
  ];
}

/** A cell, what is on it, and how far each open side leads. */
export function placeInWords(view: View, at: Cell | null): string {
  const squareAt = (cell: Cell | null) => view.cells.find((square) => same(square.at, cell));
  const square = squareAt(at);
  if (!at || !square) return at ? `${cellInWords(at)}.` : "";
  const ways = SIDES.flatMap((side) => {
    let [cell, length] = [at, 0];
    for (; squareAt(cell)?.open.includes(side); length++) cell = beyond(cell, side);
    return length ? [`${t(`magic.power.${DIRECTION[side]}`)} ${length}`] : [];
  });
  return t("magic.describe.place", {
    cell: cellInWords(at),
    space: spaceInWords(square),
    ways: [...ways, ...extraWays(view, square)].join(", "),
  });
}

const cellInWords = ([row, column]: Cell) => t("magic.describe.cell", { row, column });

function spaceInWords({ kind, colour }: Square): string {
  return colour ? `${t(`magic.space.${kind}`)} (${t(`magic.colour.${colour}`)})` : t(`magic.space.${kind}`);
}

function extraWays(view: View, { at, escalator }: Square): string[] {
  const passages = view.passages.flatMap(([a, b]) => (same(a, at) ? [b] : same(b, at) ? [a] : []));
  return [
    ...(escalator ? [t("magic.describe.escalator", { cell: cellInWords(escalator) })] : []),
    ...passages.map((cell) => t("magic.describe.passage", { cell: cellInWords(cell) })),
  ];
}

function goalsInWords(view: View, hero: Hero, at: Cell): string {
  const offset = (gap: number, back: string, forth: string) =>
    gap ? [`${Math.abs(gap)} ${t(`magic.power.${gap < 0 ? back : forth}`)}`] : [];
  return view.cells
    .filter((cell) => cell.colour === hero && cell.kind !== "teleport" && !same(cell.at, at))
    .map((cell) => {
      const way = [
        ...offset(cell.at[0] - at[0], "north", "south"),
        ...offset(cell.at[1] - at[1], "west", "east"),
      ];
      return `${spaceInWords(cell)}: ${way.join(", ")}.`;
    })
    .join(" ");
}

function rowInWords(view: View, row: number): string {
  const squares = view.cells.filter((cell) => cell.at[0] === row).sort((a, b) => a.at[1] - b.at[1]);
  const cells = squares.map((square) => {
    const ways = SIDES.filter((side) => square.open.includes(side)).map((side) =>
      t(`magic.power.${DIRECTION[side]}`),
    );
    const space = square.kind === "floor" ? [] : [spaceInWords(square)];
    return t("magic.describe.column", {
      column: square.at[1],
      ways: [...space, ...ways, ...extraWays(view, square)].join(", "),
    });
  });
  return t("magic.describe.row", { row, cells: cells.join(" ") });
}
