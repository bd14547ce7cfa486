import { campaignOf } from "./campaign";
import { Entry, floorPicture, SwitchEntry } from "./RuleEntry";
import type { Heist } from "./types";

/** What is new in the scenario comes first, since the sand runs while it is read. Then every rule. */
export function InForce({ table: { view, mode, options } }: { table: Heist }) {
  const number = view.scenario;
  const { title, lesson } = campaignOf(options);
  return (
    <div class={`mm mm-in-force ${mode === "screen" ? "mm-in-brief" : ""}`}>
      <b>{title(number)}</b>
      {(mode !== "screen" || !view.rules.length) && <p>{lesson(number)}</p>}
      {view.rules.map((rule) => (
        <SwitchEntry key={rule} rule={rule} />
      ))}
      {view.bots_follow && view.bots.length > 0 && mode !== "screen" && <Entry name="rules.bots" />}
      {view.refills > 0 && <Entry name="rule.refills">{floorPicture("timer")}</Entry>}
    </div>
  );
}
