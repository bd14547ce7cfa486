/** Each hero at a glance, and what one's own has. */

import { ChevronsUp, Network } from "lucide-preact";
import { inLanguage } from "../../kit/i18n";
import { Roster } from "../../kit/table/Roster";
import { HeroMedal } from "./art/Figure";
import { CardMedal } from "./art/Monster";
import { MAX_MP } from "./generated";
import { type Card, type Game, likenessOf, myHero, type Shown } from "./model";
import { Scroller } from "./parts";
import { Amount, Picture, symbolOf } from "./pictures";
import { AbilityCard, AbilityMedal } from "./TreeView";
import { isTaught } from "./tutorial";
import { WeaponLine } from "./Wheel";
import { say } from "./words";

export function Stats({ game, hero }: { game: Game; hero: number }) {
  const { level, lp, mp, max_mp, gold, can_win } = game.view.heroes[hero];
  const { win_level } = game.view;
  return (
    <span class="st-stats">
      <span class="st-amount st-level">
        <ChevronsUp size="1.15em" strokeWidth={3} role="img" aria-label={say("level", { level: "" })} />
        <b key={level}>{level}</b>
        {!can_win && <span class="st-most">/{win_level}</span>}
      </span>
      {isTaught(game, "lp") && <Amount of="lp" value={lp} label={say("lp")} />}
      {isTaught(game, "mp") && (
        <Amount of="mp" value={max_mp < MAX_MP ? `${mp}/${max_mp}` : mp} label={say("mp")} />
      )}
      {isTaught(game, "gold") && <Amount of="gold" value={gold} label={say("gold")} />}
    </span>
  );
}

export function Heroes({ game }: { game: Shown }) {
  const { view, moment } = game;
  const members = view.heroes.map(({ seats }, hero) => {
    const sitters = seats.map((seat) => game.seats[seat]);
    return {
      name: seats.map(game.name).join(", "),
      seat: sitters.find((seat) => seat?.name != null && (!seat.online || seat.bot)),
      figure: <HeroMedal {...likenessOf(view, hero)} />,
      active: moment ? view.turn?.hero === hero : seats.some((seat) => view.prompt.waiting.includes(seat)),
      brief: <Stats game={game} hero={hero} />,
    };
  });
  return <Roster members={members} onOpen={() => game.openSheet(myHero(game) ?? view.turn?.hero ?? 0)} />;
}

export function Symbols({ card }: { card: Card }) {
  if (!card.symbol || card.picture === undefined) return null;
  return (
    <span class="st-symbols" role="img" aria-label={say(`symbol.${card.symbol}`)}>
      <Picture name={symbolOf(card)[0]} size="1.1em" />
      {card.double && <Picture name={symbolOf(card)[0]} size="1.1em" />}
    </span>
  );
}

export function Hand({ cards }: { cards: Card[] }) {
  if (!cards.length) return <p class="soft">{say("no_cards")}</p>;
  return (
    <ul class="plain-list st-hand">
      {cards.map((card, n) => (
        <li key={n}>
          <CardMedal card={card} /> {inLanguage(card.name)} <Symbols card={card} />
          {card.gold !== undefined && <Amount of="gold" value={card.gold} label={say("gold")} />}
        </li>
      ))}
    </ul>
  );
}

/** Opens one's own sheet, where there is no room for `Belongings`. */
export function SheetButton({ game }: { game: Shown }) {
  if (!isTaught(game, "tree")) return null;
  return (
    <button
      type="button"
      class="button icon"
      aria-label={say("my_sheet")}
      title={say("my_sheet")}
      onClick={() => game.openSheet(myHero(game) as number)}
    >
      <Network style={{ rotate: "180deg" }} />
    </button>
  );
}

/** One's weapon, cards and abilities in full, for a tall column. */
export function Owned({ game }: { game: Game }) {
  const { trees, skills, hands, heroes, weapons } = game.view;
  const { hero, learnt, cooldowns } = skills[game.seat as number];
  const tree = trees[game.seat as number];
  if (!tree || !isTaught(game, "tree")) return null;
  return (
    <Scroller look="st-roomy st-owned">
      <WeaponLine weapons={weapons} hero={heroes[hero]} rank={heroes[hero].weapon} />
      <Hand cards={hands[hero]} />
      {learnt.map((slot) => (
        <div key={slot} class={cooldowns[slot] ? "cooling" : undefined}>
          <AbilityCard tree={tree} slot={slot} />
          {cooldowns[slot] > 0 && (
            <b class="st-badge">
              <Amount of="cd" value={cooldowns[slot]} label={say("cooling")} />
            </b>
          )}
        </div>
      ))}
    </Scroller>
  );
}

/** One's own hero as a button that opens its sheet, over what it has. */
export function Belongings({ game }: { game: Shown }) {
  const { hero, learnt, cooldowns } = game.view.skills[game.seat as number];
  const tree = isTaught(game, "tree") && game.view.trees[game.seat as number];
  return (
    <>
      <button
        type="button"
        class={game.deals.length ? "button st-own dealing" : "button st-own"}
        onClick={() => game.openSheet(hero)}
      >
        <HeroMedal {...likenessOf(game.view, hero)} />
        <span class="st-gives">
          <Stats game={game} hero={hero} />
          <small>{say(game.deals.length ? "deal.open" : "my_sheet")}</small>
        </span>
        <span class="st-known" aria-hidden="true">
          {tree &&
            learnt.map((slot) => (
              <span key={slot} class={cooldowns[slot] ? "cooling" : undefined}>
                <AbilityMedal tree={tree} slot={slot} />
              </span>
            ))}
        </span>
      </button>
      <Owned game={game} />
    </>
  );
}
