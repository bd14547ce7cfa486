/** The buttons that play: the four heroes, and the actions of a card. */
import { t } from "../../../kit/i18n";
import { HeroPicture } from "../art/Figure";
import { Badge, Picture, PowerGlyph } from "../art/symbols";
import { isDirection } from "../geometry";
import { cardOf, keysOf } from "../play/keyboard";
import type { Play } from "../play/usePlay";
import { HEROES, type Seat } from "../types";
import { cardInWords } from "../words";

const KEY_CAPS: Record<string, string> = { ArrowUp: "↑", ArrowRight: "→", ArrowDown: "↓", ArrowLeft: "←" };

export function Heroes({ play }: { play: Play }) {
  const digits = play.seats.length === 1;
  return (
    <div class="mm-heroes">
      {HEROES.map((hero, index) => (
        <button
          key={hero}
          type="button"
          class={`mm-tap mm-${hero} ${play.offers.some(({ action }) => action.hero === hero) ? "mm-usable" : ""}`}
          aria-label={t(`magic.hero.${hero}`)}
          aria-pressed={hero === play.selected}
          aria-keyshortcuts={digits ? `${index + 1}` : undefined}
          disabled={!play.places[hero]}
          onClick={() => play.choose(hero)}
        >
          <HeroPicture hero={hero} />
          {digits && <Key name={`${index + 1}`} />}
        </button>
      ))}
    </div>
  );
}

export function Powers({ play, seat }: { play: Play; seat: Seat }) {
  const { view } = seat;
  const [keys, card, solo] = [keysOf(play, seat), cardOf(seat), view.cards.length === 1];
  return (
    <div class="mm-powers">
      {solo && (
        <button type="button" class="mm-tap mm-deck" data-repeats onClick={() => play.turnCard(seat)}>
          <Badge name="card-draw" />
          <span class="mm-label">{t("magic.card.turn", { count: view.face_down })}</span>
          <Key name={t("magic.keys.space")} />
        </button>
      )}
      {solo && !card.length && <div class="mm-no-card" />}
      {card.map((power) => (
        <button
          key={power}
          type="button"
          class={`mm-tap mm-power ${power === "teleport" && !view.teleports.length ? "mm-dead" : ""}`}
          data-repeats={isDirection(power) || undefined}
          aria-label={t(`magic.power.${power}`)}
          aria-keyshortcuts={keys.power(power)}
          aria-disabled={!play.choicesFor(seat, power).length}
          onClick={(event) => play.press(seat, power, event.shiftKey)}
        >
          <Picture>
            <PowerGlyph power={power} size={48} />
          </Picture>
          <span class="mm-label">{t(`magic.power.${power}`)}</span>
          <Key name={keys.power(power)} />
        </button>
      ))}
      <p class="sr-only" aria-live="polite">
        {cardInWords(card)}
      </p>
    </div>
  );
}

export function Key({ name }: { name: string }) {
  return (
    <span class="mm-key" aria-hidden="true">
      {KEY_CAPS[name] ?? name}
    </span>
  );
}
