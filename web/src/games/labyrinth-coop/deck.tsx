/** The event cards: which are messes and which troubles, and which lie under the deck. */
import { Icon } from "../../kit/art";
import { inLanguage, t } from "../../kit/i18n";
import { icons } from "../sliding/pieces";
import { GoblinIcon } from "./art";
import { type AnyEvent, type Cards, eventOf, iconOf, nameOf, sortOf, wordingOf } from "./events";
import { EVENTS } from "./generated";
import type { CoopView } from "./view";
import "./deck.css";

/** How many cards fit side by side in the controls, and how many names on the big screen. */
const AT_A_GLANCE = 5;
const ON_SCREEN = 7;

const copiesOf = (id: string, cards: readonly string[]) => cards.filter((card) => card === id).length;

function odds(view: CoopView) {
  const troubles = view.event_cards.filter((id) => sortOf(eventOf(view, id)) === "trouble").length;
  if (!troubles) return t("labyrinth-coop.no_troubles");
  return t("sliding.coop.deck.odds", { troubles, cards: view.event_cards.length - view.buried.length });
}

const Face = ({ event, isBuried }: { event: AnyEvent; isBuried: boolean }) => (
  <span class={`event-card ${sortOf(event)} ${isBuried ? "buried" : ""}`}>
    <Icon d={icons[iconOf(event)]} />
  </span>
);

interface LineProps {
  event: AnyEvent;
  copies: number;
  buried?: number;
  brief?: boolean;
}

function EventLine({ event, copies, buried = 0, brief }: LineProps) {
  const under =
    copies > 1 ? t("labyrinth-coop.some_buried", { number: buried }) : t("sliding.coop.deck.buried");
  const count = copies ? t("labyrinth-coop.copies", { number: copies }) : t("labyrinth-coop.left_out");
  return (
    <>
      <Face event={event} isBuried={buried === copies} />
      <span class="event-words">
        {!brief && <b>{t(`sliding.coop.deck.${sortOf(event)}`)}. </b>}
        {brief ? nameOf(event) : wordingOf(event)}
        {copies !== 1 && <b> ({count})</b>}
        {!brief && buried > 0 && <i> ({under})</i>}
        {!brief && typeof event !== "string" && event.text && <q>{inLanguage(event.text)}</q>}
      </span>
    </>
  );
}

export const EventList = ({ cards, brief }: { cards: Cards; brief?: boolean }) =>
  [...new Set(cards.event_cards)].map((id) => (
    <li key={id}>
      <EventLine
        event={eventOf(cards, id)}
        copies={copiesOf(id, cards.event_cards)}
        buried={copiesOf(id, cards.buried)}
        brief={brief}
      />
    </li>
  ));

export const EventDeck = ({ view, brief }: { view: CoopView; brief?: boolean }) => (
  <ul class={brief ? "plain-list maze-facts brief" : "plain-list maze-facts"}>
    <EventList cards={view} brief={brief} />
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

/** The big screen cannot scroll. Of a pack's deck it shows the names, or if they are many only the odds. */
export function DeckOnScreen({ view }: { view: CoopView }) {
  const events = new Set(view.event_cards).size;
  if (events > ON_SCREEN) return <b class="maze-facts">{odds(view)}</b>;
  return <EventDeck view={view} brief={events > EVENTS.length || Object.keys(view.own_events).length > 0} />;
}

/** For the controls, where they have room. */
export function DeckAtAGlance({ view }: { view: CoopView }) {
  const cards = view.event_cards.length > AT_A_GLANCE ? [] : view.event_cards;
  return (
    <div class="event-deck">
      {cards.map((id, place) => (
        <Face
          key={place}
          event={eventOf(view, id)}
          isBuried={copiesOf(id, cards.slice(0, place)) < copiesOf(id, view.buried)}
        />
      ))}
      <p>{odds(view)}</p>
    </div>
  );
}

/** One row of a pack, in its preview. */
export const PackCard = ({ card }: { card: Record<string, unknown> }) => (
  <p class="pack-event">
    <EventLine {...(card as unknown as LineProps)} />
  </p>
);
