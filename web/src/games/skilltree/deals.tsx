/** Trades and purchases, each with what it really costs and gives. */
import { inLanguage } from "../../kit/i18n";
import { CardMedal } from "./art/Monster";
import { type Game, myHero, type Terms } from "./model";
import { Do, Leaflet } from "./parts";
import { Amount, Medal, pathOf } from "./pictures";
import type { Offer } from "./Shelf";
import { diceName, gains, say } from "./words";

function goods(game: Game, { action, gold, bosses }: Terms) {
  const { weapons, hands, heroes } = game.view;
  const hero = myHero(game) as number;
  if (action.type === "trade") {
    const kind = action.monsters ? "monster" : "boss";
    const trophy = hands[hero].find((card) => card.symbol === action.symbol && card.kind === kind);
    return {
      name: `${say(`trade.${action.monsters}${action.bosses}`)} (${say(`symbol.${action.symbol}`)})`,
      medal: trophy && <CardMedal card={trophy} />,
      notes: [],
    };
  }
  const weapon = weapons[action.weapon];
  const price = heroes[hero].prices[action.weapon];
  return {
    name: say("buy", { weapon: inLanguage(weapon.name) }),
    medal: <Medal d={pathOf(weapon.picture)} colour="#5c5148" />,
    notes: [
      diceName(weapon.dice),
      gains(weapon) && say("restores", { gains: gains(weapon) }),
      gold > price && say("deal.no_change", { price }),
      bosses > 0 && say("deal.bosses", { count: bosses }),
    ],
  };
}

export function dealsOf(game: Game): Terms[] {
  const legal = game.legal.map((action) => JSON.stringify(action));
  const own = game.view.prompt.deals?.filter(({ hero }) => hero === myHero(game)) ?? [];
  return own.filter(({ action }) => legal.includes(JSON.stringify(action)));
}

export function dealOffers(game: Game, deals: Terms[]): Offer[] {
  return deals.map((terms) => {
    const { name, medal, notes } = goods(game, terms);
    const gain = [
      terms.levels > 0 && say("gain.level", { count: terms.levels }),
      terms.card && say("deal.card"),
    ];
    const cost = terms.gold > 0 && <Amount of="gold" value={`−${terms.gold}`} label={say("gold")} />;
    return {
      name,
      medal,
      card: (
        <Do game={game} action={terms.action} look="gold st-offer">
          <Leaflet picture={medal} title={name} cost={cost}>
            {[...gain, ...notes].filter(Boolean).join(" · ")}
          </Leaflet>
        </Do>
      ),
    };
  });
}
