import { useState } from "preact/hooks";
import { t } from "../../kit/i18n";
import { Tabletop } from "../../kit/table/Tabletop";
import type { LaidTile } from "../sliding/layout";
import { Maze } from "../sliding/Maze";
import { useNews } from "../sliding/news";
import { HomeMark } from "../sliding/pieces";
import { GateMarks, Gates, MARGIN, SpareTile, useSpare } from "../sliding/Shifting";
import { Target } from "../sliding/targets";
import { useTurn } from "../sliding/turn";
import { type Cell, sameCell } from "../sliding/view";
import { cellName } from "../sliding/words";
import { Controls, Overview } from "./Controls";
import { Score, Team } from "./panels";
import { Flourishes, Riders } from "./riders";
import { type CoopTable, LIVERIES } from "./view";
import { contentsAt, news } from "./words";

export function Board({ table }: { table: CoopTable }) {
  const { view } = table;
  const walking = useTurn(table);
  const [wantsToPoint, setPointing] = useState(false);
  const pointing = wantsToPoint && !view.asking && !table.result;
  const turn = pointing
    ? { ...walking, routes: [], slides: [], advice: undefined, askHint: undefined }
    : walking;
  const spare = useSpare(table, turn);
  const liveries = view.characters.map((colour) => LIVERIES[colour]);
  useNews(table, (event) => news(event, table));

  function printed({ cell }: LaidTile) {
    const livery = liveries[view.homes.findIndex((home) => sameCell(home, cell))];
    return livery && <HomeMark {...livery} />;
  }
  function point(cell: Cell) {
    table.signal({ type: "point", at: cell });
    setPointing(false);
  }

  const panel = { table, spare: <SpareTile spare={spare} turn={turn} /> };
  const controls =
    table.mode === "play" && table.seat !== null ? (
      <Controls {...panel} turn={turn} pointing={pointing} setPointing={setPointing} />
    ) : (
      <Overview {...panel} />
    );
  return (
    <Tabletop
      class="sliding"
      gauge={<Score table={table} />}
      players={<Team table={table} />}
      controls={controls}
    >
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
