import type { Lesson } from "../types";
import type { Act, GameEvent, View } from "./types";

const only =
  (...types: string[]) =>
  (action: Act) =>
    types.includes(action.type);

/** The deal is fixed: an empty room, then a chamber. A lesson also ends if its challenge runs out of time. */
const LESSONS: Record<string, Omit<Lesson<View, Act, GameEvent>, "text">> = {
  welcome: {},
  begin: { until: ({ view }) => view.round > 0 },
  chit_chat: { until: ({ view }) => view.phase !== "chit_chat" },
  track: { until: ({ view }) => view.round > 1 },
  challenge: {},
  phrase: { until: ({ view }) => !view.challenge || view.phrases[0] === "low", allow: only() },
  ability: { until: ({ view }) => !view.challenge || view.holders[0] === null, allow: only("extra_time") },
  pick: { until: ({ view }) => !view.challenge },
  onward: { until: ({ view }) => view.discussions > 0 },
  discussion: { until: ({ view }) => view.phase !== "discussion" },
  done: {},
};

export const tutorial = Object.entries(LESSONS).map(([name, lesson]) => ({
  text: `escape.tutorial.${name}`,
  ...lesson,
}));
