import type { ComponentType } from "preact";
import { inLanguage } from "../../../kit/i18n";
import { type Card, offer, type Quest, type Shown } from "../model";
import { Do, Scene } from "../parts";
import { Amount, CardMedal } from "../pictures";
import { say } from "../words";
import { Arena } from "./Arena";
import { Lock } from "./Lock";
import { Charade, MimeSkill, MindReading, TreasureMap } from "./Party";

const SCREENS: Record<string, ComponentType<{ game: Shown; quest: Quest<never> }>> = {
  mime_skill: MimeSkill,
  mime_monster: Charade,
  draw_monster: Charade,
  map: TreasureMap,
  lock: Lock,
  mind: MindReading,
  arena: Arena,
};

function Heading({ card, name }: { card: Card; name: string }) {
  return (
    <header class="st-quest-head">
      <CardMedal card={card} />
      <div class="grow">
        <small>
          {say(`quest.${card.kind}`)} · {name}
        </small>
        <h2>{inLanguage(card.name)}</h2>
      </div>
      <Amount of="gold" value={card.gold ?? 0} label={say("gold")} />
      <p class="st-story">{inLanguage(card.story ?? {})}</p>
    </header>
  );
}

/** What passing means to this seat now. */
function passing({ view, seat }: Shown, quest: Quest) {
  if (view.prompt.name === "judge") return "reject";
  if (view.prompt.name === "answer") return "decline";
  if (quest.kind === "arena") return seat === quest.seat ? "stop" : "pass";
  return seat === quest.seat ? "give_up" : "no_idea";
}

export function QuestScene({ game, quest }: { game: Shown; quest: Quest }) {
  const Screen = SCREENS[quest.kind];
  const foot = offer(game, "pass") && !offer(game, "bet") && (
    <>
      <Do game={game} action="another">
        {say(quest.kind.startsWith("mime") ? "party.cannot_mime" : "party.cannot_draw")}
      </Do>
      <Do game={game} action="pass">
        {say(`party.${passing(game, quest)}`)}
      </Do>
    </>
  );
  return (
    <Scene name={quest.kind} label={say(`quest.${quest.kind}`)} foot={foot}>
      <Heading card={quest.card} name={game.name(quest.seat)} />
      <Screen key={quest.card.name.en} game={game} quest={quest as Quest<never>} />
    </Scene>
  );
}
