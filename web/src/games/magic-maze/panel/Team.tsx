/** The players' cards as others see them, and the signals that lie on them. */
import { SeatBadge } from "../../../kit/art";
import { t } from "../../../kit/i18n";
import { Roster } from "../../../kit/table/Roster";
import { Eyes, PawnPicture, Picture, PowerGlyph } from "../art/symbols";
import { beforeSignals } from "../tutorial";
import type { Heist, Power } from "../types";
import { cardInWords } from "../words";
import type { Stare } from "./useNews";

export interface TeamProps {
  table: Heist;
  stares: Stare[];
}

/** For those who only watch. */
export function Team({ table, stares }: TeamProps) {
  const members = table.view.cards.map((card, seat) => ({
    name: table.name(seat),
    seat: table.seats[seat],
    active: table.view.pawn === seat,
    figure: (
      <>
        <SeatBadge seat={seat} />
        <Signalled table={table} stares={stares} seat={seat} />
      </>
    ),
    brief: <SmallCard card={card} />,
  }));
  return <Roster members={members} />;
}

export function SmallCard({ card }: { card: Power[] }) {
  return (
    <span class="mm-small-card" key={`${card}`} role="img" aria-label={cardInWords(card)}>
      {card.map((power) => (
        <Picture key={power}>
          <PowerGlyph power={power} size={50} />
        </Picture>
      ))}
    </span>
  );
}

/** The pawn stays where it was put, but stops shouting once the game has moved on. */
export function isUrged(table: Heist, seat: number): boolean {
  const { pawn, nudge, clock_ms } = table.view;
  return pawn === seat && !!nudge && clock_ms - nudge.at_ms < 4000 && !beforeSignals(table);
}

/** The pawn in front of a player, and the eyes that are on them. */
export function Signalled({ table, stares, seat }: TeamProps & { seat: number }) {
  const { pawn, nudge } = table.view;
  const stare = stares.findLast(({ target }) => target === seat);
  return (
    <>
      {pawn === seat && !beforeSignals(table) && (
        <span
          key={`pawn ${nudge?.at_ms}`}
          class="mm-pawn"
          role="img"
          aria-label={t("magic.team.do_something")}
        >
          <PawnPicture />
        </span>
      )}
      {stare && <Eyes key={stare.id} />}
    </>
  );
}
