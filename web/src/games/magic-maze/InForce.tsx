import { headingOf } from "./campaign";
import { Entry, floorPicture, SwitchEntry } from "./RuleEntry";
import type { Heist } from "./types";

/** What is new in the scenario comes first, since the sand runs while it is read. Then every rule. */
export function InForce({ table }: { table: Heist }) {
  const { view, mode } = table;
  const { title, lesson } = headingOf(table);
  return (
    <div class={`mm mm-in-force ${mode === "screen" ? "mm-in-brief" : ""}`}>
      <b>{title}</b>
      {(mode !== "screen" || !view.rules.length) && <p>{lesson}</p>}
      {view.rules.map((rule) => (
        <SwitchEntry key={rule} rule={rule} />
      ))}
      {view.bots_follow && view.bots.length > 0 && mode !== "screen" && <Entry name="rules.bots" />}
      {view.refills > 0 && <Entry name="rule.refills">{floorPicture("timer")}</Entry>}
    </div>
  );
}
