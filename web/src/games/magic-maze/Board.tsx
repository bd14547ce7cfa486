import { useEffect } from "preact/hooks";
import { Tabletop } from "../../kit/table/Tabletop";
import { Mall } from "./board/Mall";
import { rememberWin } from "./campaign";
import { Controls } from "./panel/Controls";
import { Glass } from "./panel/Glass";
import { Progress, Voice } from "./panel/Signs";
import { Team } from "./panel/Team";
import { useNews } from "./panel/useNews";
import { useKeyboard } from "./play/keyboard";
import { usePlay } from "./play/usePlay";
import type { Heist } from "./types";

export function Board({ table }: { table: Heist }) {
  const { view } = table;
  const play = usePlay(table);
  useKeyboard(play);
  const { stares, removed } = useNews(table, play.seats);
  useEffect(() => rememberWin(table), [table.result]);

  const playing = play.seats.length > 0;
  const company = view.cards.length === 1 ? "solo" : play.seats.length > 1 ? "sharing" : "team";
  return (
    <Tabletop
      class={`mm mm-game mm-${playing ? company : "watching"}`}
      shape="free"
      gauge={
        <div class="mm-gauge">
          <Glass table={table} />
          {view.cards.length > 1 && <Voice table={table} />}
          {!playing && <Progress view={view} />}
        </div>
      }
      players={playing ? <Progress view={view} /> : <Team table={table} stares={stares} />}
      controls={playing && <Controls table={table} play={play} stares={stares} />}
    >
      <Mall table={table} play={play} removed={removed} />
    </Tabletop>
  );
}
