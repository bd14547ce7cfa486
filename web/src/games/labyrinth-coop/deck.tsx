/** The five event cards: which are messes and which troubles, and which lie under the deck. */
import { Icon } from "../../kit/art";
import { t } from "../../kit/i18n";
import { icons } from "../sliding/pieces";
import { GoblinIcon } from "./art";
import { EVENT_ICONS, MESSES } from "./generated";
import type { CoopView } from "./view";
import "./deck.css";

type Card = CoopView["event_cards"][number];

const sortOf = (card: Card) => (MESSES.some((mess) => mess === card) ? "mess" : "trouble");

const odds = ({ event_cards, buried }: CoopView) =>
  t("sliding.coop.deck.odds", {
    troubles: event_cards.length - MESSES.length,
    cards: event_cards.length - buried.length,
  });

const Face = ({ card, buried }: { card: Card; buried: readonly Card[] }) => (
  <span class={`event-card ${sortOf(card)} ${buried.includes(card) ? "buried" : ""}`}>
    <Icon d={icons[EVENT_ICONS[card]]} />
  </span>
);

export const EventList = ({ cards, buried = [] }: { cards: readonly Card[]; buried?: readonly Card[] }) =>
  cards.map((card) => (
    <li key={card}>
      <Face card={card} buried={buried} />
      <span>
        <b>{t(`sliding.coop.deck.${sortOf(card)}`)}.</b> {t(`sliding.coop.event.${card}`)}
        {buried.includes(card) && <i> ({t("sliding.coop.deck.buried")})</i>}
      </span>
    </li>
  ));

export const EventDeck = ({ view }: { view: CoopView }) => (
  <ul class="plain-list maze-facts">
    <EventList cards={view.event_cards} buried={view.buried} />
    {view.events_frighten && (
      <li>
        <GoblinIcon colour="red" /> {t("sliding.coop.event.calm")}
      </li>
    )}
    <li>
      <b>{odds(view)}</b>
    </li>
  </ul>
);

/** For the controls, where they have room. */
export const DeckAtAGlance = ({ view }: { view: CoopView }) => (
  <div class="event-deck">
    {view.event_cards.map((card) => (
      <Face key={card} card={card} buried={view.buried} />
    ))}
    <p>{odds(view)}</p>
  </div>
);
