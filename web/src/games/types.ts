/** What a game's folder gives the page, and what the page gives the game. */
import type { ComponentType } from "preact";
import type { GameEvent, Hint, Mark, Result, SeatInfo, Stroke } from "../connection/messages";

/** The member of a generated union of actions that has this `type`. */
export type OfType<Act, Type> = Extract<Act, { type: Type }>;

/** The legal actions of one type. */
export const offered = <Act extends Action, Type extends Act["type"]>(
  { legal }: { legal: Act[] },
  type: Type,
) => legal.filter((action): action is OfType<Act, Type> => action.type === type);

export interface Action {
  type: string;
}

/** One seat that this device holds. */
export interface HeldSeat<View, Act> {
  seat: number;
  view: View;
  legal: Act[];
  /** True once stored. False if refused (the page shows why, unless `quiet`) or dropped while offline. */
  act(action: Act, quiet?: boolean): Promise<boolean>;
  /** A recorded input that is not an action. */
  signal(signal: Action & Record<string, unknown>): void;
}

/** A running or finished game, as one viewer sees it. A new object arrives with every change. */
export interface Table<View = unknown, Act = Action, Event = GameEvent>
  extends Omit<HeldSeat<View, Act>, "seat"> {
  code: string;
  /** Null for a spectator, the big screen and a replay of the whole table. */
  seat: number | null;
  seats: SeatInfo[];
  options: Record<string, unknown>;
  /** `tutorial`, `daily` or `puzzle`, at such a table. */
  preset?: string | null;
  /** The place of its puzzle on the ladder. */
  rung?: number | null;
  /** The solution of its puzzle is being shown. */
  guided?: boolean;
  result: Result | null;
  paused: boolean;
  online: boolean;
  /** `screen` is a television across the room. Neither it nor `replay` has any `legal` actions. */
  mode: "play" | "screen" | "replay";
  /** What happened between the previous view and this one. The same array until the next view. */
  events: Event[];
  /** Every seat that this device holds. */
  held: HeldSeat<View, Act>[];
  /** The name of the person or bot in a seat. */
  name(seat: number): string;
  /** Milliseconds of game time since this view was made: subtract it from a duration in the view. */
  elapsed(): number;
  /** Sends a chat line. A refusal is shown to the sender. */
  say(text: string): void;
  hint(): Promise<Hint | null>;
  /** What the rules say an action would lead to, without playing it. */
  preview<Outlook>(action: Act): Promise<Outlook | null>;
  /** The shared drawing, while the rules have one. Points are x, y pairs from 0 to 1000. */
  canvas: {
    strokes: Stroke[];
    /** Adds points to the stroke with this id, or begins it. */
    draw(stroke: Stroke): void;
    /** Takes back the last `count` strokes. */
    undo(count: number): void;
  };
  /** In a replay: the remark of the rules on this step, if any. */
  mark: Mark | null;
  /** In a tutorial: the key of the lesson that is showing. */
  lesson?: string;
  /** On a shared device: `view` has had this seat's secrets taken out. */
  covered?: boolean;
}

/** What one seat must see or do while the others on its device look away. */
export interface Secret<View = unknown, Act = Action, Event = GameEvent> {
  /** Changes with the secret, so that a new one has to be asked for again. */
  id: string;
  /**
   * Shows the secret in a sheet, for when the others must watch the board: it stays without secrets, and the
   * seat can act at any time. Without this, the seat asks, and then plays on its own view.
   */
  Peek?: ComponentType<{ table: Table<View, Act, Event> }>;
}

/** One step of a tutorial. Without `until`, it has a "Next" button. */
export interface Lesson<View, Act, Event = GameEvent> {
  /** The key of its text. */
  text: string;
  /** Moves on as soon as this holds. */
  until?(table: Table<View, Act, Event>): boolean;
  /** Narrows the actions on offer while it shows. Without `until`, none is offered. */
  allow?(action: Act, table: Table<View, Act, Event>): boolean;
}

export interface LobbyProps {
  game: string;
  players: number;
  options: Record<string, unknown>;
  /** The hash of the uploaded content in use, or null for the built-in cards. */
  content: string | null;
  /** Of the person or bot in each seat. */
  names: string[];
  /** Of each seat, or null where there are no teams. */
  teams: (number | null)[];
  /** Picks a seat's figure, if this device may. */
  pickerOf(seat: number): ((figure: string) => void) | undefined;
  isHost: boolean;
  configure(change: { options?: Record<string, unknown>; content?: string | null }): void;
}

/** The `table` has the view of one step of a replay, with all revealed. */
export interface PositionProps {
  game: string;
  table: Table;
  onClose(): void;
}

/** The default export of `games/<game id>/index.tsx`. */
export interface GameModule<View = unknown, Act = Action, Event = GameEvent> {
  /** Folders under `src/mazehall` whose `locales` this game needs. */
  locales: string[];
  /** The top key of its sentences. Options read `<it>.option.<name>.label`, `.help`, and `.<value>` or `.value`. */
  namespace: string;
  /** Draws the game as one `Tabletop`. */
  Board: ComponentType<{ table: Table<View, Act, Event> }>;
  /** The rules, with pictures. Opens beside a game, and as a page of its own. */
  Rules: ComponentType<{ table?: Table<View, Act, Event> }>;
  /** The rules that hold at this very table. Heads the rules in play, and stands on the big screen. */
  InForce?: ComponentType<{ table: Table<View, Act, Event> }>;
  /** The picture of the ending: an SVG that covers a box about three times as wide as it is high. */
  Finale?: ComponentType<{ table: Table<View, Act, Event>; happy: boolean }>;
  /** A seat's sign, where the game's own differs from the seat's. About 28 px square. */
  Badge?: ComponentType<{ table: Table<View, Act, Event>; seat: number }>;
  /** Everyone wins or loses together. */
  isTeam?: boolean;
  /** Shown under the headline when the game is over. */
  Summary: ComponentType<{ table: Table<View, Act, Event> }>;
  /** The one line that says whose turn it is and what to do now. */
  status(table: Table<View, Act, Event>): string;
  /** True while the board is still animating what led to this view: the ending and "your turn" wait. */
  isBehind?(table: Table<View, Act, Event>): boolean;
  /** Why the game ended, in a sentence. */
  outcome(table: Table<View, Act, Event>, result: Result): string;
  /** The board in words, for a screen reader. */
  describe(table: Table<View, Act, Event>): string[];
  /** A line for the log, or null to leave the event out. */
  narrate(event: Event, table: Table<View, Act, Event>): string | null;
  /** A remark on a replay, in words. */
  remark?(mark: Mark, table: Table<View, Act, Event>): string;
  /** The table to open so as to try that moment again, if it makes a puzzle. */
  puzzleFrom?(mark: Mark, table: Table<View, Act, Event>): { position: object; options: object } | null;
  /** Fetches the sheet that offers what can be done with a position of a replay. */
  positionSheet?(): Promise<{ default: ComponentType<PositionProps> }>;
  /** In a game with puzzles: the way on from one's ending. Sentences for them are under `<namespace>.puzzle`. */
  AfterPuzzle?: ComponentType<{ table: Table<View, Act, Event> }>;
  /** How many turns a puzzle has taken. */
  turnsTaken?(view: View): number;
  tutorial: Lesson<View, Act, Event>[];
  /** Several people on one device take `turns` or play `together`, in a game that allows it. */
  sharing?: "turns" | "together";
  /** Whether the game is waiting for this seat. By default, whenever it has a legal action. */
  isDue?(view: View, seat: number): boolean;
  /** With `turns`: what the others on the device must not see. */
  secrets?: {
    of(table: Table<View, Act, Event>): Secret<View, Act, Event> | null;
    /** A seat's view without all that a spectator does not get. */
    conceal(view: View, table: Table<View, Act, Event>): View;
  };
  /** The key of the reason why chat is closed now, if it is. */
  silence?(table: Table<View, Act, Event>): string | null;
  /** A line to share after the daily challenge. */
  dailyScore?(table: Table<View, Act, Event>): string;
  /** Shown in the lobby above the options, which leave out `ownOptions`. */
  Lobby?: ComponentType<LobbyProps>;
  ownOptions?: string[];
  /** Options that a table of the first edition cannot change, and so does not show. */
  secondEditionOptions?: string[];
  /** What a new table of this browser begins with, such as the next scenario of its campaign. */
  usualOptions?(amongFriends: boolean): Record<string, unknown>;
  /** Offered beside the rematch: another game at this table with changed options. */
  sequel?(table: Table<View, Act, Event>): { label: string; options: Record<string, unknown> } | null;
}
