/** What all need at a glance: whether they may speak, and how far the heist has come. */
import { Hourglass, Layers, MessagesSquare, MicOff } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../../../kit/i18n";
import { Picture } from "../art/symbols";
import { Floor } from "../board/Floor";
import { Space } from "../board/Space";
import { ENTRANCE } from "../generated";
import { bounds, viewBox } from "../geometry";
import { HEROES, type Heist, type Plan, type View } from "../types";

export function Voice({ table }: { table: Heist }) {
  const talking = table.view.may_talk || (!!table.result && table.mode !== "replay");
  return (
    <p class={`mm-voice ${talking ? "mm-talk" : "mm-silence"}`} role="status">
      {talking ? <MessagesSquare aria-hidden="true" /> : <MicOff aria-hidden="true" />}
      <b>{t(talking ? "magic.voice.talk" : "magic.voice.silence")}</b>
    </p>
  );
}

/** Before the theft, the items that have been found; after it, the heroes who are out. */
export function Progress({ view }: { view: View }) {
  const found = (colour: string) => view.cells.some((cell) => cell.kind === "item" && cell.colour === colour);
  const done = HEROES.filter((hero) => (view.stolen ? !view.heroes[hero] : found(hero)));
  const label = t(view.stolen ? "magic.progress.out" : "magic.progress.items", { count: done.length });
  const tiles = t("magic.progress.tiles", { count: view.tiles_left });
  const timers = t("magic.progress.timers", { count: view.timers_left });
  return (
    <div class="mm-progress">
      <span class="mm-goals" role="img" aria-label={label} title={label}>
        {HEROES.map((hero) => (
          <Picture key={hero} class={done.includes(hero) ? "" : "mm-missing"}>
            <Space kind={view.stolen ? "exit" : "item"} colour={hero} />
          </Picture>
        ))}
      </span>
      <span class="mm-tiles-left" role="img" aria-label={tiles} title={tiles}>
        <Layers /> {view.tiles_left}
      </span>
      <span class="mm-tiles-left" role="img" aria-label={timers} title={timers}>
        <Hourglass /> {view.timers_left}
      </span>
      {view.next_tile && <NextTile plan={view.next_tile} />}
    </div>
  );
}

/** Small, so as to hide nothing, until it is tapped. */
function NextTile({ plan }: { plan: Plan }) {
  const [large, setLarge] = useState(false);
  const label = t("magic.progress.next_tile");
  const picture = (look: string) => (
    <svg class={look} viewBox={viewBox(bounds(plan, 0.35))} aria-hidden="true">
      <Floor plan={plan} entrance={{ ...ENTRANCE, at: [...ENTRANCE.at] }} />
    </svg>
  );
  return (
    <button
      type="button"
      class="mm-tap mm-next-tile"
      aria-label={label}
      title={label}
      aria-pressed={large}
      onClick={() => setLarge(!large)}
    >
      {picture("")}
      {large && picture("mm-enlarged")}
    </button>
  );
}
