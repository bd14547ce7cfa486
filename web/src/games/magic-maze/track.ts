import type { Track } from "../tracks";
import { SCENARIOS, wins } from "./campaign";

export default {
  name: "campaign",
  game: "magic-maze",
  kept: wins,
  isEntry: (group) => Array.isArray(group) && group.every((name) => typeof name === "string"),
  steps: SCENARIOS.length,
} satisfies Track;
