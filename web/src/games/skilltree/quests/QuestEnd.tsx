/** How a quest ended, with its secret laid open. */
import { inLanguage } from "../../../kit/i18n";
import { OpenBets } from "../Bets";
import { DiceRow } from "../Dice";
import type { QuestEnded } from "../generated";
import type { Shown, Tree } from "../model";
import { narrate } from "../narration";
import { Scroller } from "../parts";
import { icons, Medal } from "../pictures";
import { Stage } from "../Stage";
import { AbilityCard } from "../TreeView";
import { say } from "../words";
import { Ladder } from "./Arena";
import { Route } from "./Guessing";
import { Beast } from "./QuestSecret";

interface Props {
  game: Shown;
  ending: QuestEnded["values"];
}

function Solution({ game, ending: { card, revealed } }: Props) {
  const { secret, bets } = revealed;
  if (typeof secret === "string") return <blockquote class="st-question">{secret}</blockquote>;
  if (Array.isArray(secret)) return <Route game={game} found={secret} legs={secret.length} />;
  if (secret?.kind === "answer")
    return <blockquote class="st-question">{inLanguage(secret.name)}</blockquote>;
  if (secret?.kind === "monster") return <Beast card={secret} />;
  if (secret?.kind === "ability")
    return <AbilityCard tree={game.view.trees[secret.seat] as Tree} slot={secret.ability} />;
  if (secret?.kind === "code" && card.kind === "lock")
    return (
      <>
        <DiceRow faces={card.dice} values={secret.code} />
        <OpenBets game={game} kind="lock" bets={bets} />
      </>
    );
  if (secret?.kind === "throw" && card.kind === "arena")
    return (
      <>
        <DiceRow faces={secret.dice.map((die) => die.sides)} values={secret.dice.map((die) => die.value)} />
        <Ladder card={card} reached={secret.rung} />
      </>
    );
  return null;
}

export function QuestEnd({ game, ending }: Props) {
  const title = say(ending.solved ? "banner.solved" : "banner.failed");
  return (
    <Stage game={game}>
      <section class="st-scene st-quest" aria-label={title}>
        <header class={ending.solved ? "st-heading st-solved" : "st-heading"}>
          <Medal
            d={icons[ending.solved ? "two-coins" : "scroll-unfurled"]}
            colour={ending.solved ? "#9a6a00" : "#5c5148"}
          />
          <div class="grow">
            <h2>{title}</h2>
            <small>{narrate({ key: "quest_ended", values: ending }, game)}</small>
          </div>
        </header>
        <Scroller look="st-solution">
          <Solution game={game} ending={ending} />
        </Scroller>
      </section>
    </Stage>
  );
}
