/* Written by scripts/page_types.py from the Python package. Do not edit. */

export interface Hello {
  type: "hello";
  token?: string | null;
  host_token?: string | null;
  browser?: string | null;
  in_replay?: boolean;
  page?: boolean;
  hidden?: boolean;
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
  hidden?: boolean;
}

export interface Alerts {
  type: "alerts";
  subscription: Subscription | null;
}

export interface Subscription {
  endpoint: string;
  keys: PushKeys;
  language: string;
}

export interface PushKeys {
  p256dh: string;
  auth: string;
}

export interface HasBoard {
  type: "has_board";
}

export interface Nudge {
  type: "nudge";
}

export interface StandIn {
  type: "stand_in";
  seat: number;
  agrees: boolean;
}

export interface TurnClock {
  type: "turn_clock";
  seconds: number;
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

export interface Restart {
  type: "restart";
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
  moves_round?: boolean;
  with_bench?: boolean;
}

export interface ChangeGame {
  type: "game";
  game: string;
  options?: Record<string, unknown>;
}

export interface Swap {
  type: "swap";
  places: [number, number];
}

export interface Pick {
  type: "pick";
  seat: number;
  colour?: number | null;
  figure?: string | null;
}

export interface GiveHints {
  type: "give_hints";
  seat: number;
  hints: boolean;
}

export interface LeaveBench {
  type: "leave_bench";
  place: number;
  keep_out?: boolean;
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
  rung: number | null;
  workshop: string | null;
  halt: "absent" | "fault" | "host" | "resuming" | "storage" | "worn_out" | null;
  countdown_ms: number | null;
  take_backs: number | null;
  wish: WishInfo | null;
  bench: Array<BenchInfo>;
  bench_place: number | null;
  open_ended: boolean;
  finishers: Array<Finisher>;
  may_pause: boolean;
  paused_by: number | null;
  turn_seconds: number | null;
  waits: Array<WaitInfo>;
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
  alerts: boolean;
  colour: number;
  team: number | null;
  hints: boolean;
  in_replay: boolean;
}

export interface WishInfo {
  seat: number;
  waiting: Array<number>;
}

export interface BenchInfo {
  name: string;
  online: boolean;
}

export interface Finisher {
  name: string | null;
  stayed: boolean;
}

export interface WaitInfo {
  seat: number;
  left_ms: number | null;
  votes: Array<number>;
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

export interface Nudged {
  type: "nudged";
  by: number | null;
  seats: Array<number>;
}

export interface TimedOut {
  type: "timed_out";
  seat: number;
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

export interface Evening {
  score: Array<Standing>;
  games: Array<FinishedGame>;
}

export interface Standing {
  name: string;
  wins: number;
  games: number;
}

export interface FinishedGame {
  number: number;
  game: string;
  names: Array<string | null>;
  colours: Array<number>;
  people: Array<string>;
  result: Result;
  take_backs: number;
}

export interface Glance {
  game: string;
  names: Array<string | null>;
  state: "finished" | "lobby" | "waiting" | "your_turn";
}

export type Incoming = Hello | Act | Signal | Chat | Ping | Alerts | HasBoard | Nudge | StandIn | TurnClock | AskHint | AskPreview | Draw | UndoStroke | TakeBack | Restart | AnswerWish | Rename | Ready | Configure | Start | ChangeGame | Swap | Pick | GiveHints | LeaveBench | ToLobby | Pause | Lock | ChangeSeat;

export type Outgoing = State | Ack | Refusal | ChatLine | TableInfo | Backlog | Hint | Preview | Drawing | Draw | Pong | Nudged | TimedOut | TookBack;

export const LEVELS = ["easy", "normal", "hard"] as const;

export const LOCAL_GROUP = "LOCL" as const;
