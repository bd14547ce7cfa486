/** A table's shared notes on one discussion. Each person adds their own, so no edit can clash. */
import { Eye, NotebookPen, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { Switch } from "../../kit/controls";
import { Dialog } from "../../kit/Dialog";
import { t } from "../../kit/i18n";
import { stored } from "../../kit/stored";
import { type Live, seatedAt } from "./connection";
import type { Place } from "./types";
import "./workshop.css";

interface Props {
  tableCode: string;
  discussion: number;
  title: string;
}

// The leader may end a discussion in the middle of someone's sentence, so drafts are kept.
const drafts = stored<Record<string, { id: string; text: string }>>("workshop-drafts", {});

function NoteForm({ live, tableCode, discussion }: Props & { live: Live<Place> }) {
  const key = `${tableCode} ${discussion}`;
  const draft = drafts.value[key];
  const [busy, setBusy] = useState(false);
  function keep(text: string) {
    const others = Object.entries(drafts.value).filter(
      ([other]) => other !== key && other.startsWith(tableCode),
    );
    const id = Math.random().toString(36).slice(2);
    drafts.value = Object.fromEntries(text ? [...others, [key, { id, text }]] : others);
  }
  async function add(event: Event) {
    event.preventDefault();
    setBusy(true);
    if ((await live.send("notes", { ...draft, discussion })) && drafts.value[key]?.id === draft.id) keep("");
    setBusy(false);
  }
  return (
    <form class="stack" onSubmit={add}>
      <textarea
        class="field"
        rows={3}
        maxLength={2000}
        aria-label={t("workshop.notes.write")}
        placeholder={t("workshop.notes.write")}
        value={draft?.text ?? ""}
        onInput={(event) => keep(event.currentTarget.value)}
      />
      <button type="submit" class="button primary" disabled={busy || !draft?.text.trim()}>
        {t("workshop.notes.add")}
      </button>
    </form>
  );
}

/** Nothing at a table that is not part of a workshop. */
export function Notes(props: Props) {
  const [open, setOpen] = useState(false);
  const live = seatedAt.value;
  const place = live?.value;
  if (!live || place?.table_code !== props.tableCode) return null;
  const notes = place.notes.filter(({ discussion }) => discussion === props.discussion);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <NotebookPen size="1.2em" /> {t("workshop.notes.button", { notes: notes.length })}
      </button>
      {open && (
        <Dialog title={props.title} onClose={() => setOpen(false)}>
          <p class="workshop-readers">
            <Eye size={20} /> {t("workshop.notes.readers", { table: place.table })}
          </p>
          <ul class="plain-list stack" aria-live="polite">
            {notes.map((note) => (
              <li key={note.id} class="workshop-note">
                <p class="grow">{note.text}</p>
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
          <NoteForm {...props} live={live} />
          <Switch
            label={t("workshop.notes.names")}
            help={t("workshop.notes.names_help", { agreed: place.agreed, of: place.mates.length })}
            checked={place.agrees_to_names}
            onChange={(agrees) => live.send("consent", { agrees_to_names: agrees })}
          />
        </Dialog>
      )}
    </>
  );
}
