/** The three games' generated types, as the parts that they share take them. */
import type { Mark } from "../../connection/messages";
import type * as classic from "../labyrinth/generated";
import type * as coop from "../labyrinth-coop/generated";
import type * as travel from "../labyrinth-travel/generated";
import type { Table } from "../types";

export type { LineEnd, Outlook, Push, Route, Shift } from "../labyrinth/generated";
export type Cell = classic.Move["to"];
export type Side = classic.LineEnd["side"];
export type Slide = classic.Shift | travel.Push;
export type Act = classic.Act | travel.Act | coop.Act;
export type RaceView = classic.View | travel.View;
export type MazeView = RaceView | coop.View;
export type RaceEvent = classic.GameEvent | travel.GameEvent;
export type MazeEvent = RaceEvent | coop.GameEvent;

export type MazeTable = Table<MazeView, Act, MazeEvent>;
export type RaceTable = Table<RaceView, Act, RaceEvent>;
export type ShiftingTable = Table<classic.View | coop.View, Act, MazeEvent>;

export const spareOf = (view: MazeView) => ("spare" in view ? view.spare : null);
export const puzzleOf = (view: MazeView) => ("puzzle" in view ? view.puzzle : null);
export const missedTurn = ({ values }: Mark) => values as unknown as classic.MissedTurn;

export const sameCell = (one?: Cell | null, other?: Cell | null) =>
  !!one && !!other && one[0] === other[0] && one[1] === other[1];
export const isSlide = (action: { type: string }): action is Slide =>
  action.type === "shift" || action.type === "push";
export const endOf = (path: Cell[]) => path[path.length - 1];
