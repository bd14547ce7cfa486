import type { Table } from "../types";
import type { Act, GameEvent, View } from "./generated";

export type { GameEvent, Omen, View as CoopView } from "./generated";
export { CARDS, COLOURS, LIVERIES } from "./generated";
export type Colour = View["characters"][number];
export type CoopTable = Table<View, Act, GameEvent>;

/** Whether this view came with such an event, so that a board drawn afresh does not act it out again. */
export const happened = ({ events }: CoopTable, wanted: GameEvent["key"], portal?: Colour) =>
  events.some(
    ({ key, values }) => key === wanted && (!portal || ("portal" in values && values.portal === portal)),
  );
