/** What can be done on the board: rolling, deals, where to go, and short either-or choices. */
import { Dices } from "lucide-preact";
import { inLanguage } from "../../kit/i18n";
import { type Act, type Game, myHero, offers } from "./model";
import { Do, Uses } from "./parts";
import { Amount, HeroMedal, MarkerIcon, Picture, SYMBOLS } from "./pictures";
import type { Spot } from "./Realm";
import { diceName, heroName, say, spaceName } from "./words";

/** With more places than this to go to, only the board offers them all. */
const MOST_BUTTONS = 12;

function placeName(game: Game, space: number) {
  const there = game.view.heroes.findIndex((hero, n) => hero.space === space && n !== myHero(game));
  return there < 0 ? spaceName(game.view, space) : say("meet", { name: heroName(game, there) });
}

export function destinations(game: Game): Spot[] {
  const ways = offers(game, "go");
  return ways.map((way, n) => ({
    space: way.to as number,
    label: placeName(game, way.to as number),
    number: ways.length > 1 && ways.length <= MOST_BUTTONS ? n + 1 : undefined,
    pick: () => game.act(way),
  }));
}

function Deal({ game, deal }: { game: Game; deal: Act }) {
  const { weapons, heroes } = game.view;
  if (deal.weapon !== undefined) {
    const weapon = weapons[deal.weapon];
    return (
      <Do game={game} action={deal} look="gold st-deal">
        <Picture name={weapon.picture} />
        <span>
          {say("buy", { weapon: inLanguage(weapon.name) })}
          <small>{say("buy_gives", { dice: diceName(weapon.dice) })}</small>
        </span>
        <Amount of="gold" value={heroes[myHero(game) as number].prices[deal.weapon]} label={say("gold")} />
      </Do>
    );
  }
  const { symbol = "", monsters = 0, bosses = 0 } = deal;
  return (
    <Do game={game} action={deal} look="gold st-deal">
      <Picture name={SYMBOLS[symbol][0]} />
      <span>
        {say(`trade.${monsters}${bosses}`)} ({say(`symbol.${symbol}`)})
        <small>{say("trade.gives", { count: monsters + bosses })}</small>
      </span>
    </Do>
  );
}

export function Dock({ game }: { game: Game }) {
  const { view } = game;
  const ways = offers(game, "go");
  const listed =
    ways.length > MOST_BUTTONS ? ways.filter((way) => view.board[way.to as number] === "castle") : ways;
  const { name } = view.prompt;
  return (
    <>
      <div class="st-choices">
        <Do game={game} action="roll" look="primary large">
          <Dices /> {say("roll")} {!!view.turn?.stride && `+${view.turn.stride}`}
        </Do>
        {[...offers(game, "trade"), ...offers(game, "buy")].map((deal) => (
          <Deal key={JSON.stringify(deal)} game={game} deal={deal} />
        ))}
        <Do game={game} action="end" look="primary large">
          {say("end_turn")}
        </Do>
        {listed.map((way, n) => {
          const there = view.heroes.findIndex(
            (hero, index) => hero.space === way.to && index !== myHero(game),
          );
          return (
            <Do key={way.to} game={game} action={way} look={there < 0 ? "st-way" : "st-way gold"}>
              {listed === ways && ways.length > 1 && <b>{n + 1}</b>}
              {there < 0 ? (
                <MarkerIcon marker={view.board[way.to as number]} />
              ) : (
                <HeroMedal hero={there} homeland={view.heroes[there].homeland} />
              )}
              {placeName(game, way.to as number)}
            </Do>
          );
        })}
        {offers(game, "choose").map((choice) => (
          <Do
            key={choice.option}
            game={game}
            action={choice}
            look={choice.option === "encounter" ? "large" : "primary large"}
          >
            {say(`choice.${choice.option}`)}
          </Do>
        ))}
        {offers(game, "target").map((target) => (
          <Do key={target.hero} game={game} action={target} look="large">
            {say("meet", { name: heroName(game, target.hero as number) })}
          </Do>
        ))}
        <Do game={game} action="pass">
          {say(name === "jump" || name === "travel" ? "stay" : "pass")}
        </Do>
      </div>
      <Uses game={game} />
    </>
  );
}
