import { Check, Dices, Lock } from "lucide-preact";
import { useState } from "preact/hooks";
import { DieIcon } from "../Dice";
import { type Card, offers, type Quest, type Shown, type Tree } from "../model";
import { Do, Uses } from "../parts";
import { Amount } from "../pictures";
import { AbilityCard } from "../TreeView";
import { say } from "../words";
import { Code } from "./Lock";

const THROWS = 3;

export function Ladder({ card, reached }: { card: Card; reached: number | null }) {
  const ladder = card.ladder ?? [];
  return (
    <ol class="plain-list st-ladder">
      {ladder.map(({ needs, size, reward, amount }, n) => (
        <li key={n} class={n === reached ? "right" : undefined}>
          {n === reached && <Check size="1.1em" role="img" aria-label={say("arena.reached")} />}
          <b class="grow">{say(`arena.needs.${needs}`, { count: size })}</b>
          {say(`gain.${reward}`, { count: amount })}
          {n === ladder.length - 1 && <Amount of="gold" value={card.gold ?? 0} label={say("gold")} />}
        </li>
      ))}
    </ol>
  );
}

export function Arena({ game, quest }: { game: Shown; quest: Quest }) {
  const [held, setHeld] = useState<number[]>([]);
  const rethrows = offers(game, "rethrow");
  const rethrow = rethrows.find(({ keep }) => `${keep}` === `${[...held].sort()}`);
  const { moment } = game;
  const kept = moment?.key === "arena_thrown" ? moment.values.kept : null;
  return (
    <>
      <Ladder card={quest.card} reached={quest.rung} />
      <div class="st-handfuls">
        {offers(game, "take_dice").map((action) => (
          <Do key={action.d4} game={game} action={action}>
            <Code
              faces={[...Array(action.d6).fill(6), ...Array(action.d4).fill(4)]}
              values={[...Array(action.d6).fill(6), ...Array(action.d4).fill(4)]}
            />
          </Do>
        ))}
      </div>
      {quest.throw > 0 && (
        <div class="st-sand">
          <p>{say(rethrows.length ? "arena.hold" : "arena.throw", { throw: quest.throw, throws: THROWS })}</p>
          <div class="st-held">
            {quest.dice.map((die) => {
              const holding = kept ? kept.includes(die.id) : rethrows.length > 0 && held.includes(die.id);
              return (
                <button
                  key={die.id}
                  type="button"
                  class={kept && !holding ? "tumbling" : undefined}
                  aria-pressed={holding}
                  disabled={!rethrows.length}
                  onClick={() => setHeld(holding ? held.filter((id) => id !== die.id) : [...held, die.id])}
                >
                  <DieIcon key={die.value} {...die} />
                  <Lock size="1.1em" />
                </button>
              );
            })}
          </div>
        </div>
      )}
      {moment?.key === "used" && (
        <AbilityCard tree={game.view.trees[moment.values.seat] as Tree} slot={moment.values.ability} />
      )}
      {rethrows.length > 0 && (
        <button
          type="button"
          class="button primary large"
          data-act="rethrow"
          disabled={!rethrow}
          onClick={() => rethrow && game.act(rethrow)}
        >
          <Dices /> {say("arena.rethrow", { count: quest.dice.length - held.length })}
        </button>
      )}
      <Uses game={game} />
    </>
  );
}
