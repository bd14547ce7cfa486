/** Tickets belong to a seat, which on a shared device need not be the one in view. */
import { BellOff, Hand } from "lucide-preact";
import { useState } from "preact/hooks";
import { Icon } from "../../kit/art";
import { Switch } from "../../kit/controls";
import { Dialog } from "../../kit/Dialog";
import { t } from "../../kit/i18n";
import { TurnButton } from "../sliding/Controls";
import { icons } from "../sliding/pieces";
import { GoblinIcon } from "./art";
import type { CoopTable } from "./view";
import { colourName } from "./words";

type Holder = CoopTable["held"][number];

/** The seat on this device that is asked about its ticket. Its own view may be a moment behind or ahead. */
export const askedHere = ({ held, view: { asking, characters } }: CoopTable) =>
  held.find(({ seat, view, legal }) => characters[seat] === asking && view.asking === asking && legal.length);

/** The answers to a roll or an event that a ticket could stop. */
export function TicketAnswers({ table: { view }, holder }: { table: CoopTable; holder: Holder }) {
  const [open, setOpen] = useState(false);
  // Scaring any other goblin would not stop the theft, and can wait.
  const use = holder.legal.find((offer) =>
    offer.type === "scare" ? offer.goblin === view.omen?.portal : offer.type !== "pass",
  );
  return (
    <>
      {use && (
        <TurnButton
          icon={<Icon d={icons.ticket} />}
          label={t(`sliding.coop.spend.${use.type}`)}
          look="gold"
          name="spend"
          onClick={() => holder.act(use)}
        />
      )}
      <TurnButton
        icon={<Hand />}
        label={t("sliding.coop.keep")}
        name="keep"
        onClick={() => holder.act({ type: "pass" })}
      />
      {view.asking !== "blue" && (
        <button
          type="button"
          class="button icon ask-less"
          aria-label={t("sliding.coop.ask_less")}
          onClick={() => setOpen(true)}
        >
          <BellOff />
        </button>
      )}
      {open && (
        <Dialog title={t("sliding.coop.ask_less")} onClose={() => setOpen(false)}>
          <Switch
            label={t("sliding.coop.only_danger")}
            checked={view.quiet.includes(holder.seat)}
            onChange={(quiet) => holder.signal({ type: "ask", when: quiet ? "danger" : "always" })}
          />
        </Dialog>
      )}
    </>
  );
}

/** Blue may scare a goblin on anyone's turn. */
export function ScareButton({ table }: { table: CoopTable }) {
  const holder = table.held.find(({ legal }) => legal.some(({ type }) => type === "scare"));
  return holder ? <Scares holder={holder} name={table.name(holder.seat)} /> : null;
}

function Scares({ holder, name }: { holder: Holder; name: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <TurnButton
        icon={<Icon d={icons.ticket} />}
        label={t("sliding.coop.scare")}
        look="blue-ticket"
        name="scare"
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={t("sliding.coop.ticket_of", { name })} onClose={() => setOpen(false)}>
          <p>{t("sliding.coop.scare_cost")}</p>
          {holder.legal.map(
            (offer) =>
              offer.type === "scare" && (
                <button
                  key={offer.goblin}
                  type="button"
                  class="button gold large"
                  onClick={() => holder.act(offer)}
                >
                  <GoblinIcon colour={offer.goblin} />{" "}
                  {t("sliding.coop.scare_off", { colour: colourName(offer.goblin) })}
                </button>
              ),
          )}
        </Dialog>
      )}
    </>
  );
}
