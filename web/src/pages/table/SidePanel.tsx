import { X } from "lucide-preact";
import type { Table } from "../../games/types";
import { Segments } from "../../kit/controls";
import { Dialog } from "../../kit/Dialog";
import { t } from "../../kit/i18n";
import { useBackCloses } from "../../kit/route";
import { Chat } from "./Journal";
import { RulesInForce } from "./RulesInForce";
import type { Sitting } from "./tableOf";

export type Panel = "journal" | "rules";

interface Props extends Sitting {
  table: Table;
  setPanel(panel: Panel | null): void;
}

function AllRules({ info, module, table }: Props) {
  return (
    <>
      <RulesInForce info={info} module={module} table={table} />
      <module.Rules table={table} />
    </>
  );
}

function TableChat({ link, module, table }: Props) {
  const silence = table.paused ? null : module.silence?.(table);
  return <Chat link={link} narrate={(event) => module.narrate(event, table)} silence={silence} />;
}

function Close({ setPanel }: Props) {
  return (
    <button
      type="button"
      class="button quiet icon"
      aria-label={t("site.close")}
      onClick={() => setPanel(null)}
    >
      <X />
    </button>
  );
}

/** Takes the place of the controls, so that the board that people talk about stays in view. */
export function ChatSheet(props: Props) {
  useBackCloses(() => props.setPanel(null));
  return (
    <aside class="chat-sheet" aria-label={t("table.journal")}>
      <TableChat {...props} />
      <Close {...props} />
    </aside>
  );
}

export function RulesSheet(props: Props) {
  return (
    <Dialog title={t("site.rules")} wide onClose={() => props.setPanel(null)}>
      <div class="prose">
        <AllRules {...props} />
      </div>
    </Dialog>
  );
}

/** The log with the chat, or the rules, in a column of their own. */
export function SidePanel({ panel, ...props }: Props & { panel: Panel }) {
  const { setPanel } = props;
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
        <Close {...props} />
      </div>
      {panel === "rules" ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <div class="prose side-rules" tabIndex={0} data-scrolls>
          <AllRules {...props} />
        </div>
      ) : (
        <TableChat {...props} />
      )}
    </aside>
  );
}
