/** The cards on the table: one player's with their team above it, or those of a shared device side by side. */
import { Bot } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../../../kit/i18n";
import { Presence } from "../../../kit/table/Roster";
import { keysOf } from "../play/keyboard";
import { cellOf } from "../play/offers";
import type { Play } from "../play/usePlay";
import type { Heist, Seat } from "../types";
import { placeInWords } from "../words";
import { Heroes, Key, Powers } from "./Card";
import { KindPicture, SignalButton, SignalSheet, signalsLabel } from "./Signals";
import { isUrged, Signalled, SmallCard, type TeamProps } from "./Team";

/** With more team-mates than this, a phone has no room for an eye on each card. */
const FEW_MATES = 3;

type Props = TeamProps & { play: Play };
type Layout = Props & { openSignals(senders: Seat[]): void };

export function Controls(props: Props) {
  const { table, play } = props;
  const [senders, setSenders] = useState<Seat[] | null>(null);
  const Cards = play.seats.length > 1 ? SharedCards : OwnCard;
  return (
    <div class="mm-controls">
      <Cards {...props} openSignals={setSenders} />
      {play.askingAgain && (
        <p class="mm-ask-again" role="alert">
          {t("magic.notice.again")}
        </p>
      )}
      <p class="sr-only" aria-live="polite">
        {choiceInWords(table, play)}
      </p>
      {senders && <SignalSheet table={table} senders={senders} onClose={() => setSenders(null)} />}
    </div>
  );
}

function OwnCard({ table, play, stares, openSignals }: Layout) {
  const [own] = play.seats;
  const mates = [...table.view.cards.keys()].filter((seat) => seat !== own.seat);
  const [main, second] = table.view.signals;
  const few = mates.length <= FEW_MATES;
  return (
    <>
      {mates.length > 0 && (
        <ul class={`plain-list mm-mates ${few ? "mm-few" : ""}`} aria-label={t("magic.team.label")}>
          {mates.map((seat) => (
            <li key={seat} class={cardLook(table, seat)} data-seat={seat}>
              <SignalButton class="mm-tap mm-mate" table={table} kind={main} from={own} to={seat}>
                <Name table={table} seat={seat} />
                <SmallCard card={table.view.cards[seat]} />
              </SignalButton>
              {few && second && (
                <SignalButton class="mm-tap mm-eye" table={table} kind={second} from={own} to={seat} />
              )}
              <Signalled table={table} stares={stares} seat={seat} />
            </li>
          ))}
          {!few && second && (
            <li class="mm-card mm-more">
              <SheetButton table={table} onClick={() => openSignals([own])} />
            </li>
          )}
        </ul>
      )}
      <section
        class={`mm-own ${cardLook(table, own.seat)}`}
        aria-label={t("magic.card.yours")}
        data-seat={own.seat}
      >
        <Heroes play={play} />
        <Powers play={play} seat={own} />
        <Signalled table={table} stares={stares} seat={own.seat} />
      </section>
    </>
  );
}

function SharedCards({ table, play, stares, openSignals }: Layout) {
  const { cards } = table.view;
  return (
    <>
      <div class="mm-common">
        <Heroes play={play} />
        <div class="mm-card">
          <SheetButton table={table} onClick={() => openSignals(play.seats)} />
        </div>
      </div>
      <div class="mm-pads" style={{ "--actions": Math.max(...cards.map((card) => card.length)) }}>
        {cards.map((card, seat) => {
          const held = play.seats.find((each) => each.seat === seat);
          const heroKey = held && keysOf(play, held).hero;
          return (
            <section
              key={seat}
              class={`mm-pad ${cardLook(table, seat)}`}
              aria-label={table.name(seat)}
              data-seat={seat}
            >
              <div class="mm-pad-title">
                {heroKey && <Key name={heroKey} />}
                <Name table={table} seat={seat} />
              </div>
              {held ? <Powers play={play} seat={held} /> : <SmallCard card={card} />}
              {held && <SheetButton table={table} onClick={() => openSignals([held])} />}
              <Signalled table={table} stares={stares} seat={seat} />
            </section>
          );
        })}
      </div>
    </>
  );
}

const cardLook = (table: Heist, seat: number) => (isUrged(table, seat) ? "mm-card mm-nudged" : "mm-card");

function Name({ table, seat }: { table: Heist; seat: number }) {
  const sitter = table.seats[seat];
  return (
    <span class="mm-name">
      {sitter?.name === null && <Bot aria-hidden="true" />}
      <span>{table.name(seat)}</span>
      <Presence seat={sitter} />
    </span>
  );
}

function SheetButton({ table, onClick }: { table: Heist; onClick(): void }) {
  const label = signalsLabel(table);
  return (
    <button
      type="button"
      class="mm-tap mm-eye"
      aria-haspopup="dialog"
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      {table.view.signals.map((kind) => (
        <KindPicture key={kind} kind={kind} />
      ))}
    </button>
  );
}

function choiceInWords({ view }: Heist, { aim, selected, places }: Play) {
  if (aim) return t("magic.card.aiming", { place: placeInWords(view, cellOf(aim, view.doors)) });
  if (!selected) return "";
  return t("magic.card.chosen", {
    hero: t(`magic.hero.${selected}`),
    place: placeInWords(view, places[selected]),
  });
}
