/** The keyboard. One player has the digits and the arrows; several on one keyboard each have half a row. */
import { useKeys } from "../../../kit/hooks";
import { t } from "../../../kit/i18n";
import { isDirection } from "../geometry";
import { HEROES, type Power, type Seat } from "../types";
import type { Play } from "./usePlay";

const OWN_KEYS: Record<Power, string> = {
  north: "ArrowUp",
  east: "ArrowRight",
  south: "ArrowDown",
  west: "ArrowLeft",
  explore: "e",
  teleport: "t",
  escalator: "l",
};

export const cardOf = (seat: Seat) => seat.view.cards[seat.seat] ?? [];

/** In a shared row, the first key goes to the next hero, or confirms an aim. The rest follow the card. */
export function keysOf(play: Play, seat: Seat) {
  if (play.seats.length === 1) return { hero: null, power: (power: Power) => OWN_KEYS[power] };
  const row = t("magic.keys.rows").split(" ")[play.seats.indexOf(seat)] ?? "";
  return { hero: row.charAt(0), power: (power: Power) => row.charAt(1 + cardOf(seat).indexOf(power)) };
}

function nextHero({ places, selected, choose }: Play) {
  const inside = HEROES.filter((hero) => places[hero]);
  const next = inside[(selected ? inside.indexOf(selected) + 1 : 0) % inside.length];
  if (next) choose(next);
}

export function useKeyboard(play: Play) {
  useKeys((event) => {
    const command = play.seats.map((seat) => commandFor(play, seat, event)).find(Boolean);
    // A key that is held down must not give the second tap that ends the talk.
    if (!(event.repeat && play.askingAgain)) command?.();
    return !!command;
  });
}

function commandFor(play: Play, seat: Seat, event: KeyboardEvent): (() => void) | undefined {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const keys = keysOf(play, seat);
  const aim = play.aim?.seat.seat === seat.seat ? play.aim : undefined;
  const power = cardOf(seat).find((each) => keys.power(each) === key);
  if (power) return () => (isDirection(power) || !event.repeat) && play.press(seat, power, event.shiftKey);
  if (aim && key === (keys.hero ?? "Enter")) return () => play.take(aim);
  if (aim && key === "Escape") return () => play.dropAim();
  if (keys.hero) return key === keys.hero ? () => nextHero(play) : undefined;
  // By position, since some layouts need Shift for their digits.
  const hero = HEROES[Number(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1]) - 1];
  if (hero) return () => play.choose(hero);
  // Space belongs to whichever control has the focus, unless that is a hero or an action of the card.
  const onControl = (event.target as Element).closest?.("button:not(.mm-heroes *, .mm-power), a, summary");
  return key === " " && seat.view.cards.length === 1 && !onControl ? () => play.turnCard(seat) : undefined;
}
