import { seatColour } from "../../kit/art";
import { inLanguage } from "../../kit/i18n";
import { BetForm, OpenBets, Wagers } from "./Bets";
import { Pairs } from "./Dice";
import { Symbols } from "./Heroes";
import { abilityOf, type Fight, offer, type Shown, type Tree } from "./model";
import { narrate } from "./narration";
import { Do, Scene, Uses } from "./parts";
import { Amount, CardMedal, HeroMedal, Picture } from "./pictures";
import { AbilityCard } from "./TreeView";
import { diceName, say, sideName } from "./words";

const MONSTER_DICE = "#2c2629";
const STANCES = {
  shield: "shield",
  fury: "spiky-explosion",
  thorns: "thorny-vine",
  wins_ties: "scales",
} as const;
const EXHAUSTED_AT = 20;

function Fighter({ game, fight, index }: { game: Shown; fight: Fight; index: number }) {
  const side = fight.sides[index];
  const hero = side.hero === null ? null : game.view.heroes[side.hero];
  const loss = game.moment?.key === "clashed" ? game.moment.values.losses[index] : 0;
  return (
    <div class={`st-fighter ${side.lp ? "" : "fallen"}`}>
      <span class={loss ? "st-portrait st-shake" : "st-portrait"}>
        {hero && <HeroMedal hero={side.hero as number} homeland={hero.homeland} />}
        {!hero && fight.monster && <CardMedal card={fight.monster} />}
        {loss > 0 && <span class="st-float bad">−{loss}</span>}
      </span>
      <div class="grow">
        <h3>
          {sideName(game, fight, index)} {!hero && fight.monster && <Symbols card={fight.monster} />}
        </h3>
        <span class="st-life" style={{ "--part": side.lp / side.max_lp, "--steps": side.max_lp }} />
        <div class="st-stats">
          <Amount of="lp" value={side.lp} label={say("lp")} />
          {hero && <Amount of="mp" value={hero.mp} label={say("mp")} />}
          {!hero && fight.monster?.gold && (
            <Amount of="gold" value={fight.monster.gold} label={say("gold")} />
          )}
          {side.toll > 1 && <small>{say("fight.toll", { count: side.toll })}</small>}
          {Object.entries(STANCES).map(([name, icon]) => {
            const amount = side[name as keyof typeof STANCES];
            return (
              !!amount && (
                <span key={name} class="st-stance" title={say(`fight.${name}`)}>
                  <Picture name={icon} size="1.1em" />
                  <span class="sr-only">{say(`fight.${name}`)}</span>
                  {amount}
                </span>
              )
            );
          })}
          {fight.lasting
            .filter((cast) => cast.side === index)
            .map(({ seat, ability: slot }) => {
              const { name, picture } = abilityOf(game.view, seat, slot);
              return (
                <span
                  key={`${seat} ${slot}`}
                  class="st-stance lasting"
                  role="img"
                  aria-label={inLanguage(name)}
                  title={inLanguage(name)}
                >
                  <Picture name={picture} size="1.3em" />
                </span>
              );
            })}
        </div>
      </div>
    </div>
  );
}

function News({ game, fight }: { game: Shown; fight: Fight }) {
  const { moment, view } = game;
  if (moment?.key === "used") {
    const { seat, ability } = moment.values;
    return (
      <div key={`${seat} ${ability}`} class="st-flash">
        <small class="soft">{game.name(seat)}</small>
        <AbilityCard tree={view.trees[seat] as Tree} slot={ability} />
      </div>
    );
  }
  if (moment?.key === "fight_ended")
    return (
      <h2 class="st-verdict">
        {narrate({ ...moment, values: { ...moment.values, monster: fight.monster } }, game)}
      </h2>
    );
  if (moment?.key === "bets_revealed")
    return <OpenBets game={game} kind={fight.kind} bets={moment.values.bets} />;
  if (game.legal.length) return null;
  return <Wagers game={game} kind={fight.kind} bets={fight.bets} />;
}

export function FightScene({ game, fight }: { game: Shown; fight: Fight }) {
  const { moment, view } = game;
  const title = say(`fight.kind.${fight.kind}`);
  const unthrown = fight.sides.map((side, n) => ({
    ...side,
    dice: side.arms.map((sides, die) => ({ id: 10 * n + die, sides, value: 0 })),
  }));
  const label = fight.sides.map((side) => side.dice.map((die) => die.value).join(" ") || diceName(side.arms));
  const foot = fight.throw > 0 && offer(game, "pass") && (
    <>
      <Do game={game} action="stand_back">
        {say("fight.stand_back")}
      </Do>
      <Do game={game} action="pass" look="primary grow">
        {say(view.prompt.name === "lasting" ? "fight.not_this_time" : "fight.pass")}
      </Do>
    </>
  );
  return (
    <Scene name="fight" label={title} foot={foot}>
      <div class={`st-field ${fight.kind}`}>
        <p class="st-field-title">
          {title}
          {fight.throw > 0 &&
            ` · ${say(fight.throw >= EXHAUSTED_AT ? "fight.exhausted" : "fight.throw", fight as never)}`}
        </p>
        <Fighter game={game} fight={fight} index={1} />
        {fight.throw === 0 && fight.monster?.story && (
          <p class="st-story">{inLanguage(fight.monster.story)}</p>
        )}
        <Pairs
          sides={fight.throw ? fight.sides : unthrown}
          colours={fight.sides.map(({ hero }) => (hero === null ? MONSTER_DICE : seatColour(hero)))}
          tumbling={moment?.key === "tumbled"}
          clashing={moment?.key === "clashed"}
          label={say("fight.dice", { first: label[0], second: label[1] })}
        />
        <Fighter game={game} fight={fight} index={0} />
      </div>
      <div class="st-below">
        <News game={game} fight={fight} />
        <BetForm game={game} kind={fight.kind} />
        <Uses game={game} />
      </div>
    </Scene>
  );
}
