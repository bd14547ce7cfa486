import { Glyph } from "../../../kit/art";
import { cardName, rankSign } from "../words";
import { icons } from "./icons";

/** About 20 across, centred on 0, 0. */
const SUITS: Record<string, string> = {
  H: "M0 10C-4 4-10 0-10-4.500A5.200 5.200 0 0 1 0-5.500 5.200 5.200 0 0 1 10-4.500C10 0 4 4 0 10",
  D: "M0-11Q3.500-5 8.500 0 3.500 5 0 11-3.500 5-8.500 0-3.500-5 0-11",
  S: "M0-11C4-5 9.500-2 9.500 2.500A4.600 4.600 0 0 1 1.200 4.800Q1.500 8.500 4 10.500h-8Q-1.500 8.500-1.200 4.800A4.600 4.600 0 0 1-9.500 2.500C-9.500-2-4-5 0-11",
  C: "M-3.200-2.200A4.800 4.800 0 1 1 3.200-2.200 4.800 4.800 0 1 1 1.100 4Q1.400 8.500 4 10.500h-8Q-1.400 8.500-1.100 4A4.800 4.800 0 1 1-3.200-2.200",
};
const COURTS: Record<string, string> = { J: icons["jester-hat"], Q: icons["queen-crown"], K: icons.crown };

const sides = (...rows: number[]) => rows.flatMap((y) => [-14, 14].map((x) => [x, y]));
const middle = (...rows: number[]) => rows.map((y) => [0, y]);
const PIPS: Record<string, number[][]> = {
  2: middle(-36, 36),
  3: middle(-36, 0, 36),
  4: sides(-36, 36),
  5: [...sides(-36, 36), ...middle(0)],
  6: sides(-36, 0, 36),
  7: [...sides(-36, 0, 36), ...middle(-18)],
  8: [...sides(-36, 0, 36), ...middle(-18, 18)],
  9: [...sides(-39, -13, 13, 39), ...middle(0)],
  10: [...sides(-39, -13, 13, 39), ...middle(-26, 26)],
};

const inkOf = (card: string) => (/[HD]$/.test(card) ? "#bd1f2d" : "#1d1c26");

export function PlayingCard({ card }: { card: string }) {
  const [rank, suit] = [card.slice(0, -1), SUITS[card.slice(-1)]];
  return (
    <svg class="esc-card" viewBox="-50 -70 100 140" role="img" aria-label={cardName(card)} fill={inkOf(card)}>
      <rect x="-49.500" y="-69.500" width="99" height="139" rx="8" fill="#fffdf7" stroke="#b9b09c" />
      {[0, 180].map((turn) => (
        <g key={turn} transform={`rotate(${turn})`}>
          <text x="-35" y="-46" text-anchor="middle" font-size="25" font-weight="900" letter-spacing="-2.500">
            {rankSign(card)}
          </text>
          <path d={suit} transform="translate(-35 -33) scale(0.72)" />
        </g>
      ))}
      {rank === "A" && <path d={suit} transform="scale(2.300)" />}
      {PIPS[rank]?.map(([x, y]) => (
        <path
          key={`${x} ${y}`}
          d={suit}
          transform={`translate(${x} ${y}) rotate(${y > 0 ? 180 : 0}) scale(0.860)`}
        />
      ))}
      {COURTS[rank] && (
        <>
          <rect x="-23" y="-52" width="46" height="104" rx="4" fill="#fbe9b8" stroke={inkOf(card)} />
          {[0, 180].map((turn) => (
            <g key={turn} transform={`rotate(${turn})`}>
              <Glyph d={COURTS[rank]} size={38} y={-30} fill={inkOf(card)} />
            </g>
          ))}
          <path d={suit} transform="scale(0.850)" />
        </>
      )}
    </svg>
  );
}

export function CardBack() {
  return (
    <svg class="esc-card" viewBox="-50 -70 100 140" aria-hidden="true">
      <rect x="-49.500" y="-69.500" width="99" height="139" rx="8" fill="#fffdf7" stroke="#b9b09c" />
      <rect x="-43" y="-63" width="86" height="126" rx="5" fill="#7b2432" />
      <rect
        x="-38"
        y="-58"
        width="76"
        height="116"
        rx="3"
        fill="none"
        stroke="#f1cf87"
        stroke-width="1.500"
      />
      <Glyph d={icons.maze} size={60} fill="#f1cf87" />
    </svg>
  );
}

/** Cards in running text: a rank and a suit each. */
export function CardChips({ cards }: { cards: string[] }) {
  return (
    <span class="esc-chips">
      {cards.map((card, place) => (
        <span key={place} role="img" aria-label={cardName(card)} style={{ color: inkOf(card) }}>
          {rankSign(card)}
          <svg viewBox="-11 -11 22 22" aria-hidden="true">
            <path d={SUITS[card.slice(-1)]} fill="currentColor" />
          </svg>
        </span>
      ))}
    </span>
  );
}
