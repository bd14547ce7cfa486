import { ChevronDown, ChevronUp } from "lucide-preact";
import { useState } from "preact/hooks";
import { BetForm, Wagers } from "../Bets";
import { DieIcon } from "../Dice";
import { type Attempt, offer } from "../model";
import { Do } from "../parts";
import { Amount, Picture } from "../pictures";
import { say } from "../words";
import { Secret } from "./Guessing";
import type { QuestProps } from "./Party";

export const Code = ({ faces, values }: { faces: number[]; values: number[] }) => (
  <span class="st-dice-row">
    {faces.map((sides, n) => (
      <DieIcon key={n} sides={sides} value={values[n] ?? 0} />
    ))}
  </span>
);

export function Tries({ faces, tries, most }: { faces: number[]; tries: Attempt[]; most: number }) {
  const marks = (kind: string, icon: string, count: number) =>
    Array.from({ length: count }, (_, n) => (
      <span key={`${kind}${n}`} class={`st-amount st-${kind}`}>
        <Picture name={icon} size="1.4em" />
      </span>
    ));
  return (
    <ol class="plain-list st-tries">
      {Array.from({ length: most }, (_, n) => tries[n]).map((attempt, n) => (
        <li key={`${n} ${!!attempt}`} class={attempt ? "tried" : undefined}>
          <b>{n + 1}</b>
          {attempt && (
            <>
              <Code faces={faces} values={attempt.dice} />
              <span role="img" aria-label={say("lock.answer", { ...attempt })}>
                {marks("lp", "hearts", attempt.hearts)}
                {marks("mp", "round-star", attempt.stars)}
                {marks("cd", "stopwatch", attempt.clocks)}
              </span>
            </>
          )}
        </li>
      ))}
    </ol>
  );
}

function Dials({ game, quest }: QuestProps) {
  const faces = quest.card.dice ?? [];
  const [values, setValues] = useState(quest.tries.at(-1)?.dice ?? faces.map(() => 1));
  const turn = (place: number, by: number) =>
    setValues(values.map((value, n) => (n === place ? ((value - 1 + by + faces[n]) % faces[n]) + 1 : value)));
  return (
    <div class="st-dials">
      {faces.map((sides, n) => (
        <div key={n}>
          <button
            type="button"
            class="button icon"
            aria-label={say("lock.up", { number: n + 1 })}
            onClick={() => turn(n, 1)}
          >
            <ChevronUp />
          </button>
          <span aria-live="polite">
            <DieIcon sides={sides} value={values[n]} />
          </span>
          <button
            type="button"
            class="button icon"
            aria-label={say("lock.down", { number: n + 1 })}
            onClick={() => turn(n, -1)}
          >
            <ChevronDown />
          </button>
        </div>
      ))}
      <Do game={game} action={{ type: "code", dice: values }} look="primary large">
        {say(game.seat === quest.setter ? "lock.set" : "lock.try")}
      </Do>
    </div>
  );
}

export function Lock({ game, quest }: QuestProps<number[]>) {
  const faces = quest.card.dice ?? [];
  const dialling = offer(game, "code");
  const preparing = game.view.prompt.name !== "pick_lock";
  return (
    <>
      <p class="row centred">
        {!quest.secret && <Code faces={faces} values={[]} />}
        {say("lock.about", { name: game.name(quest.setter), count: quest.card.tries })}
      </p>
      {quest.secret && (
        <Secret>
          <Code faces={faces} values={quest.secret} />
        </Secret>
      )}
      {!preparing && (
        <>
          <Tries faces={faces} tries={quest.tries} most={quest.card.tries ?? 0} />
          <p class="row centred soft">
            <Amount of="lp" value={say("lock.heart")} label="" />
            <Amount of="mp" value={say("lock.star")} label="" />
            <span class="st-amount st-cd">
              <Picture name="stopwatch" size="1.05em" /> <b>{say("lock.clock")}</b>
            </span>
          </p>
        </>
      )}
      {dialling && <Dials game={game} quest={quest} />}
      <BetForm game={game} kind="lock" />
      {!game.legal.length && <Wagers game={game} kind="lock" bets={quest.bets} />}
    </>
  );
}
