/** The map, and what is done on it: rolling, deals, where to go, and short either-or choices. */

import { Dices } from "lucide-preact";
import { useState } from "preact/hooks";
import { useKeys } from "../../kit/hooks";
import { secondTap } from "../../kit/preferences";
import { HeroMedal } from "./art/Figure";
import { dealOffers } from "./deals";
import type { Go } from "./generated";
import { Belongings, Owned, SheetButton } from "./Heroes";
import { bannerOf, ChestChoices } from "./Moments";
import { type Game, likenessOf, myHero, offer, offered, type Shown } from "./model";
import { Controls, Do, Gives, Stepper } from "./parts";
import { MarkerIcon } from "./pictures";
import { Realm, type Spot } from "./Realm";
import { abilityOffers, Shelf } from "./Shelf";
import { Stage } from "./Stage";
import { isTaught } from "./tutorial";
import { heroName, say, spaceName } from "./words";

/** With more places than this to go to, one is chosen first and then confirmed. */
const MOST_BUTTONS = 9;

const rivalOn = (game: Game, space: number) =>
  game.view.heroes.findIndex((hero, n) => hero.space === space && n !== myHero(game));

function placeName(game: Game, { to }: Go) {
  const rival = rivalOn(game, to);
  return rival < 0 ? spaceName(game.view, to) : say("meet", { name: heroName(game, rival) });
}

function PlaceIcon({ game, way: { to } }: { game: Game; way: Go }) {
  const rival = rivalOn(game, to);
  return rival < 0 ? (
    <MarkerIcon marker={game.view.board[to]} />
  ) : (
    <HeroMedal {...likenessOf(game.view, rival)} />
  );
}

function Pass({ game }: { game: Game }) {
  return (
    <Do game={game} action="pass" look="grow">
      {say(offer(game, "go") ? "stay" : game.view.prompt.name === "prepare" ? "ready" : "pass")}
    </Do>
  );
}

function Ways({ game, ways }: { game: Game; ways: Go[] }) {
  return (
    <Controls>
      <div class="st-choices" data-many={game.legal.length > 4 || undefined}>
        {ways.map((way, n) => (
          <Do
            key={way.to}
            game={game}
            action={way}
            look={rivalOn(game, way.to) < 0 ? "st-way" : "st-way gold"}
          >
            <b>{n + 1}</b>
            <PlaceIcon game={game} way={way} />
            <span>{placeName(game, way)}</span>
          </Do>
        ))}
        <Pass game={game} />
      </div>
    </Controls>
  );
}

function Anywhere({ game, ways, at, move }: { game: Game; ways: Go[]; at: number; move(to: number): void }) {
  return (
    <Controls
      foot={
        <>
          <Pass game={game} />
          <Do game={game} action={ways[at]} look="primary grow">
            {say("go_there")}
          </Do>
        </>
      }
    >
      <Stepper at={at} count={ways.length} move={move}>
        <PlaceIcon game={game} way={ways[at]} /> {placeName(game, ways[at])}
      </Stepper>
    </Controls>
  );
}

function stakeOf(game: Game, option: string) {
  if (option !== "duel") return say(`stake.${option}`);
  return say(likenessOf(game.view, myHero(game) as number).crowned ? "stake.duel" : "stake.risky_duel");
}

function Choices({ game }: { game: Game }) {
  return (
    <Controls>
      <div class="st-choices">
        {offered(game, "choose").map((choice) => (
          <Do
            key={choice.option}
            game={game}
            action={choice}
            look={choice.option === "encounter" ? "" : "primary"}
          >
            <Gives what={stakeOf(game, choice.option)}>{say(`choice.${choice.option}`)}</Gives>
          </Do>
        ))}
        {offered(game, "target").map((target) => (
          <Do key={target.hero} game={game} action={target} look="st-way">
            <HeroMedal {...likenessOf(game.view, target.hero)} />
            <span>{say("meet", { name: heroName(game, target.hero) })}</span>
          </Do>
        ))}
        <Pass game={game} />
      </div>
    </Controls>
  );
}

function Turn({ game }: { game: Shown }) {
  const items = [...dealOffers(game, game.deals), ...abilityOffers(game, "use")];
  const stride = game.view.turn?.stride;
  const foot = (
    <>
      {items.length > 0 && <SheetButton game={game} />}
      <Do game={game} action="roll" look="primary grow">
        <Dices /> {say("roll")} {!!stride && `+${stride}`}
      </Do>
      <Do game={game} action="end" look="primary grow">
        {say("end_turn")}
      </Do>
      <Pass game={game} />
    </>
  );
  if (items.length) return <Shelf items={items} foot={foot} spare={<Owned game={game} />} />;
  return (
    <Controls foot={foot}>
      <Belongings game={game} />
    </Controls>
  );
}

export function MapScreen({ game }: { game: Shown }) {
  const { view, moment } = game;
  const ways = offered(game, "go");
  const picksFirst = ways.length > (secondTap.value ? 0 : MOST_BUTTONS);
  const [chosen, choose] = useState(0);
  const at = Math.min(chosen, ways.length - 1);
  const spots = ways.map(
    (way, n): Spot => ({
      space: way.to,
      label: placeName(game, way),
      ...(picksFirst
        ? { chosen: n === at, pick: () => choose(n) }
        : { number: n + 1, pick: () => game.act(way) }),
    }),
  );
  useKeys(({ key }) => {
    spots.find(({ number }) => `${number}` === key)?.pick();
    return false;
  });

  const isForDeals = ["roll", "end", "prepare"].includes(view.prompt.name);
  // A lesson may leave nothing but a deal.
  const mustDeal =
    isForDeals && !moment && game.deals.length > 0 && view.prompt.waiting.includes(game.seat as number);

  function controls() {
    if (picksFirst) return <Anywhere game={game} ways={ways} at={at} move={choose} />;
    if (ways.length) return <Ways game={game} ways={ways} />;
    if (view.chest) return <ChestChoices game={game} />;
    return isForDeals ? <Turn game={game} /> : <Choices game={game} />;
  }
  return (
    <Stage game={game} controls={(game.legal.length > 0 || mustDeal) && controls()}>
      <Realm
        board={view.board.map((marker) => (isTaught(game, marker) ? marker : "plain"))}
        heroes={view.heroes}
        active={view.turn?.hero}
        rolled={view.turn?.rolled}
        rolling={moment?.key === "rolled"}
        roll={offer(game, "roll") && (() => game.act({ type: "roll" }))}
        spots={spots}
      />
      {bannerOf(game)}
    </Stage>
  );
}
