import type { GameEvent } from "../../connection/messages";
import { t } from "../../kit/i18n";
import { treasureName } from "../sliding/pieces";
import { type Cell, sameCell } from "../sliding/view";
import { cellName, describeMaze, narrateMaze } from "../sliding/words";
import { CARDS, COLOURS, type Colour, type CoopTable, type Omen } from "./view";

export const colourName = (colour: Colour) => t(`sliding.coop.colour.${colour}`);

/** What an omen is about to do, or has done. */
export function omenText({ kind, portal }: Omen, name: string): string {
  const key = kind === "raid" && !portal ? "no_raid" : kind;
  return t(`sliding.coop.omen.${key}`, { name, colour: portal && colourName(portal) });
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
  const score = t("sliding.coop.score", {
    collected: view.collected_cards.length,
    total: CARDS,
    stolen: view.stolen_cards.length,
  });
  return [score, ...portals, ...describeMaze(table, (cell) => contentsAt(table, cell))];
}

export function narrate(event: GameEvent, table: CoopTable): string | null {
  const { key, values } = event;
  const name = table.name(values.seat as number);
  if (key === "event") return omenText(values as unknown as Omen, name);
  if (!["opened", "goblin_out", "stolen", "scared", "ticket", "pointed", "stopped"].includes(key))
    return narrateMaze(event, table, "castle");
  return t(`sliding.coop.log.${key}`, {
    name,
    colour: values.portal && colourName(values.portal as Colour),
    treasure: values.treasure !== undefined && treasureName("castle", values.treasure as number),
    cell: values.at && cellName(values.at as Cell),
  });
}

export function status(table: CoopTable): string {
  const { view } = table;
  const mine = (seat: number) => table.mode === "play" && seat === table.seat;
  if (view.asking) {
    const holder = view.characters.indexOf(view.asking);
    return t(mine(holder) ? "sliding.coop.status.your_ticket" : "sliding.coop.status.their_ticket", {
      name: table.name(holder),
    });
  }
  if (!mine(view.turn)) return t("sliding.status.waiting", { name: table.name(view.turn) });
  return t(`sliding.coop.status.${view.has_slid ? "move" : view.has_moved ? "shift" : "either"}`);
}
