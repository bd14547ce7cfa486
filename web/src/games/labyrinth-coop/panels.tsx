import { Icon } from "../../kit/art";
import { Switch } from "../../kit/controls";
import { t } from "../../kit/i18n";
import { Plaque } from "../sliding/panels";
import { icons, TreasureIcon } from "../sliding/pieces";
import { Die, EVENT_ICONS, Goblin, Portal } from "./art";
import { CARDS, COLOURS, type Colour, type CoopTable, LIVERIES } from "./view";
import { colourName, omenText } from "./words";

type Props = { table: CoopTable };

export function Team({ table }: Props) {
  const { characters, tickets } = table.view;
  return (
    <ul class="plain-list plaques team">
      {characters.map((colour, seat) => (
        <Plaque key={seat} table={table} seat={seat} livery={LIVERIES[colour]}>
          {tickets.includes(colour) && (
            <small class="ticket-held" title={t(`sliding.coop.ticket.${colour}`)}>
              <Icon d={icons.ticket} size="1.2em" label={t(`sliding.coop.ticket.${colour}`)} />{" "}
              {t(`sliding.coop.ticket_name.${colour}`)}
            </small>
          )}
        </Plaque>
      ))}
    </ul>
  );
}

export function Tally({ table }: Props) {
  const { collected_cards: collected, stolen_cards: stolen, may_lose } = table.view;
  return (
    <div class="tally">
      <span class="haul">
        {collected.map((card) => (
          <TreasureIcon key={card} hoard="castle" treasure={card} />
        ))}
        {Array.from({ length: CARDS - collected.length - stolen.length }, (_, n) => (
          <i key={n} />
        ))}
        {stolen.map((card) => (
          <span key={card} class="lost-card">
            <Icon d={icons["goblin-head"]} size="1.25em" />
          </span>
        ))}
      </span>
      <small>
        {t("sliding.coop.score", { collected: collected.length, total: CARDS, stolen: stolen.length })}{" "}
        {may_lose > 0 && t("sliding.coop.may_lose", { count: may_lose })}
      </small>
    </div>
  );
}

/** The four portals side by side, so that one glance shows which is in danger. */
export function PortalWatch({ table }: Props) {
  const { portal_cards: cards, goblins, deck } = table.view;
  return (
    <ul class="plain-list portal-watch">
      {COLOURS.map((colour) => {
        const standing = goblins.includes(colour)
          ? "danger"
          : cards[colour] !== null
            ? "safe"
            : deck
              ? "opening"
              : "closed";
        return (
          <li key={colour} class={standing}>
            <svg
              viewBox="-48 -48 150 96"
              role="img"
              aria-label={t("sliding.coop.portal", { colour: colourName(colour) })}
            >
              <Portal colour={colour} card={cards[colour]} />
              <g class="watcher">
                <Goblin colour={colour} />
              </g>
            </svg>
            {t(`sliding.coop.standing.${standing}`)}
          </li>
        );
      })}
    </ul>
  );
}

export function Roll({ table }: Props) {
  const { die, omen, turn, turns, asking } = table.view;
  if (!omen || table.result) return null;
  return (
    <div class={asking ? "roll pending" : "roll"} key={turns}>
      <Die face={die} />
      {EVENT_ICONS[omen.kind] && <Icon d={icons[EVENT_ICONS[omen.kind]]} size="2.2em" />}
      <p>
        {asking && <small>{t("sliding.coop.about_to")} </small>}
        {omenText(omen, table.name(turn))}
      </p>
    </div>
  );
}

/** The buttons for a ticket that could be used now. */
export function TicketOffer({ table }: Props) {
  const { view, seat } = table;
  const offers = table.legal.filter(({ type }) =>
    ["scare", "cancel_roll", "cancel_event", "pass"].includes(type),
  );
  if (!offers.length || seat === null) return null;
  return (
    <div class="ticket-offer">
      <div class="row centred">
        {offers.map((offer, index) => (
          <button
            key={index}
            type="button"
            class={offer.type === "pass" ? "button" : "button gold"}
            onClick={() => table.act(offer)}
          >
            {offer.type !== "pass" && <Icon d={icons.ticket} />}
            {t(`sliding.coop.offer.${offer.type}`, {
              colour: offer.type === "scare" && colourName(offer.goblin as Colour),
            })}
          </button>
        ))}
      </div>
      {view.asking && view.asking !== "blue" && (
        <Switch
          label={t("sliding.coop.only_danger")}
          checked={view.quiet.includes(seat)}
          onChange={(quiet) => table.signal({ type: "ask", when: quiet ? "danger" : "always" })}
        />
      )}
    </div>
  );
}

export function Doom({ table }: Props) {
  if (!table.view.doomed || table.result) return null;
  return (
    <div class="doom">
      <p>{t("sliding.coop.doomed")}</p>
      {table.mode === "play" && table.seat !== null && (
        <button type="button" class="button" onClick={() => table.signal({ type: "stop" })}>
          {t("sliding.coop.stop")}
        </button>
      )}
    </div>
  );
}
