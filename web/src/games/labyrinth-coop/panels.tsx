/** How the team stands: who holds a ticket, the cards saved and lost, the portals and the die. */
import { Gem } from "lucide-preact";
import { useState } from "preact/hooks";
import { Icon } from "../../kit/art";
import { Dialog } from "../../kit/Dialog";
import { t } from "../../kit/i18n";
import { Roster } from "../../kit/table/Roster";
import { Haul } from "../sliding/cards";
import { icons, PawnIcon } from "../sliding/pieces";
import { Die, Goblin, GoblinIcon, Portal } from "./art";
import { EventDeck } from "./deck";
import { eventOf, iconOf } from "./events";
import { NAMES } from "./generated";
import { CARDS, COLOURS, type Colour, type CoopTable, type CoopView, happened, LIVERIES } from "./view";
import { colourName, lossRule, omenText, score } from "./words";
import "./panels.css";

type Props = { table: CoopTable };

export function Team({ table }: Props) {
  const { characters, tickets, turn, asking } = table.view;
  const members = characters.map((colour, seat) => {
    const ticket = tickets.includes(colour) && (
      <Icon d={icons.ticket} size="1.2em" label={t(`sliding.coop.ticket.${colour}`)} />
    );
    return {
      name: table.name(seat),
      seat: table.seats[seat],
      figure: <PawnIcon {...LIVERIES[colour]} />,
      active: !table.result && (asking ? asking === colour : turn === seat),
      brief: ticket && <span class="ticket-held">{ticket}</span>,
      facts: (
        <span class="ticket-held">
          {NAMES[colour]} {ticket} {ticket && t(`sliding.coop.ticket_name.${colour}`)}
        </span>
      ),
    };
  });
  return <Roster members={members} />;
}

export function Tally({ table: { view } }: Props) {
  const { collected_cards: collected, stolen_cards: stolen } = view;
  return (
    <span class="tally">
      <Haul
        hoard="castle"
        found={collected}
        left={CARDS - collected.length - stolen.length}
        label={score(view)}
      >
        {stolen.map((card) => (
          <GoblinIcon key={card} colour="red" />
        ))}
      </Haul>
      <span aria-hidden="true">{score(view)}</span>
    </span>
  );
}

/** The score, always in view. A tap opens it in full, with the portals and the last roll. */
export function Score({ table }: Props) {
  const { view } = table;
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class={view.doomed ? "team-score doomed" : "team-score"}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span class="score-brief" role="img" aria-label={score(view)}>
          <Gem /> {view.collected_cards.length}/{CARDS}
          <GoblinIcon colour="red" /> {view.stolen_cards.length}
        </span>
        <Tally table={table} />
      </button>
      {open && (
        <Dialog title={t("sliding.coop.standing.title")} onClose={() => setOpen(false)}>
          <Tally table={table} />
          <p>{view.doomed ? t("sliding.coop.doomed") : lossRule(view)}</p>
          <PortalWatch table={table} />
          <Roll table={table} />
          <h3>{t("sliding.coop.deck.title")}</h3>
          <EventDeck view={view} />
        </Dialog>
      )}
    </>
  );
}

function standingOf({ goblins, portal_cards, deck }: CoopView, colour: Colour) {
  if (goblins.includes(colour)) return "danger";
  if (portal_cards[colour] !== null) return "safe";
  return deck ? "opening" : "closed";
}

/** The four portals side by side, so that one glance shows which is in danger. */
export function PortalWatch({ table: { view } }: Props) {
  return (
    <ul class="plain-list portal-watch">
      {COLOURS.map((colour) => (
        <li key={colour} class={standingOf(view, colour)}>
          <svg
            viewBox="-48 -48 150 96"
            role="img"
            aria-label={t("sliding.coop.portal", { colour: colourName(colour) })}
          >
            <Portal colour={colour} card={view.portal_cards[colour]} />
            <g class="watcher">
              <Goblin colour={colour} />
            </g>
          </svg>
          {t(`sliding.coop.standing.${standingOf(view, colour)}`)}
        </li>
      ))}
    </ul>
  );
}

export function Roll({ table }: Props) {
  const { die, omen, turn, turns, asking } = table.view;
  if (!omen || table.result) return null;
  const card = table.view.event_cards.find((kind) => kind === omen.kind);
  return (
    <div class={asking ? "maze-roll pending" : "maze-roll"} key={turns}>
      <Die
        face={die}
        rolling={happened(table, "rolled")}
        event={card ? iconOf(eventOf(table.view, card)) : undefined}
      />
      <p>{omenText(table.view, omen, table.name(turn), asking ? "threat" : "omen")}</p>
    </div>
  );
}

/** The big screen's margin is too small for the events, which stand beside the board there. */
export function InForce({ table: { view, mode } }: Props) {
  return (
    <>
      <ul class="plain-list maze-facts">
        <li>
          <Gem /> {lossRule(view)}
        </li>
        {view.tickets.map((colour) => (
          <li key={colour}>
            <PawnIcon {...LIVERIES[colour]} /> {t(`sliding.coop.ticket.${colour}`)}
          </li>
        ))}
      </ul>
      {mode !== "screen" && <EventDeck view={view} />}
    </>
  );
}
