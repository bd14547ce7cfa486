/* Written by scripts/page_types.py from the Python package. Do not edit. */

export interface Hello {
  type: "hello";
  token?: string | null;
  host_token?: string | null;
  browser?: string | null;
}

export interface Act {
  type: "act";
  id: string;
  action: unknown;
}

export interface Signal {
  type: "signal";
  signal: unknown;
}

export interface Chat {
  type: "chat";
  text: string;
}

export interface Ping {
  type: "ping";
}

export interface AskHint {
  type: "hint";
}

export interface AskPreview {
  type: "preview";
  id: string;
  action: unknown;
}

export interface Draw {
  type: "draw";
  stroke: Stroke;
}

export interface Stroke {
  id: number;
  colour: number;
  width: number;
  points: Array<number>;
}

export interface UndoStroke {
  type: "undo_stroke";
  count?: number;
}

export interface TakeBack {
  type: "take_back";
}

export interface AnswerWish {
  type: "answer_wish";
  agrees: boolean;
}

export interface Rename {
  type: "rename";
  name: string;
}

export interface Ready {
  type: "ready";
  ready: boolean;
}

export interface Configure {
  type: "configure";
  players?: number | null;
  options?: Record<string, unknown> | null;
  content?: string | null;
}

export interface Start {
  type: "start";
  options?: Record<string, unknown> | null;
}

export interface ToLobby {
  type: "lobby";
}

export interface Pause {
  type: "pause";
  paused: boolean;
}

export interface Lock {
  type: "lock";
  locked: boolean;
}

export interface ChangeSeat {
  type: "seat";
  seat: number;
  to: "bot" | "free" | "host" | "level" | "out" | "person";
  level?: "easy" | "hard" | "normal" | null;
}

export interface State {
  type: "state";
  seq: number;
  view: Record<string, unknown> | null;
  legal: Array<Record<string, unknown>>;
  result: Result | null;
  paused?: boolean;
  events?: Array<GameEvent>;
  history?: Array<GameEvent>;
  may_take_back?: boolean;
}

export interface Result {
  winners: Array<number>;
  reason: string;
}

export interface GameEvent {
  key: string;
  values: Record<string, unknown>;
}

export interface Ack {
  type: "ack";
  id: string;
  seq: number;
}

export interface Refusal {
  type: "refused";
  id: string | null;
  reason: string;
  key: string;
  values: Record<string, unknown>;
}

export interface ChatLine {
  type: "chat";
  seat: number | null;
  name: string;
  text: string;
}

export interface TableInfo {
  type: "table";
  code: string;
  watch_code: string;
  game: string;
  options: Record<string, unknown>;
  content: string | null;
  seats: Array<SeatInfo>;
  seat: number | null;
  host: boolean;
  locked: boolean;
  spectators: number;
  games: number;
  real_time: boolean;
  preset: string | null;
  day: string | null;
  workshop: string | null;
  halt: "absent" | "fault" | "host" | "storage" | "worn_out" | null;
  countdown_ms: number | null;
  take_backs: number | null;
  wish: WishInfo | null;
}

export interface SeatInfo {
  name: string | null;
  bot: boolean;
  level: "easy" | "hard" | "normal";
  free: boolean;
  online: boolean;
  ready: boolean;
  host: boolean;
  bot_moved: boolean;
}

export interface WishInfo {
  seat: number;
  waiting: Array<number>;
}

export interface Backlog {
  type: "backlog";
  lines: Array<ChatLine>;
}

export interface Hint {
  type: "hint";
  actions: Array<Record<string, unknown>>;
  key: string;
  values?: Record<string, unknown>;
}

export interface Preview {
  type: "preview";
  id: string;
  outlook: unknown;
}

export interface Drawing {
  type: "drawing";
  strokes: Array<Stroke>;
}

export interface Pong {
  type: "pong";
}

export interface TookBack {
  type: "took_back";
  seat: number;
}

export interface Replay {
  game: string;
  players: number;
  options: Record<string, unknown>;
  bots: Array<number>;
  frames: Array<ReplayStep>;
  marks: Array<Mark>;
  result: Result | null;
}

export interface ReplayStep {
  at: number;
  view: Record<string, unknown>;
  events: Array<GameEvent>;
}

export interface Mark {
  step: number;
  key: string;
  values: Record<string, unknown>;
}

export interface Site {
  games: Array<GameInfo>;
  share_url: string | null;
  password: boolean;
  host_only: boolean;
  networks: Array<Network> | null;
}

export interface GameInfo {
  id: string;
  fewest: number;
  most: number;
  usual: number;
  tutorial: boolean;
  daily: boolean;
  printable: boolean;
  real_time: boolean;
  options: Record<string, Record<string, unknown>>;
  choices: Record<string, Record<string, Array<number>>>;
  short_game: Record<string, unknown> | null;
  shares_device: boolean;
  daily_for_groups: boolean;
}

export interface Network {
  name: string;
  url: string;
}

export type Incoming = Hello | Act | Signal | Chat | Ping | AskHint | AskPreview | Draw | UndoStroke | TakeBack | AnswerWish | Rename | Ready | Configure | Start | ToLobby | Pause | Lock | ChangeSeat;

export type Outgoing = State | Ack | Refusal | ChatLine | TableInfo | Backlog | Hint | Preview | Drawing | Draw | Pong | TookBack;

export const LEVELS = ["easy", "normal", "hard"] as const;
