import { t } from "../../kit/i18n";
import { Tabletop } from "../../kit/table/Tabletop";
import type { GameModule, Table } from "../types";
import { type Act, DOORS, type GameEvent, type View } from "./generated";

function Board({ table }: { table: Table<View, Act, GameEvent> }) {
  const doors = Array.from({ length: DOORS }, (_, door) => table.legal.find((open) => open.door === door));
  return (
    <Tabletop>
      <div style={{ display: "grid", grid: "repeat(3, 1fr) / repeat(3, 1fr)", gap: "8px", height: "100%" }}>
        {doors.map((open, door) => (
          <button
            key={door}
            type="button"
            class={table.view.opened.includes(door) ? "button" : "button primary"}
            disabled={!open}
            onClick={() => open && table.act(open)}
          >
            {t("doors.door", { number: door + 1 })}
          </button>
        ))}
      </div>
    </Tabletop>
  );
}

export default {
  locales: ["games/nine_doors"],
  namespace: "doors",
  Board,
  Rules: () => <p>{t("games.nine-doors.blurb")}</p>,
  Summary: () => null,
  status: ({ view, name }) => t("doors.turn", { name: name(view.turn) }),
  outcome: () => t("doors.found"),
  describe: () => [],
  narrate: ({ values }, { name }) => t("doors.opened", { name: name(values.seat), number: values.door + 1 }),
  tutorial: [],
  sharing: "turns",
} satisfies GameModule<View, Act, GameEvent>;
