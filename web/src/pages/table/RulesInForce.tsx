import type { TableInfo } from "../../connection/messages";
import type { GameModule, Table } from "../../games/types";
import { t } from "../../kit/i18n";
import { choicesOf, isListed, optionInWords, optionKey } from "../lobby/options";

/** What holds at this very table: the game's own summary, and the options that the host chose. */
export function RulesInForce({ info, module, table }: { info: TableInfo; module: GameModule; table: Table }) {
  const options = Object.entries(table.options).flatMap(([name, value]) => {
    const key = optionKey(module, name);
    if (info.preset === "daily" || !isListed(module, name, table.options)) return [];
    if (value === true) return t(`${key}.label`);
    return choicesOf(info.game, table.seats.length, name, value).length > 1 ? optionInWords(key, value) : [];
  });
  return (
    <section class="in-force">
      <h2>{t("table.in_force")}</h2>
      {module.InForce && <module.InForce table={table} />}
      <ul class="plain-list chosen-options">
        {options.map((option) => (
          <li key={option}>{option}</li>
        ))}
      </ul>
    </section>
  );
}
