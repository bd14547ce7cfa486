/** Treasure cards: those that a player seeks, and those already found. */
import type { ComponentChildren } from "preact";
import { t } from "../../kit/i18n";
import { useColours } from "./look";
import { type Hoard, HomeMark, seatLivery, TreasureIcon, treasureName } from "./pieces";
import type { RaceTable } from "./view";
import "./cards.css";

/** The cards to highlight: one's own, or in a revealed replay those of whoever is playing. */
export const cardsInView = ({ view }: RaceTable) => view.hands?.[view.turn] ?? view.cards;

const CardBack = () => (
  <svg
    class="treasure-icon"
    viewBox="-30 -30 60 60"
    fill="none"
    stroke="#e9c46a"
    stroke-width="4"
    aria-hidden="true"
  >
    <path d="M-6 24h-18v-48h48v48H6V12h-18v-24h24V2H0" stroke-linejoin="round" stroke-linecap="round" />
  </svg>
);

export function Hand({ table, hoard }: { table: RaceTable; hoard: Hoard }) {
  const owner = table.view.hands ? table.view.turn : table.seat;
  const colours = useColours();
  if (owner === null) return null;
  const cards = cardsInView(table);
  const hidden = !cards.length && table.view.left[owner] > 0;
  const size = cards.length > 4 ? "many" : cards.length > 1 ? "few" : "one";
  return (
    <ul class={`plain-list treasure-hand ${size}`} style={colours} aria-label={t("sliding.your_cards")}>
      {cards.map((treasure) => (
        <li key={treasure} class="treasure-card">
          <TreasureIcon hoard={hoard} treasure={treasure} />
          <span aria-hidden="true">{treasureName(hoard, treasure)}</span>
        </li>
      ))}
      {hidden && (
        <li class="treasure-card face-down">
          <CardBack />
          <span>{t("sliding.face_down")}</span>
        </li>
      )}
      {!cards.length && !hidden && (
        <li class="treasure-card">
          <svg class="treasure-icon" viewBox="-26 -23 52 52" aria-hidden="true">
            <HomeMark {...seatLivery(owner)} />
          </svg>
          <span>{t(table.result ? "sliding.all_found" : "sliding.go_home")}</span>
        </li>
      )}
    </ul>
  );
}

interface HaulProps {
  hoard: Hoard;
  found: number[];
  left: number;
  label: string;
  children?: ComponentChildren;
}

/** What has been found, then an empty place for each treasure to come. */
export function Haul({ hoard, found, left, label, children }: HaulProps) {
  return (
    <span class="haul" role="img" aria-label={label}>
      {found.map((treasure) => (
        <TreasureIcon key={treasure} hoard={hoard} treasure={treasure} />
      ))}
      {Array.from({ length: left }, (_, n) => (
        <i key={n} />
      ))}
      {children}
    </span>
  );
}
