import { t } from "../../kit/i18n";
import { Entry, floorPicture, SwitchEntry } from "./RuleEntry";
import type { Heist } from "./types";

/** Every rule of the scenario: a lesson names only the one that is new. */
export function InForce({ table: { view, mode } }: { table: Heist }) {
  const number = view.scenario;
  return (
    <div class={`mm mm-in-force ${mode === "screen" ? "mm-in-brief" : ""}`}>
      <b>{t("magic.campaign.title", { number, name: t(`magic.scenario.${number}.name`) })}</b>
      {!view.rules.length && <p>{t(`magic.scenario.${number}.lesson`)}</p>}
      {view.rules.map((rule) => (
        <SwitchEntry key={rule} rule={rule} />
      ))}
      {view.refills > 0 && <Entry name="rule.refills">{floorPicture("timer")}</Entry>}
    </div>
  );
}
