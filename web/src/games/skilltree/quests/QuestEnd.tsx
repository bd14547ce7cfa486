/** How a quest ended, with its secret laid open. */
import { OpenBets } from "../Bets";
import { Banner } from "../Moments";
import type { Attempt, Card, Die, Facts, Leg, Mimed, Shown, Tree } from "../model";
import { narrate } from "../narration";
import { icons, Medal } from "../pictures";
import { AbilityCard } from "../TreeView";
import { say } from "../words";
import { Ladder } from "./Arena";
import { Guesses } from "./Guessing";
import { Code } from "./Lock";
import { Beast, Route } from "./Party";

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
          <Code faces={card.dice ?? []} values={(revealed.secret as { code: Attempt["dice"] }).code} />
          <OpenBets game={game} kind="lock" bets={revealed.bets} />
        </>
      );
    case "arena": {
      const { dice, rung } = revealed.secret as { dice: Die[]; rung: number | null };
      return (
        <>
          <Code faces={dice.map((die) => die.sides)} values={dice.map((die) => die.value)} />
          <Ladder card={card} reached={rung} />
        </>
      );
    }
    case "mind":
      return <blockquote class="st-question">{revealed.secret as string}</blockquote>;
    default:
      return (
        <>
          <Beast card={revealed.secret as Card} />
          <Guesses game={game} guesses={revealed.guesses} />
        </>
      );
  }
}

export function QuestEnd({ game, ending }: { game: Shown; ending: Facts }) {
  return (
    <Banner
      picture={
        <Medal
          d={icons[ending.solved ? "two-coins" : "scroll-unfurled"]}
          colour={ending.solved ? "#9a6a00" : "#5c5148"}
        />
      }
      title={say(ending.solved ? "banner.solved" : "banner.failed")}
      text={narrate({ key: "quest_ended", values: ending }, game)}
    >
      <Solution game={game} ending={ending} />
    </Banner>
  );
}
