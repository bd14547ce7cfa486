/** What notes can be about, and those that are still being typed. */
import { inLanguage, t } from "../../kit/i18n";
import { stored } from "../../kit/stored";
import type { NoteLine, Place } from "./types";

/** A discussion of one of the table's games. The general notes are discussion 0, whatever the game. */
export interface Topic {
  game: number;
  discussion: number;
  title: string;
  question?: string;
}

export const general = (): Topic => ({ game: 0, discussion: 0, title: t("workshop.debrief.general") });

export const discussionsOf = (place: Place): Topic[] =>
  place.games.flatMap(({ discussed }, game) =>
    discussed.map(({ title, question }, index) => ({
      game: game + 1,
      discussion: index + 1,
      title: inLanguage(title),
      question: question ? inLanguage(question) : undefined,
    })),
  );

export const isAbout = (topic: Topic, other: Topic | NoteLine) =>
  other.discussion === topic.discussion && (!topic.discussion || other.game === topic.game);

export const notesOn = (place: Place, topic: Topic) =>
  [...place.earlier_notes, ...place.notes].filter((note) => isAbout(topic, note));

// The table may move on, or the workshop end, in the middle of someone's sentence.
const drafts = stored<Record<string, { id: string; text: string }>>("workshop-drafts", {});

function keyOf(place: Place, { game, discussion }: Topic): string {
  if (!discussion) return `${place.code} 0`;
  return `${place.table_code} ${discussion}${game > 1 ? ` ${game}` : ""}`;
}

export const draftOn = (place: Place, topic: Topic) => drafts.value[keyOf(place, topic)];

/** An empty text drops the draft. So are those of other workshops, whose codes begin otherwise. */
export function keepDraft(place: Place, topic: Topic, text: string) {
  const key = keyOf(place, topic);
  const others = Object.entries(drafts.value).filter(
    ([other]) => other !== key && other.startsWith(place.code.slice(0, 4)),
  );
  const id = Math.random().toString(36).slice(2);
  drafts.value = Object.fromEntries(text ? [...others, [key, { id, text }]] : others);
}
