/** What the party quests share: making a guess, and the guesses so far. */

import { ArrowUp, Check } from "lucide-preact";
import { useState } from "preact/hooks";
import { SeatBadge } from "../../../kit/art";
import { inLanguage, listOf } from "../../../kit/i18n";
import { DIRECTIONS, MAX_TEXT } from "../generated";
import { abilityOf, type Game, type Guess, type Leg, offer, offered, type PartyQuest } from "../model";
import { Do } from "../parts";
import { Picture, SYMBOLS } from "../pictures";
import { legName, say } from "../words";

const COMPASS: readonly string[] = DIRECTIONS;

export function SayForm({ game, label }: { game: Game; label: string }) {
  const [text, setText] = useState("");
  if (!offer(game, "say")) return null;
  async function submit(event: Event) {
    event.preventDefault();
    if (await game.act({ type: "say", text })) setText("");
  }
  return (
    <form class="st-say" onSubmit={submit}>
      <input
        class="field"
        maxLength={MAX_TEXT}
        autocomplete="off"
        enterkeyhint="send"
        aria-label={label}
        placeholder={label}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class="button primary" disabled={!text.trim()}>
        {say("party.send")}
      </button>
    </form>
  );
}

export function Compass({ game }: { game: Game }) {
  const directions = offered(game, "choose");
  if (!directions.length) return null;
  return (
    <div class="st-palette">
      {directions.map((action) => (
        <Do key={action.option} game={game} action={action} look="icon" label={legName(action.option)}>
          <ArrowUp style={{ rotate: `${45 * COMPASS.indexOf(action.option)}deg` }} />
        </Do>
      ))}
    </div>
  );
}

/** The card's hint at what sort of monster it is. */
export function Family({ quest: { card } }: { quest: PartyQuest }) {
  if (!("symbol" in card && card.symbol)) return null;
  return (
    <p class="st-clue">
      <Picture name={SYMBOLS[card.symbol][0]} /> {say(`party.family.${card.symbol}`)}
    </p>
  );
}

function wordsOf(game: Game, quest: PartyQuest, said: Guess["said"]) {
  if (said === null) return <i>{say("party.done")}</i>;
  if (quest.kind === "mime_skill") return inLanguage(abilityOf(game.view, quest.seat, +said).name);
  return quest.kind === "map" && !quest.at_waypoint ? legName(`${said}`) : said;
}

export function Guesses({ game, quest }: { game: Game; quest: PartyQuest }) {
  const accepts = offered(game, "accept");
  return (
    <ul class="plain-list st-rows st-guesses">
      {quest.guesses.map(
        ({ seat, said, right }, n) =>
          (said !== null || quest.kind !== "mind") && (
            <li key={n} class={right ? "right" : undefined}>
              <SeatBadge seat={seat} size="1.4em" />
              <span class="grow">
                <small class="st-name">{game.name(seat)}</small> <b>{wordsOf(game, quest, said)}</b>
              </span>
              {right && <Check role="img" aria-label={say("party.right")} />}
              <Do game={game} action={accepts.find(({ guess }) => guess === n)} look="gold">
                {say("party.accept")}
              </Do>
            </li>
          ),
      )}
    </ul>
  );
}

export function Route({ game, found, legs }: { game: Game; found: Leg[]; legs: number }) {
  return (
    <ol class="plain-list st-tags st-route">
      {Array.from({ length: legs }, (_, n) => (
        <li
          key={n}
          class={found[n]?.finders.length ? "right" : n === found.length ? "next" : undefined}
          title={found[n] && listOf(found[n].finders.map(game.name))}
        >
          {found[n] ? (
            <b>{legName(found[n].secret)}</b>
          ) : (
            say(n % 2 ? "map.direction" : n === legs - 1 ? "map.aim" : "map.waypoint")
          )}
          {found[n]?.finders.slice(0, 4).map((seat) => (
            <SeatBadge key={seat} seat={seat} size="1.1em" />
          ))}
        </li>
      ))}
    </ol>
  );
}
