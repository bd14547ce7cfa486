/** A player's own card, large. Its heroes and actions are buttons. */
import { Check } from "lucide-preact";
import { t } from "../../../kit/i18n";
import { Badge, Picture, PowerGlyph, Token } from "../art";
import { cardOf, keysOf } from "../play/keyboard";
import { cellOf } from "../play/offers";
import type { Play } from "../play/usePlay";
import { isReading } from "../tutorial";
import { HEROES, type Heist, type Power, type Seat } from "../types";
import { cardInWords, placeInWords } from "../words";
import { isFreshNudge, Pawn } from "./Team";

const KEY_CAPS: Record<string, string> = {
  ArrowUp: "↑",
  ArrowRight: "→",
  ArrowDown: "↓",
  ArrowLeft: "←",
  Enter: "↵",
};

export function Pad({ table, play, seat }: { table: Heist; play: Play; seat: Seat }) {
  const { view } = table;
  const keys = keysOf(play, seat);
  const [card, aim, chosen] = [cardOf(seat), play.aimOf(seat), play.heroOf(seat)];
  const title = play.seats.length > 1 ? table.name(seat.seat) : t("magic.card.yours");
  const hasPawn = view.pawn === seat.seat && !isReading(table) && !table.result;
  const urged = hasPawn && isFreshNudge(view);
  const isDead = (power: Power) => power === "teleport" && !view.teleports.length;
  return (
    <section class={`mm-pad ${urged ? "mm-nudged" : ""}`} aria-label={title} data-seat={seat.seat}>
      <h2>
        <span>{title}</span>
        {keys.hero && <Key name={keys.hero} />}
      </h2>
      {hasPawn && <Pawn key={view.nudge?.at_ms} shout={urged} />}
      <div class="mm-pad-heroes">
        {HEROES.map((hero, index) => (
          <button
            key={hero}
            type="button"
            aria-pressed={hero === chosen}
            aria-keyshortcuts={keys.hero ?? `${index + 1}`}
            disabled={!play.places[hero]}
            onClick={() => play.choose(seat, hero)}
          >
            <Picture>
              <Token hero={hero} />
            </Picture>
            <span class="sr-only">{t(`magic.hero.${hero}`)}</span>
            {!keys.hero && <Key name={`${index + 1}`} />}
          </button>
        ))}
      </div>
      <div class="mm-pad-powers">
        {view.cards.length === 1 && (
          <button type="button" class="mm-deck" onClick={() => play.turnCard(seat)}>
            <Badge name="card-draw" />
            <span>{t("magic.card.turn", { count: view.face_down })}</span>
            <Key name={t("magic.keys.space")} />
          </button>
        )}
        {view.cards.length === 1 && !card.length && <div class="mm-no-card" />}
        {card.map((power) => (
          <button
            key={power}
            type="button"
            class={`mm-power ${isDead(power) ? "mm-dead" : ""}`}
            aria-keyshortcuts={keys.power(power)}
            aria-disabled={!play.choicesFor(seat, power).length}
            onClick={(event) => play.press(seat, power, event.shiftKey)}
          >
            <Picture>
              <PowerGlyph power={power} size={48} />
            </Picture>
            <span class={keys.hero ? "sr-only" : ""}>{t(`magic.power.${power}`)}</span>
            <Key name={keys.power(power)} />
          </button>
        ))}
      </div>
      {aim && (
        <button type="button" class="mm-confirm" onClick={() => play.take(aim)}>
          <Check /> {t("magic.card.confirm")} <Key name={keys.hero ?? "Enter"} />
        </button>
      )}
      <p class="sr-only" aria-live="polite">
        {cardInWords(card)}
      </p>
      <p class="sr-only" aria-live="polite">
        {aim
          ? t("magic.card.aiming", { place: placeInWords(view, cellOf(aim, view.doors)) })
          : chosen &&
            t("magic.card.chosen", {
              hero: t(`magic.hero.${chosen}`),
              place: placeInWords(view, play.places[chosen]),
            })}
      </p>
    </section>
  );
}

function Key({ name }: { name: string }) {
  return (
    <span class="mm-key" aria-hidden="true">
      {KEY_CAPS[name] ?? name}
    </span>
  );
}
