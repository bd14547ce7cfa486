import { Check, Ellipsis, Equal, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { HeroMedal } from "./art/Figure";
import { type Game, likenessOf, offer, offered, type Revealed, type Wager } from "./model";
import { Controls, Do, Gives, Stepper } from "./parts";
import { betName, heroName, say, sideName } from "./words";

const DRAW = 2;
const aboutOf = (kind: string) => (kind === "duel" || kind === "lock" ? kind : "fight");

/** The question of a bet, for the board. */
export function BetQuestion({ game, kind }: { game: Game; kind: string }) {
  const about = aboutOf(kind);
  return (
    <p>
      <b>{say(`bet.ask.${about}`)}</b>{" "}
      {offered(game, "bet").some(({ step_in }) => step_in) && <small>{say(`bet.help.${about}`)}</small>}
      {offer(game, "stand_back") && <small>{say(`bet.later.${about}`)}</small>}
    </p>
  );
}

export function BetForm({ game, kind }: { game: Game; kind: string }) {
  const bets = offered(game, "bet");
  const { fight } = game.view;
  const [side, setSide] = useState(0);
  const [place, setPlace] = useState(1);
  const [stepIn, setStepIn] = useState(false);
  const duel = kind === "duel" && fight;
  const choices = bets.filter((bet) => !!bet.step_in === stepIn && (!duel || (bet.side ?? DRAW) === side));
  const at = Math.min(place, choices.length - 1);
  const bet = choices[at];
  const foot = (
    <>
      {bets.some(({ step_in }) => step_in) && (
        <label class="button st-step-in">
          <input type="checkbox" checked={stepIn} onChange={() => setStepIn(!stepIn)} />
          {say("bet.step_in")}
        </label>
      )}
      <Do game={game} action="stand_back">
        {say("bet.stay_out")}
      </Do>
      <Do game={game} action="pass">
        {say("bet.none")}
      </Do>
      <Do game={game} action={bet} look="primary grow">
        <Gives what={say(duel && game.options.duel_bets !== "chest" ? "bet.for_game" : "bet.for_chest")}>
          {say("bet.place")}
        </Gives>
      </Do>
    </>
  );
  function amount() {
    if (duel && side !== DRAW) return say("bet.with", { count: bet.on });
    const orMore = aboutOf(kind) === "fight" && at === choices.length - 1;
    return orMore ? say("bet.or_more", { count: bet.on }) : betName(game, kind, bet, fight);
  }
  return (
    <Controls foot={foot}>
      <div class="st-wager">
        {duel && (
          <div class="st-tabs" role="group" aria-label={say("bet.winner")}>
            {[0, 1, DRAW].map((n) => (
              <button
                key={n}
                type="button"
                aria-label={n === DRAW ? say("bet.draw") : sideName(game, fight, n)}
                aria-pressed={n === side}
                onClick={() => setSide(n)}
              >
                {n === DRAW ? (
                  <Equal />
                ) : (
                  <HeroMedal {...likenessOf(game.view, fight.sides[n].hero as number)} />
                )}
              </button>
            ))}
          </div>
        )}
        <Stepper at={at} count={choices.length} move={setPlace}>
          {amount()}
        </Stepper>
      </div>
    </Controls>
  );
}

interface BetsProps<Bets> {
  game: Game;
  kind: string;
  bets: Bets;
}

function Bettor({ game, hero }: { game: Game; hero: number }) {
  return (
    <>
      <HeroMedal {...likenessOf(game.view, hero)} />
      <span class="sr-only">{heroName(game, hero)}</span>
    </>
  );
}

export function Wagers({ game, kind, bets }: BetsProps<Wager[]>) {
  return (
    <ul class="plain-list st-tags">
      {bets.map(({ hero, ready, bet }) => (
        <li key={hero}>
          <Bettor game={game} hero={hero} />
          {bet ? (
            <span class="st-name st-own-bet">{betName(game, kind, bet, game.view.fight)}</span>
          ) : (
            say(ready ? "bet.sealed" : "bet.thinking")
          )}
          {!ready && <Ellipsis size="1em" />}
        </li>
      ))}
    </ul>
  );
}

export function OpenBets({ game, kind, bets }: BetsProps<Revealed["bets"]>) {
  return (
    <ul class="plain-list st-tags">
      {bets.map(([hero, bet, right]) => (
        <li key={hero} class={right ? "right" : undefined}>
          <Bettor game={game} hero={hero} />
          <span class="st-name">{betName(game, kind, bet, game.view.fight)}</span>
          {right ? <Check size="1em" /> : <X size="1em" />}
        </li>
      ))}
    </ul>
  );
}
