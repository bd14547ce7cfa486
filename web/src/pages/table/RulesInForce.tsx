import type { GameModule, Table } from "../../games/types";
import { hasSentence, t } from "../../kit/i18n";

/** An option as the lobby's form words it, or null for a switch that is off. */
function inWords(text: string, value: unknown): string | null {
  if (value === false || !hasSentence(`${text}.label`)) return null;
  if (value === true) return t(`${text}.label`);
  const named = hasSentence(`${text}.${value}`) ? t(`${text}.${value}`) : value;
  return t("table.option", { label: t(`${text}.label`), value: named });
}

/** What holds at this very table: the game's own summary, and the options that the host chose. */
export function RulesInForce({ module, table }: { module: GameModule; table: Table }) {
  const options = Object.entries(table.options)
    .filter(([name]) => !module.ownOptions?.includes(name))
    .flatMap(([name, value]) => inWords(`${module.namespace}.option.${name}`, value) ?? []);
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
