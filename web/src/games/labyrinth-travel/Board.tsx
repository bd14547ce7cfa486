import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../kit/i18n";
import { spendTap } from "../../kit/taps";
import { Maze } from "../sliding/Maze";
import { liveriesOf, Race } from "../sliding/race";
import { cellUnder, drag, Target } from "../sliding/targets";
import { type Turn, useTurn } from "../sliding/turn";
import { type Cell, type Push, type RaceTable, sameCell } from "../sliding/view";
import { cellName } from "../sliding/words";
import { KEY_TILE } from "./generated";
import { facedFrom, Key, MARGIN, Walls } from "./walls";

interface PushProps {
  turn: Turn;
  lifted: Cell | null;
  lift(cell: Cell | null): void;
}

/** Drag a tile along its row or column, or tap it and then where it should land. */
function Pushes({ turn, lifted, lift }: PushProps) {
  const pushes = turn.slides.filter((slide) => slide.type === "push");
  const of = (cell: Cell | null) => pushes.filter((push) => sameCell(push.lift, cell));
  const landings = of(lifted);
  const liftable = pushes
    .map((push) => push.lift)
    .filter((cell, index, all) => !sameCell(cell, all[index - 1]));
  function follow(start: PointerEvent, cell: Cell) {
    let shown: Push | undefined;
    drag(start, (event) => {
      const under = cellUnder(event);
      const push = of(cell).find(({ from }) => sameCell(from, under));
      lift(cell);
      if (push && push !== shown) turn.preview(push);
      else if (shown && sameCell(under, cell)) turn.takeBack();
      shown = push ?? (sameCell(under, cell) ? undefined : shown);
    });
  }
  function toggle(cell: Cell) {
    spendTap();
    lift(sameCell(cell, lifted) ? null : cell);
  }
  if (turn.draft) return null;
  return (
    <>
      {liftable
        .filter((cell) => !landings.some(({ from }) => sameCell(from, cell)))
        .map((cell) => (
          <Target
            key={cell.join()}
            kind={sameCell(cell, lifted) ? "lift chosen" : liftable.length === 1 ? "lift only" : "lift"}
            cell={cell}
            label={t(sameCell(cell, lifted) ? "sliding.travel.put_down" : "sliding.travel.lift", {
              cell: cellName(cell),
            })}
            onPick={() => toggle(cell)}
            onPress={(event) => follow(event, cell)}
          />
        ))}
      {landings.map((push) => (
        <Target
          key={`land ${push.from}`}
          kind="land"
          cell={push.from}
          label={t("sliding.travel.land", { cell: cellName(push.from) })}
          onPick={() => turn.preview(push)}
        >
          <path
            class="gate-arrow"
            d="M28 0-16 28v-56z"
            transform={`rotate(${(Math.atan2(push.lift[0] - push.from[0], push.lift[1] - push.from[1]) * 180) / Math.PI})`}
          />
        </Target>
      ))}
    </>
  );
}

export function Board({ table }: { table: RaceTable }) {
  const turn = useTurn(table);
  const [lifted, lift] = useState<Cell | null>(null);
  useLayoutEffect(() => lift(null), [!turn.draft, table.view.turns]);
  const slide = turn.draft ?? table.events.find((event) => event.key === "slid")?.values.action;
  const raised = turn.layout.tiles.find(
    ({ cell }) => slide?.type === "push" && sameCell(cell, slide.from),
  )?.id;
  return (
    <Race table={table} hoard="shore" turn={turn} slideTip={lifted ? "sliding.tip.land" : "sliding.tip.lift"}>
      <Maze
        table={table}
        turn={turn}
        margin={MARGIN}
        liveries={liveriesOf(table)}
        raised={raised}
        printed={({ glyph }) => glyph === KEY_TILE && <Key />}
        contents={(cell) => facedFrom(table, cell)}
        frame={<Walls table={table} tiles={turn.layout.tiles} />}
      >
        <Pushes turn={turn} lifted={lifted} lift={lift} />
      </Maze>
    </Race>
  );
}
