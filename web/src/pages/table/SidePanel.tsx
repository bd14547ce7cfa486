import { X } from "lucide-preact";
import type { Table } from "../../games/types";
import { Segments } from "../../kit/controls";
import { t } from "../../kit/i18n";
import { Chat } from "./Journal";
import type { Sitting } from "./tableOf";

export type Panel = "journal" | "rules";

interface Props extends Sitting {
  table: Table;
  panel: Panel;
  setPanel(panel: Panel | null): void;
}

/** The log with the chat, or the rules: beside the board where there is room, and else below it. */
export function SidePanel({ link, module, table, panel, setPanel }: Props) {
  const name = (choice: Panel) => t(choice === "rules" ? "site.rules" : "table.journal");
  return (
    <aside class="side" aria-label={name(panel)}>
      <div class="row">
        <Segments
          label={t("table.panel")}
          choices={["journal", "rules"] as const}
          value={panel}
          name={name}
          onChange={setPanel}
        />
        <button
          type="button"
          class="button quiet icon"
          aria-label={t("site.close")}
          onClick={() => setPanel(null)}
        >
          <X />
        </button>
      </div>
      {panel === "rules" ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <div class="prose side-rules" tabIndex={0}>
          <module.Rules />
        </div>
      ) : (
        <Chat
          link={link}
          narrate={(event) => module.narrate(event, table)}
          silence={module.silence?.(table)}
        />
      )}
    </aside>
  );
}
