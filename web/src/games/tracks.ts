/** A game's `track.ts` names what a player works through over many visits, such as a campaign. */
import type { Signal } from "@preact/signals";

export interface Track {
  /** Names it in a file of progress, and its sentence `home.track.<name>`. */
  name: string;
  game: string;
  /** An entry for each step that has been mastered. */
  kept: Signal<Record<string, unknown>>;
  isEntry(value: unknown): boolean;
  steps: number;
  /** The page on which to go on. Without one, that is the game's sheet. */
  path?: string;
}

export const TRACKS = Object.values(
  import.meta.glob<Track>("./*/track.ts", { import: "default", eager: true }),
);
