import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { GameModule, Table } from "../../games/types";
import { t } from "../../kit/i18n";
import { forgetNews } from "../../kit/table/news";
import "../../kit/table/tabletop.css";
import "./table.css";

interface Props {
  title: string;
  status: string;
  /** It is this player's turn. */
  urgent?: boolean;
  /** Buttons before and after the status line. */
  lead: ComponentChildren;
  tools?: ComponentChildren;
  /** Strips between the board and the game's controls. */
  notes?: ComponentChildren;
  /** A column of its own, for a screen with room to spare. */
  side?: ComponentChildren;
  mode: Table["mode"];
  /** A game's `Tabletop`, and whatever lies over its controls. */
  children: ComponentChildren;
}

/** The screen of a running game or a replay. */
export function Frame({ title, status, urgent, lead, tools, notes, side, mode, children }: Props) {
  useEffect(() => forgetNews, []);
  return (
    <div class={`frame mode-${mode}`}>
      <main class="table-area">
        <div class="table-grid">
          <div class={urgent ? "bar urgent" : "bar"}>
            {lead}
            <h1 class="sr-only">{title}</h1>
            <p class="status" role="status">
              {status}
            </p>
            {tools}
          </div>
          <div class="table-notes">{notes}</div>
          {children}
        </div>
      </main>
      {side}
    </div>
  );
}

export function BoardInWords({ module, table }: { module: GameModule; table: Table }) {
  return (
    <section class="sr-only" aria-label={t("table.in_words")}>
      {module.describe(table).map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </section>
  );
}
