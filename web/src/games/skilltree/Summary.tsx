import { Crown } from "lucide-preact";
import { listOf } from "../../kit/i18n";
import { HeroMedal } from "./art/Figure";
import { type Game, winningHeroes } from "./model";
import { className, say } from "./words";

/** The winners first, as a small screen shows only the top of the list. */
export function Summary({ table }: { table: Game }) {
  const winners = winningHeroes(table);
  const ranked = table.view.heroes
    .map((hero, index) => ({ hero, index, won: winners.includes(index) }))
    .sort((a, b) => +b.won - +a.won || b.hero.level - a.hero.level);
  return (
    <ul class="plain-list st-summary">
      {ranked.map(({ hero, index, won }) => (
        <li key={index}>
          <HeroMedal hero={index} homeland={hero.homeland} />
          <div class="grow">
            <b>{listOf(hero.seats.map(table.name))}</b> · {className(table.view.trees[hero.seats[0]])} ·{" "}
            {say("level", { level: hero.level })}
            <p class="soft">
              {Object.entries(hero.tally)
                .filter(([, count]) => count)
                .map(([deed, count]) => say(`tally.${deed}`, { count }).replace(" ", "\u00a0"))
                .join("\u00a0· ")}
            </p>
          </div>
          {won && <Crown role="img" aria-label={say("winner")} />}
        </li>
      ))}
    </ul>
  );
}
