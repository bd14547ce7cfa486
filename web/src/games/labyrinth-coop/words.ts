import type { Result } from "../../connection/messages";
import { t } from "../../kit/i18n";
import { mazeNews } from "../sliding/news";
import { treasureName } from "../sliding/pieces";
import { type Cell, sameCell } from "../sliding/view";
import { cellName, describeMaze, narrateMaze, turnStatus } from "../sliding/words";
import { briefOf, nameOf, ruleOf } from "./events";
import { FRIGHTENING, NAMES, type OwnEvent } from "./generated";
import {
  CARDS,
  COLOURS,
  type Colour,
  type CoopTable,
  type CoopView,
  type GameEvent,
  happened,
  type Omen,
} from "./view";

/** What a small phone's line of news has room for. */
const NEWS_LETTERS = 70;

export const colourName = (colour: Colour) => t(`sliding.coop.colour.${colour}`);

export const characterName = (colour: Colour) =>
  t("sliding.coop.named", { character: NAMES[colour], colour: colourName(colour) });

export const score = ({ collected_cards, stolen_cards }: CoopView) =>
  t("sliding.coop.score", { collected: collected_cards.length, total: CARDS, stolen: stolen_cards.length });

export const lossRule = ({ may_lose }: CoopView) =>
  t(may_lose ? "sliding.coop.may_lose" : "sliding.coop.may_lose_none", { count: may_lose });

const titleOf = (event: OwnEvent) =>
  t("labyrinth-coop.own.played", { sort: t(`sliding.coop.deck.${event.type}`), event: nameOf(event) });

function ownOmenText(event: OwnEvent, thefts: number) {
  const warning = thefts ? ` ${t("labyrinth-coop.own.thefts", { count: thefts })}` : "";
  return briefOf(event) + warning;
}

/** What an omen has done, or as a `threat` what it is about to do. */
export function omenText(
  view: CoopView,
  { kind, portal, thieves = [] }: Omen,
  name: string,
  as: "omen" | "threat" = "omen",
) {
  const own = view.own_events[kind];
  if (own) return ownOmenText(own, as === "threat" ? thieves.length : 0);
  const steals = as === "threat" && kind === "ambush" && thieves.length > 0;
  const key = kind === "raid" && !portal ? "no_raid" : steals ? "ambush_steals" : kind;
  const text = t(`sliding.coop.${as}.${key}`, { name, colour: portal && colourName(portal) });
  const frightens = view.events_frighten && FRIGHTENING.some((card) => card === kind);
  return frightens ? `${text} ${t(`sliding.coop.${as}.frighten`)}` : text;
}

/** Why the active player cannot slide or walk, if an event is the cause. */
export function hindranceText({ omen, own_events }: CoopView): string | null {
  if (omen?.kind === "jam") return t("sliding.coop.event.jam");
  const event = omen && own_events[omen.kind];
  const effects = event?.effects.filter(({ verb }) => verb === "jam" || verb === "snare");
  return event && effects?.length ? briefOf(event, effects) : null;
}

export function contentsAt({ view }: CoopTable, cell: Cell, carry = (at: Cell) => at): string[] {
  return COLOURS.filter((colour) => view.portals[colour] && sameCell(carry(view.portals[colour]), cell)).map(
    (colour) =>
      t(view.goblins.includes(colour) ? "sliding.coop.portal_in_danger" : "sliding.coop.portal", {
        colour: colourName(colour),
      }),
  );
}

export function describe(table: CoopTable): string[] {
  const { view } = table;
  const portals = COLOURS.flatMap((colour) => {
    const cell = view.portals[colour];
    return cell ? [`${contentsAt(table, cell)}, ${cellName(cell)}.`] : [];
  });
  return [score(view), ...portals, ...describeMaze(table, (cell) => contentsAt(table, cell))];
}

export function narrate(event: GameEvent, table: CoopTable): string | null {
  const { key, values } = event;
  const own = key === "event" && table.view.own_events[values.kind];
  if (own) return `${titleOf(own)} ${ruleOf(own.effects)}`;
  if (key === "event") return omenText(table.view, values, table.name(values.seat));
  if (key === "rolled") return null;
  if (key === "slid" || key === "moved" || key === "found") return narrateMaze(event, table, "castle");
  return t(`sliding.coop.log.${key}`, {
    name: "seat" in values && table.name(values.seat),
    colour: "portal" in values && colourName(values.portal),
    treasure: "treasure" in values && treasureName("castle", values.treasure),
    cell: "at" in values && cellName(values.at),
  });
}

export function news(event: GameEvent, table: CoopTable): string | null {
  if (event.key === "slid" || event.key === "moved") return mazeNews(event, table, "castle");
  const own = event.key === "event" && table.view.own_events[event.values.kind];
  if (own) return briefOf(own).length > NEWS_LETTERS ? titleOf(own) : briefOf(own);
  // An event says by itself what the goblins do, and a portal that opens is plain to see.
  const isPartOfEvent = (event.key === "scared" || event.key === "goblin_out") && happened(table, "event");
  if (event.key === "opened" || isPartOfEvent) return null;
  const before = table.events[table.events.indexOf(event) - 1];
  if (event.key !== "found" || before?.key !== "opened") return narrate(event, table);
  const { seat, treasure } = event.values;
  return t("sliding.coop.log.windfall", {
    name: table.name(seat),
    treasure: treasureName("castle", treasure),
  });
}

export function status(table: CoopTable): string {
  const { view } = table;
  if (!view.asking && view.has_slid && view.has_moved) return turnStatus(table, "labyrinth-coop.only_end");
  if (!view.asking)
    return turnStatus(
      table,
      `sliding.coop.status.${view.has_slid ? "move" : view.has_moved ? "shift" : "either"}`,
    );
  const holder = view.characters.indexOf(view.asking);
  const name = table.name(holder);
  if (!table.held.some(({ seat }) => seat === holder)) return t("sliding.coop.status.their_ticket", { name });
  return t(`sliding.coop.status.${table.held.length > 1 ? "named_ticket" : "your_ticket"}`, { name });
}

export function outcome({ view }: CoopTable, { reason }: Result): string {
  const [saved, stolen] = [view.collected_cards.length, view.stolen_cards.length];
  if (reason === "collected")
    return t("sliding.coop.outcome.collected", { saved, total: CARDS, turns: view.turns });
  const stopped = saved + stolen < CARDS ? [t("sliding.coop.outcome.stopped")] : [];
  return [t("sliding.coop.outcome.stolen", { count: stolen }), lossRule(view), ...stopped].join(" ");
}
