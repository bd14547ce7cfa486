/** Everyone's card, with the two signals that may be given to its holder. */
import { Bot, Eye } from "lucide-preact";
import { t } from "../../../kit/i18n";
import { PawnPicture, Picture, PowerGlyph } from "../art";
import type { Heist, Seat, View } from "../types";
import { cardInWords } from "../words";
import type { Stare } from "./useEffects";

interface Props {
  table: Heist;
  /** The seats of this device, which have large cards of their own. */
  own: Seat[];
  stares: Stare[];
}

export function Team({ table, own, stares }: Props) {
  const { view } = table;
  const shown = view.cards.flatMap((card, seat) =>
    own.length === 1 && own[0]?.seat === seat ? [] : [{ card, seat }],
  );
  if (!shown.length) return null;
  // Nobody can tell who at a shared device pressed, so the pawn's holder is taken to pass it on.
  const senderTo = (seat: number) => {
    const others = own.filter((held) => held.seat !== seat);
    return table.result ? undefined : (others.find((held) => held.seat === view.pawn) ?? others[0]);
  };
  return (
    <ul class="mm-team" aria-label={t("magic.team.label")}>
      {shown.map(({ card, seat }) => {
        const [name, sender] = [table.name(seat), senderTo(seat)];
        const stare = stares.findLast(({ target }) => target === seat);
        return (
          <li key={seat} class={view.pawn === seat && isFreshNudge(view) ? "mm-nudged" : ""} data-seat={seat}>
            <span class="mm-name">
              {table.seats[seat]?.bot && <Bot aria-hidden="true" />}
              <span>{name}</span>
            </span>
            <span class="mm-small-card" key={`${card}`} role="img" aria-label={cardInWords(card)}>
              {card.map((power) => (
                <Picture key={power}>
                  <PowerGlyph power={power} size={50} />
                </Picture>
              ))}
            </span>
            {sender && (
              <>
                {!view.rules.includes("no_pawn") && (
                  <button
                    type="button"
                    class="mm-give-pawn"
                    title={t("magic.team.pawn", { name })}
                    aria-label={t("magic.team.pawn", { name })}
                    onClick={() => sender.signal({ type: "pawn", seat })}
                  >
                    <PawnPicture />
                  </button>
                )}
                <button
                  type="button"
                  class="mm-give-stare"
                  title={t("magic.team.stare", { name })}
                  aria-label={t("magic.team.stare", { name })}
                  onClick={() => sender.signal({ type: "stare", seat })}
                >
                  <Eye />
                </button>
              </>
            )}
            {view.pawn === seat && <Pawn key={view.nudge?.at_ms} />}
            {stare && <Eyes key={stare.id} />}
          </li>
        );
      })}
    </ul>
  );
}

/** The pawn stays where it was put, but stops shouting once the game has moved on. */
export const isFreshNudge = ({ nudge, clock_ms }: View) => !!nudge && clock_ms - nudge.at_ms < 4000;

export function Pawn({ shout = false }: { shout?: boolean }) {
  return (
    <span class="mm-pawn" role="img" aria-label={t("magic.team.do_something")}>
      {shout && <b>{t("magic.team.do_something")}</b>}
      <PawnPicture />
    </span>
  );
}

export function Eyes() {
  return (
    <svg class="mm-eyes" viewBox="-50 -24 100 48" aria-hidden="true">
      {[-1, 1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          <ellipse cx="23" cy="3" rx="21" ry="18" />
          <circle cx="20" cy="4" r="8" />
          <path d="M4-11l39-9" />
        </g>
      ))}
    </svg>
  );
}
