/** Giving the two signals. On a shared device, the person says who they are first. */
import { Eye } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { SeatBadge } from "../../../kit/art";
import { Dialog } from "../../../kit/Dialog";
import { t } from "../../../kit/i18n";
import { spendTap } from "../../../kit/taps";
import { PawnPicture } from "../art/symbols";
import type { Signal } from "../generated";
import { beforeSignals } from "../tutorial";
import type { Heist, Seat } from "../types";
import { SmallCard } from "./Team";

type Kind = Signal["type"];

export const signalsLabel = (table: Heist) =>
  t(table.view.signals.length > 1 ? "magic.team.signals" : "magic.team.stares");
export const KindPicture = ({ kind }: { kind: Kind }) =>
  kind === "pawn" ? <PawnPicture class="mm-pawn-sign" /> : <Eye aria-hidden="true" />;

interface ButtonProps {
  table: Heist;
  kind: Kind;
  from: Seat;
  to: number;
  class: string;
  onGiven?(): void;
  children?: ComponentChildren;
}

export function SignalButton({ table, kind, from, to, onGiven, children, ...look }: ButtonProps) {
  const label = t(`magic.team.${kind}`, { name: table.name(to) });
  function give() {
    from.signal({ type: kind, seat: to });
    onGiven?.();
  }
  return (
    <button
      type="button"
      {...look}
      title={label}
      aria-label={label}
      disabled={beforeSignals(table)}
      onClick={give}
    >
      {children}
      <KindPicture kind={kind} />
    </button>
  );
}

interface SheetProps {
  table: Heist;
  /** Those who may have opened it. */
  senders: Seat[];
  onClose(): void;
}

export function SignalSheet({ table, senders, onClose }: SheetProps) {
  const [from, setFrom] = useState(senders.length === 1 ? senders[0] : null);
  function identify(sender: Seat) {
    spendTap();
    setFrom(sender);
  }
  if (!from) {
    return (
      <Dialog title={t("magic.team.who")} onClose={onClose}>
        <div class="mm-senders">
          {senders.map((sender) => (
            <button key={sender.seat} type="button" class="button" onClick={() => identify(sender)}>
              <SeatBadge seat={sender.seat} /> {table.name(sender.seat)}
            </button>
          ))}
        </div>
      </Dialog>
    );
  }
  const others = [...table.view.cards.entries()].filter(([seat]) => seat !== from.seat);
  return (
    <Dialog title={t("magic.team.from", { name: table.name(from.seat) })} onClose={onClose}>
      <ul class="plain-list mm-targets">
        {others.map(([seat, card]) => (
          <li key={seat}>
            <b>{table.name(seat)}</b>
            <SmallCard card={card} />
            {table.view.signals.map((kind) => (
              <SignalButton
                key={kind}
                class="button icon"
                table={table}
                kind={kind}
                from={from}
                to={seat}
                onGiven={onClose}
              />
            ))}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
