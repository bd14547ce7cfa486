/** Two sides face to face, with their dice between them. */

import { BellOff } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { seatColour } from "../../kit/art";
import { inLanguage } from "../../kit/i18n";
import { HeroMedal, StandingHero } from "./art/Figure";
import { Backdrop } from "./art/Landscape";
import { CardMedal, StandingMonster } from "./art/Monster";
import { BetForm, BetQuestion, OpenBets, Wagers } from "./Bets";
import { Pairs } from "./Dice";
import { EXHAUSTED_AT, SECOND_SIDE_IDS, type Use } from "./generated";
import { Symbols } from "./Heroes";
import { landOf } from "./layout";
import { abilityOf, type Fight, likenessOf, offer, type Shown, type Tree } from "./model";
import { narrate } from "./narration";
import { Do } from "./parts";
import { Amount, Picture } from "./pictures";
import { abilityOffers, Shelf } from "./Shelf";
import { Stage } from "./Stage";
import { AbilityCard } from "./TreeView";
import { isTaught } from "./tutorial";
import { diceName, say, sideName } from "./words";

const MONSTER_DICE = "#2c2629";
const STANCES = {
  shield: "shield",
  fury: "spiky-explosion",
  thorns: "thorny-vine",
  wins_ties: "scales",
} as const;

interface Props {
  game: Shown;
  fight: Fight;
}

function Plate({ game, fight, index }: Props & { index: number }) {
  const side = fight.sides[index];
  const hero = side.hero === null ? null : game.view.heroes[side.hero];
  const monster = hero ? null : fight.monster;
  return (
    <div class={hero ? "st-plate" : "st-plate beast"}>
      <h3 class="st-name">{sideName(game, fight, index)}</h3>
      <span class="st-life" style={{ "--part": side.lp / side.max_lp, "--steps": side.max_lp }} />
      <div class="st-stats">
        <Amount of="lp" value={side.lp} label={say("lp")} />
        {hero && isTaught(game, "mp") && <Amount of="mp" value={hero.mp} label={say("mp")} />}
        {monster?.kind === "boss" && <Amount of="gold" value={monster.gold} label={say("gold")} />}
        {monster && <Symbols card={monster} />}
        {side.toll > 1 && <small>{say("fight.toll", { count: side.toll })}</small>}
      </div>
    </div>
  );
}

function Fighter({ game, fight, index }: Props & { index: number }) {
  const side = fight.sides[index];
  const loss = game.moment?.key === "clashed" ? game.moment.values.losses[index] : 0;
  const stance = (key: string, label: string, icon: string, amount?: number | boolean) => (
    <span key={key} class="st-stance" role="img" aria-label={label} title={label}>
      <Picture name={icon} size="1.2em" />
      {amount}
    </span>
  );
  return (
    <div class={`st-fighter ${side.lp ? "" : "fallen"} ${loss ? "st-shake" : ""}`}>
      {side.hero !== null && <StandingHero {...likenessOf(game.view, side.hero)} />}
      {side.hero === null && fight.monster && <StandingMonster card={fight.monster} />}
      {loss > 0 && <span class="st-loss">−{loss}</span>}
      <div class="st-stances">
        {Object.entries(STANCES).map(([name, icon]) => {
          const amount = side[name as keyof typeof STANCES];
          return !!amount && stance(name, say(`fight.${name}`), icon, amount);
        })}
        {fight.lasting
          .filter((cast) => cast.side === index)
          .map(({ seat, ability: slot }) => {
            const { name, picture } = abilityOf(game.view, seat, slot);
            return stance(`${seat} ${slot}`, inLanguage(name), picture);
          })}
      </div>
    </div>
  );
}

function Caption({ game, fight }: Props) {
  const { moment, view } = game;
  if (moment?.key === "used")
    return <AbilityCard tree={view.trees[moment.values.seat] as Tree} slot={moment.values.ability} />;
  if (moment?.key === "fight_ended") return <h2>{narrate(moment, game)}</h2>;
  if (moment?.key === "bets_revealed")
    return <OpenBets game={game} kind={fight.kind} bets={moment.values.bets} />;
  if (offer(game, "bet")) return <BetQuestion game={game} kind={fight.kind} />;
  if (!fight.throw) return <Wagers game={game} kind={fight.kind} bets={fight.bets} />;
  return (
    <p>
      <b>
        {say(`fight.kind.${fight.kind}`)} ·{" "}
        {say(fight.throw >= EXHAUSTED_AT ? "fight.exhausted" : "fight.throw", { throw: fight.throw })}
      </b>
      <small>{say("fight.how")}</small>
    </p>
  );
}

function Spells({ game, fight }: Props) {
  const forEitherSide = (ways: Use[], card: ComponentChildren) => (
    <div class="st-aid">
      {card}
      {ways.map((use) => {
        const side = use.side ?? 0;
        const { hero } = fight.sides[side];
        return (
          <Do
            key={side}
            game={game}
            action={use}
            label={say("for_side", { name: sideName(game, fight, side) })}
          >
            {hero !== null && <HeroMedal {...likenessOf(game.view, hero)} />}
            {hero === null && fight.monster && <CardMedal card={fight.monster} />}
            <small>{say("fight.help")}</small>
          </Do>
        );
      })}
    </div>
  );
  const foot = (
    <>
      <Do game={game} action="stand_back" look="st-terse" label={say("fight.stand_back")}>
        <BellOff size={20} /> <span>{say("fight.stand_back")}</span>
      </Do>
      <Do game={game} action="pass" look="primary grow">
        {say(game.view.prompt.name === "lasting" ? "fight.not_this_time" : "fight.pass")}
      </Do>
    </>
  );
  return <Shelf items={abilityOffers(game, "use", forEitherSide)} foot={foot} />;
}

export function FightScreen({ game, fight }: Props) {
  const { moment, view } = game;
  const both = { game, fight };
  const unthrown = fight.sides.map((side, n) => ({
    ...side,
    dice: side.arms.map((sides, die) => ({ id: SECOND_SIDE_IDS * n + die, sides, value: 0, frozen: false })),
  }));
  const label = fight.sides.map((side) => side.dice.map((die) => die.value).join(" ") || diceName(side.arms));
  const controls = offer(game, "bet") ? <BetForm game={game} kind={fight.kind} /> : <Spells {...both} />;
  return (
    <Stage game={game} controls={game.legal.length > 0 && controls}>
      <section class="st-scene st-fight" aria-label={say(`fight.kind.${fight.kind}`)}>
        <Backdrop land={landOf(view.heroes[fight.sides[0].hero ?? 0].space)} />
        <div class="st-plates">
          <Plate {...both} index={0} />
          <Plate {...both} index={1} />
        </div>
        <div class="st-field">
          <Fighter {...both} index={0} />
          <Pairs
            sides={fight.throw ? fight.sides : unthrown}
            leads={fight.leads}
            colours={fight.sides.map(({ hero }) => (hero === null ? MONSTER_DICE : seatColour(hero)))}
            tumbling={moment?.key === "tumbled"}
            clashing={moment?.key === "clashed"}
            label={say("fight.dice", { first: label[0], second: label[1] })}
          />
          <Fighter {...both} index={1} />
        </div>
        <div class="st-caption">
          <Caption {...both} />
        </div>
      </section>
    </Stage>
  );
}
