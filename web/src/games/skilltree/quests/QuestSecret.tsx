/** What only one player of a quest may know. */
import { EyeOff } from "lucide-preact";
import { inLanguage } from "../../../kit/i18n";
import { StandingMonster } from "../art/Monster";
import { DiceRow } from "../Dice";
import type { Card, Game, Mimed, Quest, Text, Tree } from "../model";
import { AbilityCard } from "../TreeView";
import { legName, say } from "../words";

export const Beast = ({ card }: { card: Card }) => (
  <span class="st-beast">
    <StandingMonster card={card} /> <b>{inLanguage(card.name)}</b>
  </span>
);

function Content({ game, quest: { kind, secret, seat, card } }: { game: Game; quest: Quest }) {
  switch (kind) {
    case "mime_skill":
      return <AbilityCard tree={game.view.trees[seat] as Tree} slot={(secret as Mimed).ability} />;
    case "lock":
      return <DiceRow faces={card.dice ?? []} values={secret as number[]} />;
    case "map":
      return <b>{legName(secret as Text | string)}</b>;
    case "mind":
      return <b>{secret as string}</b>;
    default:
      return <Beast card={secret as Card} />;
  }
}

export function QuestSecret({ game, quest }: { game: Game; quest: Quest }) {
  if (!quest.secret) return null;
  return (
    <div class="st-secret">
      <small>
        <EyeOff size="1.2em" />{" "}
        <span>{say(game.mode === "replay" ? "party.was_secret" : "party.secret")}</span>
      </small>
      <Content game={game} quest={quest} />
    </div>
  );
}
