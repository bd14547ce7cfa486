/** A party quest for one person among bots: the clues so far, over the answers to choose from. */
import { inLanguage } from "../../../kit/i18n";
import { StandingHero } from "../art/Figure";
import type { Lines } from "../generated";
import { likenessOf, offered, type QuestOf, type View } from "../model";
import { Controls, Scroller } from "../parts";
import { Stage } from "../Stage";
import { rulesText, say, treeWords } from "../words";
import { QuestCard, type QuestProps, WaysOut } from "./parts";

type Riddle = QuestOf<"riddle">;

function wordsOf(clue: Riddle["clues"][number], { choices }: Riddle, view: View) {
  switch (clue.kind) {
    case "remark":
      return inLanguage(clue.text);
    case "effects":
      return `${say(`form.${clue.form}.name`)} ${rulesText(clue)}`;
    case "tree":
      return say("riddle.tree", { tree: treeWords(view, clue.tree) });
    case "bearing":
      return say(`riddle.bearing.${clue.direction}`, { place: inLanguage(choices[clue.choice]) });
    case "lines":
      return null;
  }
}

const Sketch = ({ lines }: { lines: Lines }) => (
  <svg class="st-sketch" viewBox="-16 -16 544 544" role="img" aria-label={say("riddle.sketch")}>
    <path key={lines.path} d={lines.path} pathLength={1} />
  </svg>
);

export function Riddle({ game, quest }: QuestProps<"riddle">) {
  const { card, clues, choices, wrong } = quest;
  const lines = clues.filter((clue) => clue.kind === "lines").at(-1);
  const told = clues.flatMap((clue) => wordsOf(clue, quest, game.view) ?? []);
  const lead = card.kind === "mind" ? card.question : card.kind === "map" && card.story;
  const guesses = offered(game, "solve");
  const controls = (
    <Controls foot={<WaysOut game={game} quest={quest} />}>
      <p class="st-advice">
        {say(wrong.length ? "riddle.left" : "riddle.first", { count: quest.tries - wrong.length })}
      </p>
    </Controls>
  );
  return (
    <Stage game={game} controls={game.legal.length > 0 && controls}>
      <QuestCard quest={quest} look="st-riddle">
        <div class="st-spotlight">
          {lines ? (
            <Sketch lines={lines} />
          ) : (
            <StandingHero {...likenessOf(game.view, game.view.skills[quest.setter].hero)} />
          )}
          <Scroller look="st-clues">
            <small>{say(`riddle.about.${card.kind}`, { name: game.name(quest.setter) })}</small>
            {lead && <i>{inLanguage(lead)}</i>}
            {told.map((words) => (
              <b key={words}>{words}</b>
            ))}
          </Scroller>
        </div>
        <div class="st-answers" data-kind={card.kind}>
          {choices.map((name, choice) => {
            const guess = guesses.find((action) => action.choice === choice);
            return (
              <button
                key={choice}
                type="button"
                class={wrong.includes(choice) ? "button wrong" : "button"}
                data-act="solve"
                disabled={!guess}
                onClick={() => guess && game.act(guess)}
              >
                {inLanguage(name)}
              </button>
            );
          })}
        </div>
      </QuestCard>
    </Stage>
  );
}
