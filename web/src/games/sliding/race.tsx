/** What the classic and the travel game show alike. */
import { Check, Footprints } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { listOf, t } from "../../kit/i18n";
import { type Member, Members, Roster } from "../../kit/table/Roster";
import { Tabletop } from "../../kit/table/Tabletop";
import type { GameModule } from "../types";
import { TurnButton, TurnControls } from "./Controls";
import { Hand, Haul } from "./cards";
import { usualOptions } from "./Lobby";
import { isBehind, mazeNews, useNews } from "./news";
import { type Hoard, PawnIcon, seatLivery, treasureName } from "./pieces";
import { AfterPuzzle } from "./puzzles/AfterPuzzle";
import { MadeHeading, useMade } from "./puzzles/made";
import type { Turn } from "./turn";
import {
  type Act,
  endOf,
  missedTurn,
  puzzleOf,
  type RaceEvent,
  type RaceTable,
  type RaceView,
  sameCell,
} from "./view";
import { narrateMaze, remark, turnStatus } from "./words";

const positionSheet = () => import("./PositionSheet");
const racers = ({ view }: RaceTable) => (puzzleOf(view) ? [0] : view.pawns.map((_, seat) => seat));
export const liveriesOf = (table: RaceTable) =>
  table.view.pawns.map((_, seat) => (racers(table).includes(seat) ? seatLivery(seat) : null));

const dealtTo = ({ found, left }: RaceView, seat: number) => found[seat].length + left[seat];
const progress = (view: RaceView, seat: number) =>
  t("sliding.progress", { found: view.found[seat].length, total: dealtTo(view, seat) });
const stillToDo = ({ view }: RaceTable, seat: number) =>
  view.finished.includes(seat) ? -1 : view.left[seat];

function racer(table: RaceTable, hoard: Hoard, seat: number): Member {
  const { view } = table;
  return {
    name: table.name(seat),
    seat: table.seats[seat],
    figure: <PawnIcon {...seatLivery(seat)} />,
    active: view.turn === seat && !table.result,
    brief: `${view.found[seat].length}/${dealtTo(view, seat)}`,
    facts: (
      <Haul hoard={hoard} found={view.found[seat]} left={view.left[seat]} label={progress(view, seat)}>
        {view.finished.includes(seat) && <Check class="is-home" />}
      </Haul>
    ),
  };
}

function raceNews(event: RaceEvent, table: RaceTable, hoard: Hoard): string | null {
  const seat = event.values.seat;
  const { found, left } = table.view;
  const isLast =
    event.key === "found" &&
    !puzzleOf(table.view) &&
    !left[seat] &&
    found[seat].at(-1) === event.values.treasure;
  return isLast ? t("sliding.news.last", { name: table.name(seat) }) : mazeNews(event, table, hoard);
}

interface RaceProps {
  table: RaceTable;
  hoard: Hoard;
  turn: Turn;
  spare?: ComponentChildren;
  /** The key of the tip on how to slide. */
  slideTip: string;
  /** The maze. */
  children: ComponentChildren;
}

export function Race({ table, hoard, turn, spare, slideTip, children }: RaceProps) {
  const { view, seat } = table;
  const own = turn.pawns[view.turn];
  useNews(table, (event) => raceNews(event, table, hoard));
  function tip() {
    if (turn.routes.length) return t("sliding.tip.walk");
    if (turn.draft || turn.busy) return "";
    if (turn.slides.length) return t(slideTip);
    if (table.mode !== "play" || seat === null || table.result) return "";
    if (!view.left[seat]) return t("sliding.tip.home");
    if (!view.cards.length) return t("sliding.tip.face_down");
    return t(view.wanted.length ? "sliding.tip.seek" : "sliding.tip.on_spare", { count: view.cards.length });
  }
  const pieces = (
    <>
      <Hand table={table} hoard={hoard} />
      {spare}
    </>
  );
  const controls = (spare || seat !== null || view.hands) && (
    <TurnControls turn={turn} pieces={pieces} tip={tip()}>
      {turn.routes.some(({ path }) => sameCell(endOf(path), own)) && (
        <TurnButton
          icon={<Footprints />}
          label={t("sliding.stay")}
          name="stay"
          onClick={() => turn.finish({ type: "move", to: own }, [own])}
        />
      )}
    </TurnControls>
  );
  const members = racers(table).map((number) => racer(table, hoard, number));
  const made = useMade(table.code);
  const players = made ? <MadeHeading {...made} /> : <Roster members={members} />;
  return (
    <Tabletop class="sliding" players={players} controls={controls}>
      {children}
    </Tabletop>
  );
}

function goal({ view, options, name }: RaceTable, hoard: Hoard): string {
  const puzzle = puzzleOf(view);
  if (puzzle) return t(puzzle.par ? "sliding.in_force.puzzle" : "sliding.puzzle.goal", { count: puzzle.par });
  const order = hoard === "shore" || options.open_hand ? "any_order" : "in_turn";
  const counts = view.left.map((_, seat) => dealtTo(view, seat));
  if (new Set(counts).size === 1) return t(`sliding.in_force.${order}`, { count: counts[0] });
  const shares = counts.map((count, seat) => `${name(seat)} (${count})`);
  return t(`sliding.uneven.${order}`, { shares: listOf(shares) });
}

/** The parts of a game module that the two games share. */
export function raceModule<View extends RaceView>(hoard: Hoard, prompt: string) {
  return {
    locales: ["games/sliding"],
    namespace: "sliding",
    sharing: "turns",
    ownOptions: ["first", "handicap"],
    usualOptions,
    secrets: {
      // That someone is heading home is no secret.
      of: ({ view }) => (view.cards.length ? { id: view.cards.join() } : null),
      conceal: (view) => ({ ...view, cards: [], wanted: [], routes: [] }),
    },
    isBehind,
    narrate: (event, table) => narrateMaze(event, table, hoard),
    remark,
    puzzleFrom(mark, { options }) {
      const { position } = missedTurn(mark);
      return position && { position, options: { push: options.push } };
    },
    AfterPuzzle,
    positionSheet,
    turnsTaken: (view) => view.turns,
    status(table) {
      const { phase, turns } = table.view;
      const puzzle = puzzleOf(table.view);
      if (table.rung)
        return t("sliding.puzzle.rung_turn", { number: table.rung, turn: turns + 1, par: puzzle?.par });
      if (puzzle)
        return t(puzzle.par ? "sliding.status.puzzle" : "sliding.puzzle.turn", {
          turn: turns + 1,
          par: puzzle.par,
        });
      return turnStatus(table, phase === "move" ? "sliding.status.move" : prompt);
    },
    outcome({ view, name }, { winners }) {
      const puzzle = puzzleOf(view);
      if (puzzle)
        return t(puzzle.par ? "sliding.outcome.puzzle" : "sliding.puzzle.solved", {
          count: view.turns,
          par: puzzle.par,
        });
      return t(winners.length > 1 ? "sliding.outcome.tie" : "sliding.outcome.home", {
        names: listOf(winners.map(name)),
        count: Math.ceil(view.turns / view.pawns.length),
      });
    },
    InForce: ({ table }) => <p>{goal(table, hoard)}</p>,
    Summary: ({ table }) => (
      <Members
        members={racers(table)
          .sort((one, other) => stillToDo(table, one) - stillToDo(table, other))
          .map((seat) => racer(table, hoard, seat))}
      />
    ),
  } satisfies Partial<GameModule<View, Act, RaceEvent>>;
}

export function describeRace(table: RaceTable, hoard: Hoard): string[] {
  const { view, seat } = table;
  const wanted = view.cards.map((card) => treasureName(hoard, card)).join(", ");
  return [
    ...(wanted ? [t("sliding.words.seek", { wanted })] : []),
    ...(seat !== null && !view.left[seat] ? [t("sliding.go_home")] : []),
    ...racers(table).map((number) => `${table.name(number)}: ${progress(view, number)}`),
  ];
}
