/** What one person alone at a table jots down about a discussion. It never leaves their device. */
import { t } from "../../../kit/i18n";
import { stored } from "../../../kit/stored";
import { seatedAt } from "../../../pages/workshop/connection";
import type { Discussed, Escape } from "../types";

const MOST_KEPT = 100;
const notes = stored<Record<string, string>>("escape-notes", {});
const keyOf = ({ code }: Escape, card: Discussed) => `${code} ${card.questions[card.point ?? 0].en}`;

export const noteOn = (table: Escape, card: Discussed): string | undefined => notes.value[keyOf(table, card)];

export function OwnNote({ table }: { table: Escape }) {
  const card = table.view.phase === "discussion" ? table.view.discussed.at(-1) : undefined;
  // A workshop has notes of its own.
  const inWorkshop = seatedAt.value?.value?.table_code === table.code;
  if (!card || card.point === null || table.mode !== "play" || inWorkshop) return null;
  const keep = (text: string) => {
    const all = Object.entries({ ...notes.value, [keyOf(table, card)]: text });
    notes.value = Object.fromEntries(all.slice(-MOST_KEPT));
  };
  return (
    <textarea
      class="field esc-note"
      rows={2}
      maxLength={500}
      dir="auto"
      aria-label={t("escape.note")}
      placeholder={t("escape.note")}
      value={noteOn(table, card) ?? ""}
      onInput={(event) => keep(event.currentTarget.value)}
    />
  );
}
