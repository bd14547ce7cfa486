/** A table's shared notes on one topic, and consent to be named. Each person adds their own, so none clash. */
import { Eye, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { Switch } from "../../kit/controls";
import { t } from "../../kit/i18n";
import type { Live } from "./connection";
import { draftOn, keepDraft, notesOn, type Topic } from "./drafts";
import type { Place } from "./types";

export interface PlaceProps {
  live: Live<Place>;
  place: Place;
}

function NoteForm({ live, place, topic }: PlaceProps & { topic: Topic }) {
  const draft = draftOn(place, topic);
  const [busy, setBusy] = useState(false);
  async function add(event: Event) {
    event.preventDefault();
    setBusy(true);
    const about = topic.discussion ? { game: topic.game, discussion: topic.discussion } : {};
    const added = await live.send("notes", { ...draft, ...about });
    if (added && draftOn(place, topic)?.id === draft.id) keepDraft(place, topic, "");
    setBusy(false);
  }
  return (
    <form class="stack" onSubmit={add}>
      <textarea
        class="field"
        rows={3}
        maxLength={2000}
        dir="auto"
        aria-label={t("workshop.notes.write")}
        placeholder={t("workshop.notes.write")}
        value={draft?.text ?? ""}
        onInput={(event) => keepDraft(place, topic, event.currentTarget.value)}
      />
      <button type="submit" class="button primary" disabled={busy || !draft?.text.trim()}>
        {t("workshop.notes.add")}
      </button>
      {draft && <p class="soft">{t("workshop.notes.unsent")}</p>}
    </form>
  );
}

export function NotesOn(props: PlaceProps & { topic: Topic }) {
  const { live, place, topic } = props;
  return (
    <>
      <ul class="plain-list stack workshop-notes" aria-live="polite">
        {notesOn(place, topic).map((note, index) => (
          <li key={`${index} ${note.id}`} class="workshop-note">
            <p class="grow" dir="auto">
              {note.text}
            </p>
            {note.mine && (
              <button
                type="button"
                class="button quiet icon"
                aria-label={t("workshop.notes.remove")}
                onClick={() => live.send(`notes/${note.id}`, undefined, "DELETE")}
              >
                <Trash2 size={18} />
              </button>
            )}
          </li>
        ))}
      </ul>
      <NoteForm {...props} />
    </>
  );
}

export const Readers = ({ place }: { place: Place }) => (
  <p class="workshop-readers">
    <Eye size={20} /> {t("workshop.notes.readers", { table: place.table })}
  </p>
);

export const Consent = ({ live, place }: PlaceProps) => (
  <Switch
    label={t("workshop.notes.names")}
    help={place.consent.of ? t("workshop.notes.names_help", place.consent) : undefined}
    checked={place.agrees_to_names}
    onChange={(agrees) => live.send("consent", { agrees_to_names: agrees })}
  />
);
