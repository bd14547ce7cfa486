/** Miming and mind reading, and the judging of any guesses. */
import { useState } from "preact/hooks";
import { inLanguage } from "../../../kit/i18n";
import { StandingHero } from "../art/Figure";
import { type Game, likenessOf, offer, offered, type PartyQuest, type Tree } from "../model";
import { Controls, Do, Scroller } from "../parts";
import { Stage } from "../Stage";
import { AbilityCard, AbilityChoice } from "../TreeView";
import { say } from "../words";
import { Family, Guesses, SayForm } from "./Guessing";
import { QuestCard, type QuestProps, WaysOut } from "./parts";
import { QuestSecret } from "./QuestSecret";

/** What the performer should do, which on a shared device begins with asking for the secret. */
export function adviceOf({ view, covered }: Game) {
  if (view.prompt.name === "judge") return say("party.judging");
  return say(covered ? "party.peek_first" : "party.performing");
}

/** The performer or their secret, and the guesses so far. */
export function Performance({ game, quest }: QuestProps<PartyQuest["kind"]>) {
  const controls = (
    <Controls foot={<WaysOut game={game} quest={quest} />}>
      <SayForm game={game} label={say("party.which_monster")} />
      {game.seat === quest.seat && <p class="st-advice">{adviceOf(game)}</p>}
    </Controls>
  );
  return (
    <Stage game={game} controls={game.legal.length > 0 && controls}>
      <QuestCard quest={quest}>
        <div class="st-spotlight">
          {quest.secret ? (
            <QuestSecret game={game} quest={quest} />
          ) : (
            <>
              <StandingHero {...likenessOf(game.view, quest.hero)} />
              <b class="st-wondering" aria-hidden="true">
                ?
              </b>
              <Family quest={quest} />
            </>
          )}
        </div>
        {quest.guesses.length > 0 && (
          <Scroller look="st-said">
            <Guesses game={game} quest={quest} />
          </Scroller>
        )}
      </QuestCard>
    </Stage>
  );
}

export function MimeSkill({ game, quest }: QuestProps<"mime_skill">) {
  const tree = game.view.trees[quest.seat] as Tree;
  const points = offered(game, "point");
  const [slot, choose] = useState(0);
  if (!points.length) return <Performance game={game} quest={quest} />;
  const foot = (
    <>
      <WaysOut game={game} quest={quest} />
      <Do game={game} action={points.find(({ ability }) => ability === slot)} look="primary grow">
        {say("party.point", { ability: inLanguage(tree.abilities[slot].name) })}
      </Do>
    </>
  );
  const controls = (
    <Controls foot={foot}>
      <Scroller look="st-chosen">
        <AbilityCard tree={tree} slot={slot} />
        <Guesses game={game} quest={quest} />
      </Scroller>
    </Controls>
  );
  return (
    <Stage game={game} controls={controls}>
      <section class="st-scene" aria-label={say("quest.mime_skill")}>
        <AbilityChoice
          tree={tree}
          slots={points.map(({ ability }) => ability)}
          chosen={slot}
          choose={choose}
        />
      </section>
    </Stage>
  );
}

export function MindReading({ game, quest }: QuestProps<"mind">) {
  const answering = game.view.prompt.name === "answer";
  const left = quest.card.tries - quest.guesses.length;
  const names = { answerer: game.name(quest.answerer), reader: game.name(quest.seat) };
  const controls = (
    <Controls foot={offer(game, "pass") && <WaysOut game={game} quest={quest} />}>
      <SayForm game={game} label={say(answering ? "mind.your_answer" : "mind.your_guess")} />
      <QuestSecret game={game} quest={quest} />
      {offer(game, "accept") && <p class="st-hint">{say("party.judging")}</p>}
    </Controls>
  );
  return (
    <Stage game={game} controls={(game.legal.length > 0 || !!quest.secret) && controls}>
      <QuestCard quest={quest}>
        <div class="st-spotlight">
          <StandingHero {...likenessOf(game.view, game.view.skills[quest.answerer].hero)} />
          <blockquote class="st-question">{inLanguage(quest.card.question ?? {})}</blockquote>
        </div>
        <small>
          {answering ? say("mind.answering", names) : say("mind.guessing", { ...names, count: left })}
        </small>
        {game.mode === "replay" && <QuestSecret game={game} quest={quest} />}
        {quest.guesses.length > 0 && (
          <Scroller look="st-said">
            <Guesses game={game} quest={quest} />
          </Scroller>
        )}
      </QuestCard>
    </Stage>
  );
}
