/** What all need at a glance: the sand, whether they may speak, and how far the heist has come. */
import { Layers, MessagesSquare, MicOff } from "lucide-preact";
import { t } from "../../../kit/i18n";
import { Picture } from "../art";
import { Floor } from "../board/Floor";
import { Space } from "../board/Space";
import { bounds, viewBox } from "../geometry";
import { HEROES, type Heist, type Plan, type View } from "../types";
import { Glass } from "./Glass";

export function Header({ table }: { table: Heist }) {
  const { view } = table;
  const talking = view.may_talk || (!!table.result && table.mode !== "replay");
  return (
    <div class="mm-header">
      <Glass table={table} />
      <div class="mm-signs">
        {view.cards.length > 1 && (
          <p class={`mm-voice ${talking ? "mm-talk" : "mm-silence"}`} role="status">
            {talking ? <MessagesSquare aria-hidden="true" /> : <MicOff aria-hidden="true" />}
            <b>{t(talking ? "magic.voice.talk" : "magic.voice.silence")}</b>
          </p>
        )}
        <Progress view={view} />
      </div>
      {view.next_tile && <NextTile plan={view.next_tile} />}
    </div>
  );
}

/** Before the theft, the items that have been found; after it, the heroes who are out. */
function Progress({ view }: { view: View }) {
  const found = (colour: string) => view.cells.some((cell) => cell.kind === "item" && cell.colour === colour);
  const done = HEROES.filter((hero) => (view.stolen ? !view.heroes[hero] : found(hero)));
  const label = t(view.stolen ? "magic.progress.out" : "magic.progress.items", { count: done.length });
  const tiles = t("magic.progress.tiles", { count: view.tiles_left });
  return (
    <div class="mm-progress">
      <span role="img" aria-label={label} title={label}>
        {HEROES.map((hero) => (
          <Picture key={hero} class={done.includes(hero) ? "" : "mm-missing"}>
            <Space kind={view.stolen ? "exit" : "item"} colour={hero} />
          </Picture>
        ))}
      </span>
      <span class="mm-tiles-left" role="img" aria-label={tiles} title={tiles}>
        <Layers /> {view.tiles_left}
      </span>
    </div>
  );
}

function NextTile({ plan }: { plan: Plan }) {
  const label = t("magic.progress.next_tile");
  return (
    <svg class="mm-next-tile" viewBox={viewBox(bounds(plan, 0.4))} role="img" aria-label={label}>
      <title>{label}</title>
      <Floor plan={plan} entrance={{ at: [3, 1], side: "S" }} />
    </svg>
  );
}
