/** Miming, drawing, the map and mind reading. */
import { ArrowUp } from "lucide-preact";
import { inLanguage, listOf } from "../../../kit/i18n";
import {
  abilityOf,
  type Card,
  type Game,
  type Leg,
  type Mimed,
  offers,
  type Quest,
  type Text,
  type Tree,
} from "../model";
import { Do } from "../parts";
import { CardMedal, icons, MARKERS, Medal, Picture, QUESTS, SYMBOLS } from "../pictures";
import { AbilityCard, TreeView } from "../TreeView";
import { legName, say } from "../words";
import { Canvas } from "./Canvas";
import { Guesses, SayForm, Secret } from "./Guessing";

export interface QuestProps<Hidden = unknown> {
  game: Game;
  quest: Quest<Hidden>;
}

const COMPASS = ["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"];

const performs = ({ game, quest }: QuestProps) => game.seat === quest.seat && game.mode === "play";

export function MimeSkill({ game, quest }: QuestProps<Mimed>) {
  const tree = game.view.trees[quest.seat] as Tree;
  const points = offers(game, "point");
  const name = (slot: string | number) => inLanguage(abilityOf(game.view, quest.seat, +slot).name);
  return (
    <>
      {quest.secret && (
        <Secret>
          <AbilityCard tree={tree} slot={quest.secret.ability} />
        </Secret>
      )}
      <Guesses game={game} guesses={quest.guesses} name={name} />
      {!performs({ game, quest }) && (
        <TreeView
          tree={tree}
          action={(slot) => (
            <Do game={game} action={points.find(({ ability }) => ability === slot)} look="primary">
              {say("party.point", { ability: name(slot) })}
            </Do>
          )}
        />
      )}
    </>
  );
}

export const Beast = ({ card }: { card: Card }) => (
  <span class="st-beast">
    <CardMedal card={card} /> <b>{inLanguage(card.name)}</b>
  </span>
);

export function Charade({ game, quest }: QuestProps<Card>) {
  const { symbol } = quest.card;
  const drawn = quest.kind === "draw_monster";
  return (
    <div class={drawn ? "st-studio" : "stack"}>
      {drawn && <Canvas game={game} mayDraw={performs({ game, quest })} />}
      <div class="stack">
        {quest.secret && (
          <Secret>
            <Beast card={quest.secret} />
          </Secret>
        )}
        {!quest.secret && !drawn && (
          <div class="st-rays">
            <Medal d={icons[QUESTS[quest.kind]]} colour={MARKERS.quest[1]} />
          </div>
        )}
        {symbol && !quest.secret && (
          <p class="row centred">
            <Picture name={SYMBOLS[symbol][0]} /> {say(`party.family.${symbol}`)}
          </p>
        )}
        <SayForm game={game} label={say("party.which_monster")} />
        <Guesses game={game} guesses={quest.guesses} />
      </div>
    </div>
  );
}

export function Route({ game, found, legs }: { game: Game; found: Leg[]; legs: number }) {
  return (
    <ol class="plain-list st-tags">
      {Array.from({ length: legs }, (_, n) => (
        <li key={n} class={found[n]?.finders.length ? "right" : n === found.length ? "next" : undefined}>
          {found[n] ? <b>{legName(found[n].secret)}</b> : say(n % 2 ? "map.direction" : "map.waypoint")}{" "}
          {found[n] && listOf(found[n].finders.map(game.name))}
        </li>
      ))}
    </ol>
  );
}

export function TreasureMap({ game, quest }: QuestProps<Text | string>) {
  const directions = offers(game, "choose");
  return (
    <div class="st-studio">
      <Canvas game={game} mayDraw={performs({ game, quest })} />
      <div class="stack">
        {quest.secret && (
          <Secret>
            <b>{legName(quest.secret)}</b>
          </Secret>
        )}
        <SayForm key={quest.found.length} game={game} label={say("map.which")} />
        {directions.length > 0 && (
          <div class="st-compass">
            {directions.map((action) => (
              <Do key={action.option} game={game} action={action}>
                <ArrowUp style={{ rotate: `${45 * COMPASS.indexOf(action.option as string)}deg` }} />
                <small>{legName(action.option as string)}</small>
              </Do>
            ))}
          </div>
        )}
        <Guesses
          game={game}
          guesses={quest.guesses}
          name={quest.found.length % 2 ? (said) => legName(`${said}`) : String}
        />
        <Route game={game} found={quest.found} legs={quest.legs} />
      </div>
    </div>
  );
}

export function MindReading({ game, quest }: QuestProps<string>) {
  const answering = game.view.prompt.name === "answer";
  const left = (quest.card.tries ?? 0) - quest.guesses.length;
  const names = { answerer: game.name(quest.answerer), reader: game.name(quest.seat) };
  return (
    <>
      <blockquote class="st-question">{inLanguage(quest.card.question ?? {})}</blockquote>
      <p class="soft">
        {answering ? say("mind.answering", names) : say("mind.guessing", { ...names, count: left })}
      </p>
      {quest.secret && (
        <Secret>
          <b>{quest.secret}</b>
        </Secret>
      )}
      <Guesses game={game} guesses={quest.guesses.filter(({ said }) => said !== null)} />
      <SayForm game={game} label={say(answering ? "mind.your_answer" : "mind.your_guess")} />
    </>
  );
}
