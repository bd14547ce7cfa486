import { Check, Pointer } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { useEvents } from "../../kit/hooks";
import { t } from "../../kit/i18n";
import { play } from "../../kit/sound";
import type { LaidTile } from "../sliding/layout";
import { Maze } from "../sliding/Maze";
import { at, Rider } from "../sliding/motion";
import { Tabletop, TurnButtons } from "../sliding/panels";
import { HomeMark, Treasure } from "../sliding/pieces";
import { GateMarks, Gates, MARGIN, SpareTile, useSpare } from "../sliding/Shifting";
import { Target } from "../sliding/targets";
import { type Turn, useTurn } from "../sliding/turn";
import { type Cell, sameCell } from "../sliding/view";
import { cellName } from "../sliding/words";
import { Goblin, Portal } from "./art";
import { Doom, PortalWatch, Roll, Tally, Team, TicketOffer } from "./panels";
import { COLOURS, type Colour, type CoopTable, LIVERIES } from "./view";
import { contentsAt } from "./words";

interface Props {
  table: CoopTable;
  turn: Turn;
}

type Flourish = { id: number; cell: Cell } & ({ pointer: number } | { thief: Colour; card: number });
const FLOURISH_MS = 3200;

/** Goblins that run off with a card, and fingers that point: each shows for a moment. */
function Flourishes({ table }: { table: CoopTable }) {
  const [shown, setShown] = useState<Flourish[]>([]);
  const portals = useRef(table.view.portals);
  const before = { ...portals.current };
  portals.current = table.view.portals;
  useEvents(table, ({ key, values }) => {
    const [id, colour] = [Math.random(), values.portal as Colour];
    if (key === "rolled") play("dice");
    if (key === "opened") before[colour] = values.at as Cell;
    if (key !== "pointed" && key !== "stolen") return;
    play(key === "stolen" ? "bad" : "chat");
    const cell = key === "pointed" ? (values.at as Cell) : before[colour];
    const what =
      key === "pointed"
        ? { pointer: values.seat as number }
        : { thief: colour, card: values.treasure as number };
    if (cell) setShown((others) => [...others, { id, cell, ...what }]);
    setTimeout(() => setShown((all) => all.filter((other) => other.id !== id)), FLOURISH_MS);
  });
  return (
    <>
      {shown.map((flourish) => (
        <g key={flourish.id} class="rider" style={{ transform: at(flourish.cell) }}>
          {"pointer" in flourish ? (
            <g class="pointed">
              <circle r="48" fill="none" stroke="#fff" stroke-width="16" />
              <circle
                r="48"
                fill="none"
                stroke={LIVERIES[table.view.characters[flourish.pointer]].colour}
                stroke-width="9"
              />
            </g>
          ) : (
            <g class="thief">
              <Goblin colour={flourish.thief} />
              <g transform="translate(30 -26)">
                <Treasure hoard="castle" treasure={flourish.card} size={40} />
              </g>
            </g>
          )}
        </g>
      ))}
    </>
  );
}

function Riders({ table: { view }, turn: { layout } }: Props) {
  return (
    <>
      {view.tokens.map(
        (cell, card) =>
          cell && (
            <Rider key={card} cell={layout.carry(cell)} size={7}>
              <g transform="translate(0 3)" opacity="0.6">
                <Treasure hoard="castle" treasure={card} size={29} />
              </g>
            </Rider>
          ),
      )}
      {COLOURS.map((colour) => {
        const cell = view.portals[colour];
        return (
          cell && (
            <Rider key={`${colour} ${view.portal_cards[colour]}`} cell={layout.carry(cell)} size={7}>
              {view.goblins.includes(colour) && <circle class="alarm" r="52" />}
              <g class="portal">
                <Portal colour={colour} card={view.portal_cards[colour]} />
              </g>
              {view.goblins.includes(colour) && (
                <g class="creeper">
                  <Goblin colour={colour} />
                </g>
              )}
            </Rider>
          )
        );
      })}
      {view.omen?.cells.map((cell) => (
        <g key={`${view.turns} ${cell}`} class="rider" style={{ transform: at(cell) }}>
          <rect
            class={view.asking ? "omen-cell" : "omen-cell past"}
            x="-46"
            y="-46"
            width="92"
            height="92"
            rx="10"
          />
        </g>
      ))}
    </>
  );
}

export function Board({ table }: { table: CoopTable }) {
  const { view } = table;
  const walking = useTurn(table);
  const [pointing, setPointing] = useState(false);
  const turn = pointing ? { ...walking, routes: [], slides: [] } : walking;
  const spare = useSpare(table, turn);
  const liveries = view.characters.map((colour) => LIVERIES[colour]);
  const mayEnd = table.legal.some(({ type }) => type === "end") && !turn.busy;
  const mayPoint = table.mode === "play" && table.seat !== null && view.pawns.length > 1 && !table.result;

  function printed({ cell }: LaidTile) {
    const livery = liveries[view.homes.findIndex((home) => sameCell(home, cell))];
    return livery && <HomeMark {...livery} />;
  }
  function point(cell: Cell) {
    table.signal({ type: "point", at: cell });
    setPointing(false);
  }
  // A shift after the move ends the turn by itself.
  const endTurn = () => turn.finish(turn.draft && view.has_moved ? undefined : { type: "end" });

  const step = turn.draft
    ? view.has_moved
      ? "confirm"
      : "walk"
    : view.has_moved
      ? "shift"
      : view.has_slid
        ? "walk"
        : "either";
  const tip = pointing ? "point" : mayEnd ? step : "";
  const controls = (
    <>
      <Roll table={table} />
      <SpareTile spare={spare} turn={turn} />
      <Doom table={table} />
      <TicketOffer table={table} />
      {!view.asking && (
        <TurnButtons table={table} turn={turn} tip={tip && t(`sliding.tip.${tip}`)}>
          {mayEnd && (
            <button type="button" class={view.has_moved ? "button primary" : "button"} onClick={endTurn}>
              <Check size={20} /> {t("sliding.coop.end")}
            </button>
          )}
          {mayPoint && !turn.draft && (
            <button
              type="button"
              class="button"
              aria-pressed={pointing}
              onClick={() => setPointing(!pointing)}
            >
              <Pointer size={20} /> {t("sliding.coop.point")}
            </button>
          )}
        </TurnButtons>
      )}
    </>
  );
  const players = (
    <>
      <Team table={table} />
      <PortalWatch table={table} />
      <Tally table={table} />
    </>
  );
  return (
    <Tabletop players={players} controls={controls}>
      <Maze
        table={table}
        turn={turn}
        margin={MARGIN}
        liveries={liveries}
        printed={printed}
        contents={(cell) => contentsAt(table, cell, turn.layout.carry)}
        frame={<GateMarks />}
        riders={<Riders table={table} turn={turn} />}
      >
        <Flourishes table={table} />
        <Gates spare={spare} turn={turn} />
        {pointing &&
          turn.layout.tiles.map(
            ({ id, cell }) =>
              cell && (
                <Target
                  key={id}
                  kind="point"
                  cell={cell}
                  label={t("sliding.coop.point_at", { cell: cellName(cell) })}
                  onPick={() => point(cell)}
                />
              ),
          )}
      </Maze>
    </Tabletop>
  );
}
