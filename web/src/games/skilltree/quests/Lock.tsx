import { useState } from "preact/hooks";
import { Padlock } from "../art/Padlock";
import { BetForm, BetQuestion, Wagers } from "../Bets";
import { DiceRow, DieIcon } from "../Dice";
import { offer, type Try } from "../model";
import { Controls, Do, Gives, Scroller } from "../parts";
import { Picture } from "../pictures";
import { Stage } from "../Stage";
import { say } from "../words";
import { QuestCard, type QuestProps, WaysOut } from "./parts";
import { QuestSecret } from "./QuestSecret";

const MARKS = [
  { count: "hearts", name: "heart", icon: "hearts", look: "st-lp" },
  { count: "stars", name: "star", icon: "round-star", look: "st-mp" },
  { count: "clocks", name: "clock", icon: "stopwatch", look: "st-cd" },
] as const;

export function Tries({ faces, tries, most }: { faces: number[]; tries: Try[]; most: number }) {
  return (
    <ol class="plain-list st-rows st-tries">
      {Array.from({ length: most }, (_, n) => tries[n]).map((attempt, n) => (
        <li key={`${n} ${!!attempt}`} class={attempt ? "tried" : undefined}>
          <b>{n + 1}</b>
          <DiceRow faces={faces} values={attempt?.dice ?? []} />
          {attempt && (
            <span class="st-dice-row" role="img" aria-label={say("lock.answer", { ...attempt })}>
              {MARKS.flatMap(({ count, icon, look }) =>
                Array.from({ length: attempt[count] }, (_, mark) => (
                  <span key={`${count}${mark}`} class={`st-amount ${look}`}>
                    <Picture name={icon} size="1.4em" />
                  </span>
                )),
              )}
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}

function Dials({ game, quest }: QuestProps<"lock">) {
  const faces = quest.card.dice;
  const [values, setValues] = useState(quest.tries.at(-1)?.dice ?? faces.map(() => 1));
  const turn = (place: number) =>
    setValues(values.map((value, n) => (n === place ? (value % faces[n]) + 1 : value)));
  const setting = game.view.prompt.name === "set_lock";
  const left = quest.card.tries - quest.tries.length;
  const foot = (
    <>
      <WaysOut game={game} quest={quest} />
      <Do game={game} action={{ type: "code", dice: values }} look="primary grow">
        <Gives what={!setting && say("lock.left", { count: left })}>
          {say(setting ? "lock.set" : "lock.try")}
        </Gives>
      </Do>
    </>
  );
  return (
    <Controls foot={foot}>
      <div class="st-dials" data-repeats>
        {faces.map((sides, n) => (
          <button key={n} type="button" aria-live="polite" onClick={() => turn(n)}>
            <span class="sr-only">{say("lock.up", { number: n + 1 })}</span>
            <DieIcon sides={sides} value={values[n]} />
          </button>
        ))}
        <small>{say("lock.how")}</small>
      </div>
    </Controls>
  );
}

export function Lock({ game, quest }: QuestProps<"lock">) {
  const { dice, tries } = quest.card;
  function controls() {
    if (offer(game, "code")) return <Dials game={game} quest={quest} />;
    if (offer(game, "bet")) return <BetForm game={game} kind="lock" />;
    return (
      !!quest.secret && (
        <Controls>
          <QuestSecret game={game} quest={quest} />
        </Controls>
      )
    );
  }
  function caption() {
    if (offer(game, "bet")) return <BetQuestion game={game} kind="lock" />;
    if (game.view.prompt.name === "bet") return <Wagers game={game} kind="lock" bets={quest.bets} />;
    return MARKS.map(({ name, icon, look }) => (
      <span key={name} class={`st-amount ${look}`}>
        <Picture name={icon} size="1.2em" /> {say(`lock.${name}`)}
      </span>
    ));
  }
  return (
    <Stage game={game} controls={controls()}>
      <QuestCard quest={quest}>
        <small class="st-name">{say("lock.about", { name: game.name(quest.setter), count: tries })}</small>
        <div class="st-strongbox">
          <div class="st-spotlight">
            <Padlock />
          </div>
          <Scroller>
            <Tries faces={dice} tries={quest.tries} most={tries} />
          </Scroller>
        </div>
        {game.mode === "replay" && <QuestSecret game={game} quest={quest} />}
        <div class="row centred">{caption()}</div>
      </QuestCard>
    </Stage>
  );
}
