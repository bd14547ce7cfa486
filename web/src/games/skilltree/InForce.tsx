import { StandingHero } from "./art/Figure";
import { type Game, likenessOf, myHero } from "./model";
import { say } from "./words";

export function InForce({ table }: { table: Game }) {
  const { view, options } = table;
  const lines = [
    "crown",
    ...(view.heroes.length > 2 ? [options.duel_bets === "chest" ? "bet_chest" : "bet_wins"] : []),
    ...(view.skills.length > view.heroes.length ? ["teams"] : []),
  ];
  return (
    <div class="st-in-force">
      <StandingHero {...likenessOf(view, myHero(table) ?? 0)} crowned />
      <b>{say("in_force.goal", { level: view.win_level })}</b>
      <ul>
        {lines.map((line) => (
          <li key={line}>{say(`in_force.${line}`, { level: view.win_level, count: view.heroes.length })}</li>
        ))}
      </ul>
    </div>
  );
}
