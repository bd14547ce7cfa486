import { inLanguage, t } from "../../kit/i18n";
import { Notes } from "../../pages/workshop/Notes";
import { TileFace } from "./art/faces";
import { noteOn } from "./board/OwnNote";
import type { Escape } from "./types";

export function Summary({ table }: { table: Escape }) {
  const { path, discussed } = table.view;
  const tried = path.filter(({ fate }) => fate && fate !== "skipped");
  return (
    <div class="stack esc-summary">
      <div class="esc-walked">
        {path.map((room, place) => (
          <TileFace key={place} {...room} />
        ))}
      </div>
      <p>
        {t("escape.summary.met", {
          met: tried.filter(({ fate }) => fate === "met").length,
          of: tried.length,
        })}
      </p>
      {discussed.length > 0 && <h3>{t("escape.summary.discussed")}</h3>}
      {discussed.map((card, place) => (
        <div key={place} class="row">
          <p class="grow">
            <b>{inLanguage(card.title)}</b>
            <br />
            <span class="soft">{inLanguage(card.questions[card.point ?? 0])}</span>
            {noteOn(table, card) && (
              <q class="esc-noted" dir="auto">
                {noteOn(table, card)}
              </q>
            )}
          </p>
          <Notes tableCode={table.code} discussion={place + 1} title={inLanguage(card.title)} />
        </div>
      ))}
    </div>
  );
}
