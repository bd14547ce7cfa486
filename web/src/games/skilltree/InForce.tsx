import { StandingHero } from "./art/Figure";
import { type Game, likenessOf, myHero } from "./model";
import { say } from "./words";

export function InForce({ table }: { table: Game }) {
  const { win_level: level, heroes, skills } = table.view;
  return (
    <div class="st-in-force">
      <StandingHero {...likenessOf(table.view, myHero(table) ?? 0)} crowned />
      <b>{say("in_force.goal", { level })}</b>
      {/* The big screen's narrow column has room for the goal and the options only. */}
      {table.mode !== "screen" && (
        <ul>
          <li>{say("in_force.crown", { level })}</li>
          {skills.length > heroes.length && <li>{say("in_force.teams", { count: heroes.length })}</li>}
        </ul>
      )}
    </div>
  );
}
