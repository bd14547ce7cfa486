/** How a quest ended, with its secret laid open. */
import { OpenBets } from "../Bets";
import { DiceRow } from "../Dice";
import type { Attempt, Card, Die, Facts, Leg, Mimed, Shown, Tree } from "../model";
import { narrate } from "../narration";
import { Scroller } from "../parts";
import { icons, Medal } from "../pictures";
import { Stage } from "../Stage";
import { AbilityCard } from "../TreeView";
import { say } from "../words";
import { Ladder } from "./Arena";
import { Route } from "./Guessing";
import { Beast } from "./QuestSecret";

function Solution({ game, ending: { card, revealed } }: { game: Shown; ending: Facts }) {
  switch (card.kind) {
    case "mime_skill": {
      const { seat, ability } = revealed.secret as Mimed;
      return <AbilityCard tree={game.view.trees[seat] as Tree} slot={ability} />;
    }
    case "map": {
      const found = revealed.secret as Leg[];
      return <Route game={game} found={found} legs={found.length} />;
    }
    case "lock":
      return (
        <>
          <DiceRow faces={card.dice ?? []} values={(revealed.secret as { code: Attempt["dice"] }).code} />
          <OpenBets game={game} kind="lock" bets={revealed.bets} />
        </>
      );
    case "arena": {
      const { dice, rung } = revealed.secret as { dice: Die[]; rung: number | null };
      return (
        <>
          <DiceRow faces={dice.map((die) => die.sides)} values={dice.map((die) => die.value)} />
          <Ladder card={card} reached={rung} />
        </>
      );
    }
    case "mind":
      return <blockquote class="st-question">{revealed.secret as string}</blockquote>;
    default:
      return <Beast card={revealed.secret as Card} />;
  }
}

export function QuestEnd({ game, ending }: { game: Shown; ending: Facts }) {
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
