/** The notes at a workshop's table: the buttons that open them, and their sheet. */
import { signal } from "@preact/signals";
import { NotebookPen } from "lucide-preact";
import { Dialog } from "../../kit/Dialog";
import { t } from "../../kit/i18n";
import { seatedAt } from "./connection";
import { discussionsOf, draftOn, general, isAbout, notesOn, type Topic } from "./drafts";
import { Notices } from "./Message";
import { Consent, NotesOn, type PlaceProps, Readers } from "./Notebook";
import "./workshop.css";

/** The topic of the open sheet. It lives apart from the game, so that nothing that happens there closes it. */
export const writingOn = signal<Topic | null>(null);

function write(topic: Topic | null) {
  writingOn.value = topic;
}

/** For one discussion of the game on the table. Nothing at a table that is not part of a workshop. */
export function Notes({ tableCode, ...about }: { tableCode: string; discussion: number; title: string }) {
  const place = seatedAt.value?.value;
  if (place?.table_code !== tableCode) return null;
  const topic = { game: place.games.length, ...about };
  return (
    <button type="button" class="button" onClick={() => write(topic)}>
      <NotebookPen size="1.2em" /> {t("workshop.notes.button", { notes: notesOn(place, topic).length })}
    </button>
  );
}

/** For any moment. It opens an unfinished note if there is one, and else the latest discussion. */
export function NotesButton({ icon = false }) {
  const place = seatedAt.value?.value;
  if (!place) return null;
  const topics = [general(), ...discussionsOf(place)];
  const unfinished = topics.filter((topic) => draftOn(place, topic));
  return (
    <button
      type="button"
      class={icon ? "button quiet icon workshop-tool" : "button"}
      aria-label={t("workshop.notes.open")}
      onClick={() => write(unfinished.at(-1) ?? topics[topics.length - 1])}
    >
      <NotebookPen /> {!icon && t("workshop.notes.open")}
      {icon && unfinished.length > 0 && <span class="unread">{unfinished.length}</span>}
    </button>
  );
}

export function NotesSheet({ awaited, ...props }: PlaceProps & { awaited: boolean }) {
  const { live, place } = props;
  const topic = writingOn.value;
  if (!topic) return null;
  const known = [...discussionsOf(place), general()];
  const topics = known.some((other) => isAbout(topic, other)) ? known : [topic, ...known];
  return (
    <Dialog title={t("workshop.notes.title")} onClose={() => write(null)}>
      <Notices live={live} />
      {topics.length > 1 && (
        <select
          class="field"
          aria-label={t("workshop.notes.topic")}
          value={topics.findIndex((other) => isAbout(topic, other))}
          onChange={(event) => write(topics[event.currentTarget.selectedIndex])}
        >
          {topics.map((other, index) => (
            <option key={index} value={index}>
              {draftOn(place, other) ? t("workshop.notes.draft", { title: other.title }) : other.title}
            </option>
          ))}
        </select>
      )}
      <NotesOn {...props} topic={topic} />
      <Readers place={place} />
      <Consent {...props} />
      {awaited && (
        <p class="sheet-foot" role="status">
          <b>{t("workshop.notes.waiting")}</b>
        </p>
      )}
    </Dialog>
  );
}
