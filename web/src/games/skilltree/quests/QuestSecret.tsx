/** What only one player of a quest may know. */
import { EyeOff } from "lucide-preact";
import { inLanguage } from "../../../kit/i18n";
import { StandingMonster } from "../art/Monster";
import { DiceRow } from "../Dice";
import type { Card, Game, Quest, Tree } from "../model";
import { AbilityCard } from "../TreeView";
import { legName, say } from "../words";

export const Beast = ({ card }: { card: Card }) => (
  <span class="st-beast">
    <StandingMonster card={card} /> <b>{inLanguage(card.name)}</b>
  </span>
);

function contentOf(game: Game, quest: Quest) {
  if (!("secret" in quest) || !quest.secret) return null;
  switch (quest.kind) {
    case "mime_skill":
      return <AbilityCard tree={game.view.trees[quest.seat] as Tree} slot={quest.secret.ability} />;
    case "lock":
      return <DiceRow faces={quest.card.dice} values={quest.secret} />;
    case "map":
      return <b>{legName(quest.secret)}</b>;
    case "mind":
      return <b>{quest.secret}</b>;
    default:
      return <Beast card={quest.secret} />;
  }
}

export function QuestSecret({ game, quest }: { game: Game; quest: Quest }) {
  const content = contentOf(game, quest);
  if (!content) return null;
  return (
    <div class="st-secret">
      <small>
        <EyeOff size="1.2em" />{" "}
        <span>{say(game.mode === "replay" ? "party.was_secret" : "party.secret")}</span>
      </small>
      {content}
    </div>
  );
}
