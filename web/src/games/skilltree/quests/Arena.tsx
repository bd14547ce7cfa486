import { Check, Lock } from "lucide-preact";
import { useState } from "preact/hooks";
import { DiceRow, DieIcon } from "../Dice";
import { type ArenaFace, type TakeDice, THROWS } from "../generated";
import { offered, type Rung } from "../model";
import { Controls, Do, Gives, Scroller, Stepper } from "../parts";
import { Amount } from "../pictures";
import { abilityOffers, Shelf } from "../Shelf";
import { Stage } from "../Stage";
import { say } from "../words";
import { QuestCard, type QuestProps } from "./parts";

const rewardOf = ({ reward, amount }: Rung) => say(`gain.${reward}`, { count: amount });
const facesOf = ({ d6, d4 }: TakeDice): number[] => [...Array(d6).fill(6), ...Array(d4).fill(4)];

export function Ladder({ card, reached }: { card: ArenaFace; reached: number | null }) {
  const { ladder } = card;
  return (
    <ol class="plain-list st-rows st-ladder">
      {ladder.map((rung, n) => (
        <li key={n} class={n === reached ? "right" : undefined}>
          {n === reached && <Check size="1.1em" role="img" aria-label={say("arena.reached")} />}
          <b class="grow">{say(`arena.needs.${rung.needs}`, { count: rung.size })}</b>
          {rewardOf(rung)}
          {n === ladder.length - 1 && <Amount of="gold" value={card.gold} label={say("gold")} />}
        </li>
      ))}
    </ol>
  );
}

function Throwing({ game, quest, held }: QuestProps<"arena"> & { held: number[] }) {
  const rethrows = offered(game, "rethrow");
  const rethrow = rethrows.find(({ keep }) => `${keep}` === `${[...held].sort()}`);
  const rung = quest.card.ladder[quest.rung ?? -1];
  const uses = abilityOffers(game, "use");
  const foot = (
    <>
      <Do game={game} action="pass" look="grow">
        {game.seat === quest.seat ? (
          <Gives what={rung ? rewardOf(rung) : say("arena.nothing")}>{say("party.stop")}</Gives>
        ) : (
          say("pass")
        )}
      </Do>
      {rethrows.length > 0 && (
        <button
          type="button"
          class="button primary grow"
          data-act="rethrow"
          disabled={!rethrow}
          onClick={() => rethrow && game.act(rethrow)}
        >
          {say("arena.rethrow", { count: quest.dice.length - held.length })}
        </button>
      )}
    </>
  );
  if (uses.length) return <Shelf items={uses} foot={foot} />;
  return (
    <Controls foot={foot}>
      <p class="st-advice">{say("rules.quests.arena")}</p>
    </Controls>
  );
}

export function Arena({ game, quest }: QuestProps<"arena">) {
  const [held, setHeld] = useState<number[]>([]);
  const [handful, setHandful] = useState(0);
  const handfuls = offered(game, "take_dice");
  const faces = handfuls.length ? facesOf(handfuls[handful]) : Array(quest.card.count).fill(6);
  const mayHold = offered(game, "rethrow").length > 0;
  const kept = game.moment?.key === "arena_thrown" ? game.moment.values.kept : null;
  const controls = handfuls.length ? (
    <Controls
      foot={
        <Do game={game} action={handfuls[handful]} look="primary grow">
          {say("arena.take")}
        </Do>
      }
    >
      <Stepper at={handful} count={handfuls.length} move={setHandful}>
        {say("arena.small_dice", { count: handfuls[handful].d4 })}
      </Stepper>
    </Controls>
  ) : (
    <Throwing game={game} quest={quest} held={held} />
  );
  return (
    <Stage game={game} controls={game.legal.length > 0 && controls}>
      <QuestCard quest={quest}>
        <Scroller>
          <Ladder card={quest.card} reached={quest.rung} />
        </Scroller>
        <div class="st-sand">
          {quest.throw === 0 && <DiceRow faces={faces} values={handfuls.length ? faces : []} />}
          <div class="st-held" data-repeats>
            {quest.dice.map((die) => {
              const holding = kept ? kept.includes(die.id) : mayHold && held.includes(die.id);
              return (
                <button
                  key={die.id}
                  type="button"
                  class={kept && !holding ? "tumbling" : undefined}
                  aria-pressed={holding}
                  disabled={!mayHold}
                  onClick={() => setHeld(holding ? held.filter((id) => id !== die.id) : [...held, die.id])}
                >
                  <DieIcon key={die.value} {...die} />
                  <Lock size="1.1em" />
                </button>
              );
            })}
          </div>
          {quest.throw > 0 && (
            <p>{say(mayHold ? "arena.hold" : "arena.throw", { throw: quest.throw, throws: THROWS })}</p>
          )}
        </div>
      </QuestCard>
    </Stage>
  );
}
