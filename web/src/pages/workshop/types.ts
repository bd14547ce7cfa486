export interface Outline {
  code: string;
  title: string;
  started: boolean;
  paused: boolean;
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
  agreed: number;
  notes: { id: string; discussion: number; text: string; mine: boolean }[];
}

export interface Person {
  id: number;
  name: string;
  field: string;
  table: number | null;
  online: boolean;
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
  topic: Record<string, string> | null;
}

export interface TableCard {
  number: number;
  free: number;
  paused: boolean;
  notes: number;
  progress: Progress | null;
}

export interface Overview extends Outline {
  options: Record<string, unknown>;
  content: string | null;
  spare_seats: boolean;
  message: string;
  people: Person[];
  tables: TableCard[];
}

/** Sends one of the facilitator's orders. True if it was carried out. */
export type Order = (order: { type: string } & Record<string, unknown>) => Promise<boolean>;
