import { Check, Ellipsis, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { Segments, Switch } from "../../kit/controls";
import { type Game, offers, type Revealed, type Wager } from "./model";
import { Do } from "./parts";
import { betName, heroName, say, sideName } from "./words";

export function BetForm({ game, kind }: { game: Game; kind: string }) {
  const bets = offers(game, "bet");
  const { fight } = game.view;
  const [side, setSide] = useState(0);
  const [on, setOn] = useState<number | null>(null);
  const [stepIn, setStepIn] = useState(false);
  if (!bets.length) return null;
  const duel = kind === "duel" && fight;
  const choices = bets.filter((bet) => !!bet.step_in === stepIn && (!duel || (bet.side ?? 2) === side));
  const bet = choices.length === 1 ? choices[0] : choices.find((choice) => choice.on === on);
  const about = duel ? "duel" : kind === "lock" ? "lock" : "fight";
  return (
    <div class="stack st-bet">
      <p>
        <b>{say(`bet.ask.${about}`)}</b>{" "}
        <span class="soft">
          {say(duel && game.options.duel_bets !== "chest" ? "bet.wins_game" : "bet.wins_chest")}
        </span>
      </p>
      {duel && (
        <Segments<number>
          label={say("bet.winner")}
          choices={[0, 1, 2]}
          value={side}
          name={(n) => (n < 2 ? sideName(game, fight, n) : say("bet.draw"))}
          onChange={setSide}
        />
      )}
      {choices.length > 1 && (
        <div class="st-chips" role="group" aria-label={say(`bet.ask.${about}`)}>
          {choices.map((choice, n) => (
            <button
              key={n}
              type="button"
              aria-pressed={choice === bet}
              onClick={() => setOn(choice.on as number)}
            >
              {choice.on}
              {about === "fight" && n === choices.length - 1 && "+"}
            </button>
          ))}
        </div>
      )}
      {bets.some((choice) => choice.step_in) && (
        <Switch
          label={say("bet.step_in")}
          help={say(`bet.help.${about}`)}
          checked={stepIn}
          onChange={setStepIn}
        />
      )}
      <div class="row">
        <Do game={game} action="pass">
          {say("bet.none")}
        </Do>
        <button
          type="button"
          class="button primary grow"
          data-act="bet"
          disabled={!bet}
          onClick={() => bet && game.act(bet)}
        >
          {bet ? say("bet.place", { bet: betName(game, kind, bet, fight) }) : say("bet.choose")}
        </button>
      </div>
    </div>
  );
}

export function Wagers({ game, kind, bets }: { game: Game; kind: string; bets: Wager[] }) {
  if (!bets.length) return null;
  return (
    <ul class="plain-list st-tags">
      {bets.map(({ hero, ready, bet }) => (
        <li key={hero}>
          {ready ? <Check size="1em" /> : <Ellipsis size="1em" />} <b>{heroName(game, hero)}</b>{" "}
          {bet ? betName(game, kind, bet, game.view.fight) : say(ready ? "bet.sealed" : "bet.thinking")}
        </li>
      ))}
    </ul>
  );
}

export function OpenBets({ game, kind, bets }: { game: Game; kind: string; bets: Revealed["bets"] }) {
  return (
    <ul class="plain-list st-tags">
      {bets.map(([hero, bet, right]) => (
        <li key={hero} class={right ? "right" : undefined}>
          {right ? <Check size="1em" /> : <X size="1em" />} <b>{heroName(game, hero)}</b>{" "}
          {betName(game, kind, bet, game.view.fight)}
        </li>
      ))}
    </ul>
  );
}
