/** What the party quests share: typing a guess, the guesses so far, and a secret card. */
import { Check, EyeOff } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { SeatBadge } from "../../../kit/art";
import { type Game, type Guess, offer, offers } from "../model";
import { Do } from "../parts";
import { say } from "../words";

const MAX_TEXT = 60;

export function SayForm({ game, label }: { game: Game; label: string }) {
  const [text, setText] = useState("");
  if (!offer(game, "say")) return null;
  async function submit(event: Event) {
    event.preventDefault();
    if (await game.act({ type: "say", text })) setText("");
  }
  return (
    <form class="row" onSubmit={submit}>
      <input
        class="field grow"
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

interface GuessesProps {
  game: Game;
  guesses: Guess[];
  /** The words for what was said, where that is not typed text. */
  name?(said: string | number): string;
}

export function Guesses({ game, guesses, name = String }: GuessesProps) {
  if (!guesses.length) return null;
  return (
    <ul class="plain-list st-guesses">
      {guesses.map(({ seat, said, right }, n) => (
        <li key={n} class={right ? "right" : undefined}>
          <SeatBadge seat={seat} size="1.4em" />
          <span class="grow">
            <b>{game.name(seat)}</b> {said === null ? <i>{say("party.done")}</i> : name(said)}
          </span>
          {right && <Check role="img" aria-label={say("party.right")} />}
          <Do game={game} action={offers(game, "accept").find(({ guess }) => guess === n)} look="gold">
            {say("party.accept")}
          </Do>
        </li>
      ))}
    </ul>
  );
}

export function Secret({ children }: { children: ComponentChildren }) {
  return (
    <div class="st-secret">
      <small>
        <EyeOff size="1.1em" /> {say("party.secret")}
      </small>
      {children}
    </div>
  );
}
