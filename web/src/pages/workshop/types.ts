export interface Outline {
  code: string;
  title: string;
  started: boolean;
  paused: boolean;
  ended: boolean;
  /** Null without a time plan. */
  time_left_ms: number | null;
}

type Wordings = Record<string, string>;

export interface NoteLine {
  id: string;
  game: number;
  /** 0 for a general note. */
  discussion: number;
  text: string;
  mine: boolean;
}

export interface GameSummary {
  /** Null if the game is damaged. */
  progress: Progress | null;
  discussed: { title: Wordings; question: Wordings | null }[];
}

/** What one participant is shown. */
export interface Place extends Outline {
  name: string;
  people: number;
  table: number | null;
  table_code: string | null;
  seat: number | null;
  mates: { name: string; field: string }[];
  message: { number: number; text: string } | null;
  agrees_to_names: boolean;
  consent: { agreed: number; of: number };
  damaged: boolean;
  games: GameSummary[];
  notes: NoteLine[];
  earlier_notes: NoteLine[];
}

export interface Person {
  id: number;
  name: string;
  field: string;
  table: number | null;
  online: boolean;
  /** Who this newcomer may be, back on another device. */
  namesakes: { id: number; name: string; table: number | null }[];
}

export interface Progress {
  result: string | null;
  phase: string;
  marker: number;
  fail_at: number;
  tiles: number;
  tiles_left: number;
  met: number;
  challenges: number;
  discussions: number;
  topic: Wordings | null;
}

export interface TableCard {
  number: number;
  free: number;
  paused: boolean;
  damaged: boolean;
  may_begin: boolean;
  notes: number;
  progress: Progress | null;
}

export interface Overview extends Outline {
  options: Record<string, unknown>;
  content: string | null;
  pack_name: string;
  /** Rises with each change to the workshop or its notes. */
  version: number;
  spare_seats: boolean;
  message: string;
  people: Person[];
  tables: TableCard[];
}

export interface CardNotes {
  title: string;
  situation: string;
  tables: number;
  notes: { table: number; question: string; text: string }[];
}

/** Sends one of the facilitator's orders. True if it was carried out. */
export type Order = (order: { type: string } & Record<string, unknown>) => Promise<boolean>;

/** What each part of the dashboard is given. */
export interface Steering {
  overview: Overview;
  order: Order;
}
