import { Crown } from "lucide-preact";
import { listOf } from "../../kit/i18n";
import { HeroMedal } from "./art/Figure";
import type { Game } from "./model";
import { className, say } from "./words";

export function Summary({ table }: { table: Game }) {
  return (
    <ul class="plain-list st-summary">
      {table.view.heroes.map((hero, index) => (
        <li key={index}>
          <HeroMedal hero={index} homeland={hero.homeland} />
          <div class="grow">
            <b>{listOf(hero.seats.map(table.name))}</b> · {className(hero.class ?? "")} ·{" "}
            {say("level", { level: hero.level })}
            <p class="soft">
              {Object.entries(hero.tally)
                .map(([deed, count]) => say(`tally.${deed}`, { count }).replace(" ", "\u00a0"))
                .join(" · ")}
            </p>
          </div>
          {table.result?.winners.includes(hero.seats[0]) && <Crown role="img" aria-label={say("winner")} />}
        </li>
      ))}
    </ul>
  );
}
