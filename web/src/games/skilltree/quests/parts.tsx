/** What the quests share: the card that fills the board, and the ways out. */
import type { ComponentChildren } from "preact";
import { inLanguage } from "../../../kit/i18n";
import { CardMedal } from "../art/Monster";
import type { Game, Quest, QuestOf, Shown } from "../model";
import { Do } from "../parts";
import { Amount } from "../pictures";
import { say } from "../words";

export interface QuestProps<Kind extends Quest["kind"] = Quest["kind"]> {
  game: Shown;
  quest: QuestOf<Kind>;
}

export function Heading({ quest: { card, kind } }: { quest: Quest }) {
  const title = say(`quest.${card.kind}`);
  return (
    <header class="st-heading">
      <CardMedal card={card} />
      <div class="grow">
        <small>{kind === "riddle" ? say("riddle.for_one", { title }) : title}</small>
        <h2 class="st-name">{inLanguage(card.name)}</h2>
      </div>
      <Amount of="gold" value={card.gold} label={say("gold")} />
      {!(kind === "riddle" && card.kind === "map") && <p class="st-story">{inLanguage(card.story)}</p>}
    </header>
  );
}

interface CardProps {
  quest: Quest;
  look?: string;
  children: ComponentChildren;
}

export function QuestCard({ quest, look = "", children }: CardProps) {
  return (
    <section class={`st-scene st-quest ${look}`} aria-label={say(`quest.${quest.card.kind}`)}>
      <Heading quest={quest} />
      {children}
    </section>
  );
}

/** What passing means to this seat now. */
function passing({ view, seat }: Game, quest: Quest) {
  if (view.prompt.name === "judge" && "guesses" in quest)
    return quest.guesses.some(({ right }) => right) ? "reject_rest" : "reject";
  if (view.prompt.name === "answer") return "decline";
  return seat === quest.seat ? "give_up" : "no_idea";
}

export function WaysOut({ game, quest }: QuestProps) {
  return (
    <>
      <Do game={game} action="another" look="grow">
        {say(quest.kind.startsWith("mime") ? "party.cannot_mime" : "party.cannot_draw")}
      </Do>
      <Do game={game} action="pass" look="grow">
        {say(`party.${passing(game, quest)}`)}
      </Do>
    </>
  );
}
