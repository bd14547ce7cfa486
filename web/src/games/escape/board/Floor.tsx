/** The controls while people talk: who has spoken, and how the leader moves on. */
import { Check } from "lucide-preact";
import { inLanguage, t } from "../../../kit/i18n";
import { Presence } from "../../../kit/table/Roster";
import { Notes } from "../../../pages/workshop/Notes";
import { Portrait } from "../art/Portrait";
import { type Escape, offered } from "../types";
import { OwnNote } from "./OwnNote";
import { Step } from "./Step";
import "../styles/floor.css";

function Speaker({ table, seat }: { table: Escape; seat: number }) {
  const { view } = table;
  const done = view.spoken.includes(seat);
  return (
    <button
      type="button"
      class="esc-speaker"
      aria-label={t("escape.has_spoken", { name: table.name(seat) })}
      aria-pressed={done}
      disabled={table.mode !== "play" || ![seat, view.chair].includes(table.seat ?? -1)}
      onClick={() => table.signal({ type: "spoke", seat, done: !done })}
    >
      <Portrait of={view.characters[seat].portrait} />
      <Presence seat={table.seats[seat]} />
      <span>{table.name(seat)}</span>
      {done && <Check strokeWidth={4} />}
    </button>
  );
}

function Buttons({ table }: { table: Escape }) {
  const { view, seat } = table;
  const card = view.phase === "discussion" ? view.discussed.at(-1) : undefined;
  const isToSpeak = seat !== null && view.speakers.includes(seat) && !view.spoken.includes(seat);
  const choices = offered(table, "choose_point");
  const ending = view.reflecting ? "escape.do.end_reflection" : "escape.do.end_discussion";
  return (
    <div class="esc-buttons">
      {isToSpeak && view.speakers.length > 1 && !choices.length && (
        <button
          type="button"
          class="button"
          onClick={() => table.signal({ type: "spoke", seat, done: true })}
        >
          {t("escape.do.spoke")}
        </button>
      )}
      {card && <Notes tableCode={table.code} discussion={view.discussions} title={inLanguage(card.title)} />}
      {choices.map((choice, point) => (
        <button key={point} type="button" class="button gold" onClick={() => table.act(choice)}>
          {t("escape.do.choose", { number: point + 1 })}
        </button>
      ))}
      <Step table={table} type="reveal" label="escape.do.begin" />
      <Step table={table} type="end_talk" label={card ? ending : "escape.do.move_on"} />
    </div>
  );
}

export function Floor({ table }: { table: Escape }) {
  const { speakers, spoken, reflecting } = table.view;
  const silent = speakers.filter((seat) => !spoken.includes(seat)).length;
  return (
    <div class="esc-floor">
      {reflecting && <OwnNote table={table} />}
      {speakers.length > 0 && !reflecting && (
        <>
          <p>{silent ? t("escape.yet_to_speak", { count: silent }) : t("escape.all_spoke")}</p>
          <div class="esc-speakers">
            {speakers.map((seat) => (
              <Speaker key={seat} table={table} seat={seat} />
            ))}
          </div>
        </>
      )}
      {table.mode === "play" && <Buttons table={table} />}
    </div>
  );
}
