/** What the classic and the travel game show alike. */
import { House } from "lucide-preact";
import { t } from "../../kit/i18n";
import type { GameModule } from "../types";
import { Done, Plaque } from "./panels";
import { type Hoard, PawnIcon, seatLivery, TreasureIcon, treasureName } from "./pieces";
import type { Act, RaceTable, RaceView } from "./view";
import { narrateMaze, remark } from "./words";

interface Props {
  table: RaceTable;
  hoard: Hoard;
}

export const racers = ({ view }: RaceTable) => (view.puzzle ? [0] : view.pawns.map((_, seat) => seat));
export const liveriesOf = (table: RaceTable) =>
  table.view.pawns.map((_, seat) => (racers(table).includes(seat) ? seatLivery(seat) : null));

/** The cards to highlight: one's own, or in a revealed replay those of whoever is playing. */
export const cardsInView = ({ view }: RaceTable) => view.hands?.[view.turn] ?? view.cards;

const stillToDo = ({ view }: RaceTable, seat: number) =>
  view.finished.includes(seat) ? -1 : view.left[seat];

function Haul({ table, hoard, seat }: Props & { seat: number }) {
  const { found, left } = table.view;
  return (
    <span
      class="haul"
      role="group"
      aria-label={t("sliding.progress", {
        found: found[seat].length,
        total: found[seat].length + left[seat],
      })}
    >
      {found[seat].map((treasure) => (
        <TreasureIcon key={treasure} hoard={hoard} treasure={treasure} />
      ))}
      {Array.from({ length: left[seat] }, (_, n) => (
        <i key={n} />
      ))}
      {table.view.finished.includes(seat) && <Done />}
    </span>
  );
}

export function RacePlayers({ table, hoard }: Props) {
  return (
    <ul class="plain-list plaques">
      {racers(table).map((seat) => (
        <Plaque key={seat} table={table} seat={seat} livery={seatLivery(seat)}>
          <Haul table={table} hoard={hoard} seat={seat} />
        </Plaque>
      ))}
    </ul>
  );
}

export function Hand({ table, hoard }: Props) {
  const cards = cardsInView(table);
  if (table.seat === null && !table.view.hands) return null;
  return (
    <ul
      class={`plain-list hand ${cards.length > 4 ? "many" : cards.length > 1 ? "few" : ""}`}
      aria-label={t("sliding.your_cards")}
    >
      {cards.map((treasure) => (
        <li key={treasure} class="treasure-card">
          <TreasureIcon hoard={hoard} treasure={treasure} />
          <span aria-hidden="true">{treasureName(hoard, treasure)}</span>
        </li>
      ))}
      {!cards.length && (
        <li class="treasure-card">
          <House class="treasure-icon" />
          <span>{t(table.result ? "sliding.all_found" : "sliding.go_home")}</span>
        </li>
      )}
    </ul>
  );
}

/** The parts of a game module that the two games share. */
export function raceModule(hoard: Hoard, prompt: string) {
  return {
    locales: ["games/sliding"],
    namespace: "sliding",
    sharing: "turns",
    narrate: (event, table) => narrateMaze(event, table, hoard),
    remark,
    status(table) {
      const { view } = table;
      if (table.seat !== view.turn || table.mode !== "play")
        return t("sliding.status.waiting", { name: table.name(view.turn) });
      if (view.puzzle) return t("sliding.status.puzzle", { turn: view.turns + 1, par: view.puzzle.par });
      return t(view.phase === "move" ? "sliding.status.move" : prompt);
    },
    outcome({ view }) {
      if (view.puzzle) return t("sliding.outcome.puzzle", { count: view.turns, par: view.puzzle.par });
      return t("sliding.outcome.home", { count: Math.ceil(view.turns / view.pawns.length) });
    },
    Summary: ({ table }) => (
      <ul class="plain-list stack race-summary">
        {racers(table)
          .sort((one, other) => stillToDo(table, one) - stillToDo(table, other))
          .map((seat) => (
            <li key={seat} class="plaque">
              <PawnIcon {...seatLivery(seat)} />
              <div>
                <b>{table.name(seat)}</b>
                <Haul table={table} hoard={hoard} seat={seat} />
              </div>
            </li>
          ))}
      </ul>
    ),
  } satisfies Partial<GameModule<RaceView, Act>>;
}

export function describeRace(table: RaceTable, hoard: Hoard): string[] {
  const { cards, found, left } = table.view;
  const wanted = cards.map((card) => treasureName(hoard, card)).join(", ");
  return [
    ...(table.seat === null
      ? []
      : [cards.length ? t("sliding.words.seek", { wanted }) : t("sliding.go_home")]),
    ...racers(table).map(
      (seat) =>
        `${table.name(seat)}: ${t("sliding.progress", { found: found[seat].length, total: found[seat].length + left[seat] })}`,
    ),
  ];
}
