import type { ComponentChildren } from "preact";
import type { GameModule, Table } from "../../games/types";
import { t } from "../../kit/i18n";
import "./table.css";

interface Props {
  title: string;
  status: string;
  /** It is this player's turn. */
  urgent?: boolean;
  /** Buttons before and after the status line. */
  lead: ComponentChildren;
  tools?: ComponentChildren;
  above?: ComponentChildren;
  below?: ComponentChildren;
  side?: ComponentChildren;
  mode: Table["mode"];
  children: ComponentChildren;
}

/** The screen of a running game or a replay: one line at the top, and the rest for the board. */
export function Frame({ title, status, urgent, lead, tools, above, below, side, mode, children }: Props) {
  return (
    <div class={`frame mode-${mode}`}>
      <header class={urgent ? "bar urgent" : "bar"}>
        {lead}
        <h1 class="sr-only">{title}</h1>
        <p class="status" role="status">
          {status}
        </p>
        {tools}
      </header>
      <main class="play-area">
        {above}
        <div class="stage">{children}</div>
        {below}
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
