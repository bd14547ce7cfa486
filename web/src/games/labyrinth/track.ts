import { rungs } from "../../app/progress";
import type { Track } from "../tracks";

export default {
  name: "ladder",
  game: "labyrinth",
  kept: rungs,
  isEntry: Number.isInteger,
  // Not read from the ladder, which would then be part of the first load. A test compares the two.
  steps: 220,
  path: "puzzles",
} satisfies Track;
