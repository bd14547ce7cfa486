/** What stands on the tiles besides the pawns. */
import { useRef, useState } from "preact/hooks";
import { useEvents } from "../../kit/hooks";
import { play } from "../../kit/sound";
import { at, Rider } from "../sliding/motion";
import { Treasure } from "../sliding/pieces";
import type { Turn } from "../sliding/turn";
import type { Cell } from "../sliding/view";
import { Goblin, Portal } from "./art";
import { COLOURS, type Colour, type CoopTable, happened, LIVERIES } from "./view";

interface Props {
  table: CoopTable;
  turn: Turn;
}

type Sight = { pointer: number } | { thief: Colour; card: number };
type Flourish = { id: number; cell: Cell } & Sight;
const FLOURISH_MS = 3200;

/** Goblins that run off with a card, and fingers that point: each shows for a moment. */
export function Flourishes({ table }: { table: CoopTable }) {
  const [shown, setShown] = useState<Flourish[]>([]);
  const portals = useRef(table.view.portals);
  const before = { ...portals.current };
  portals.current = table.view.portals;
  function show(cell: Cell | null, what: Sight) {
    const id = Math.random();
    if (cell) setShown((others) => [...others, { id, cell, ...what }]);
    setTimeout(() => setShown((all) => all.filter((other) => other.id !== id)), FLOURISH_MS);
  }
  useEvents(table, ({ key, values }) => {
    if (key === "rolled") play("dice");
    if (key === "opened") before[values.portal] = values.at;
    if (key === "pointed") {
      play("chat");
      show(values.at, { pointer: values.seat });
    }
    if (key === "stolen") {
      play("bad");
      show(before[values.portal], { thief: values.portal, card: values.treasure });
    }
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

export function Riders({ table, turn: { layout } }: Props) {
  const { view } = table;
  return (
    <>
      {view.tokens.map(
        (cell, card) =>
          cell && (
            <Rider key={card} cell={layout.carry(cell)} size={layout.size}>
              <g transform="translate(0 3)" opacity="0.75">
                <Treasure hoard="castle" treasure={card} size={28} />
              </g>
            </Rider>
          ),
      )}
      {COLOURS.map((colour) => {
        const cell = view.portals[colour];
        return (
          cell && (
            <Rider
              key={`${colour} ${view.portal_cards[colour]}`}
              cell={layout.carry(cell)}
              size={layout.size}
            >
              {view.goblins.includes(colour) && <circle class="portal-alarm" r="52" />}
              <g class={happened(table, "opened", colour) ? "portal-opening" : undefined}>
                <Portal colour={colour} card={view.portal_cards[colour]} />
              </g>
              {view.goblins.includes(colour) && (
                <g class={happened(table, "goblin_out", colour) ? "creeper arriving" : "creeper"}>
                  <Goblin colour={colour} />
                </g>
              )}
            </Rider>
          )
        );
      })}
      {(view.asking || happened(table, "event")) &&
        view.omen?.cells.map((cell) => (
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
