import { SHAPES } from "../../kit/art";
import type { Livery } from "../sliding/pieces";
import type { Act, Cell, MazeView } from "../sliding/view";
import type { Table } from "../types";

export type Colour = "yellow" | "blue" | "red" | "purple";

export interface Omen {
  kind: string;
  portal: Colour | null;
  cells: Cell[];
}

export interface CoopView extends MazeView {
  characters: Colour[];
  portals: Record<Colour, Cell | null>;
  portal_cards: Record<Colour, number | null>;
  goblins: Colour[];
  tokens: (Cell | null)[];
  collected_cards: number[];
  stolen_cards: number[];
  deck: number;
  may_lose: number;
  doomed: boolean;
  die: Colour | "event";
  omen: Omen | null;
  asking: Colour | null;
  tickets: Colour[];
  quiet: number[];
  has_slid: boolean;
  has_moved: boolean;
}

export type CoopTable = Table<CoopView, Act>;

/** Whether this view came with such an event, so that a board drawn afresh does not act it out again. */
export const happened = ({ events }: CoopTable, key: string, portal?: Colour) =>
  events.some((event) => event.key === key && (!portal || event.values.portal === portal));

export const CARDS = 16;
export const LIVERIES: Record<Colour, Livery> = {
  yellow: { colour: "#d99a00", shape: SHAPES.star },
  blue: { colour: "#2873dc", shape: SHAPES.square },
  red: { colour: "#d63732", shape: SHAPES.circle },
  purple: { colour: "#9448d4", shape: SHAPES.diamond },
};
export const COLOURS = Object.keys(LIVERIES) as Colour[];
