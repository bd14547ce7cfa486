import type { Signal } from "@preact/signals";
import {
  ArrowDown,
  ArrowLeft,
  CircleCheck,
  Eraser,
  Redo2,
  Trash2,
  TriangleAlert,
  Undo2,
  WandSparkles,
} from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { isSame } from "../../../kit/draftsAside";
import { t } from "../../../kit/i18n";
import { stored } from "../../../kit/stored";
import { spendTap } from "../../../kit/taps";
import { toast } from "../../../kit/toast";
import { useDraft } from "../../../kit/useDraft";
import type { Sketch, TileSet, Verdict } from "../generated";
import { BotTrial } from "./BotTrial";
import { Canvas } from "./Canvas";
import { firstFault, inWords, useVerdict, withoutTile, withTile } from "./drafts";
import { Keeping } from "./Keeping";
import { type Brush, Palette } from "./Palette";
import { Playing } from "./Playing";
import { Scenarios } from "./Scenarios";
import { generate, Strip } from "./Strip";
import { BLANK } from "./sketch";

const shownTile = stored("magic-maze.shownTile", 1);
const shownScenario = stored("magic-maze.shownScenario", 0);

function showTile(index: number) {
  shownTile.value = index;
}

function showScenario(index: number) {
  shownScenario.value = index;
}

/** An undo shows the tile or the scenario that it changes. */
function showChange(before: TileSet, after: TileSet) {
  const changed = (part: keyof TileSet) =>
    after[part].findIndex((each, index) => !isSame(each, before[part][index]));
  if (changed("tiles") >= 0) showTile(changed("tiles"));
  else if (isSame(before.tiles, after.tiles) && changed("scenarios") >= 0) showScenario(changed("scenarios"));
}

interface FindingProps {
  verdict?: Verdict;
  error?: Error;
  tile: number;
  scenario: number;
}

/** The first thing to mend, beginning with the tile in view. */
function Finding({ verdict, error, tile, scenario }: FindingProps) {
  if (!verdict) return <span>{error?.message ?? t("mall.checking")}</span>;
  const fault = firstFault(verdict, tile, scenario);
  const hint = verdict.hints[scenario]?.find(({ values }) => values.tile === tile + 1);
  return (
    <>
      {fault ? <TriangleAlert class="refusal" size={20} /> : <CircleCheck class="mall-good" size={20} />}
      <span class={fault ? "refusal" : ""}>
        {fault ?? <b>{t("mall.sound")}</b>} {!fault && hint && inWords(hint)}
      </span>
    </>
  );
}

export function Editor({ kept }: { kept: Signal<TileSet> }) {
  const { draft, change, undo, redo, canUndo, canRedo } = useDraft(kept, showChange);
  const { verdict, isCurrent, error } = useVerdict(draft);
  const [brush, setBrush] = useState<Brush>({ tool: "wall", colour: "blue" });
  const tile = Math.min(shownTile.value, draft.tiles.length - 1);
  const scenario = Math.min(shownScenario.value, draft.scenarios.length - 1);
  const sketch = draft.tiles[tile];
  const playing = useRef<HTMLElement>(null);
  const fault = verdict && firstFault(verdict, tile, scenario);

  function draw(next: Sketch, gesture?: unknown) {
    const now = kept.peek();
    if (tile < now.tiles.length) change({ ...now, tiles: now.tiles.with(tile, next) }, gesture);
  }
  function add(added: Sketch) {
    change(withTile(kept.peek(), added, scenario));
    showTile(kept.peek().tiles.length - 1);
  }
  function remove() {
    spendTap();
    change(withoutTile(draft, tile + 1));
  }
  const button = (onClick: () => void, disabled = false) => ({
    type: "button" as const,
    class: "button",
    onClick,
    disabled,
  });
  const named = (key: string) => ({ class: "button icon", title: t(key), "aria-label": t(key) });
  return (
    <main class="mm mall-editor">
      <section class="card mall-bench">
        <header>
          <a href="./" {...named("site.all_games")} class="button quiet icon">
            <ArrowLeft />
          </a>
          <h1>{t("mall.title")}</h1>
          <button {...button(undo, !canUndo)} {...named("mall.undo")} data-repeats>
            <Undo2 />
          </button>
          <button {...button(redo, !canRedo)} {...named("mall.redo")} data-repeats>
            <Redo2 />
          </button>
          <button {...button(() => playing.current?.scrollIntoView())} class="button primary mall-onward">
            {t("mall.onward")} <ArrowDown size={18} />
          </button>
        </header>
        <Strip tiles={draft.tiles} shown={tile} verdict={verdict} show={showTile} add={add} />
        <Canvas
          {...{ sketch, brush }}
          number={tile + 1}
          faulty={verdict?.tiles[tile][0]?.cells ?? []}
          change={draw}
        />
        <p class="mall-finding" role="status" aria-busy={!isCurrent}>
          <Finding {...{ verdict, error, tile, scenario }} />
        </p>
        <Palette brush={brush} choose={setBrush} />
        <div class="mall-tile-actions">
          <button {...button(() => generate(sketch).then(draw, ({ message }) => toast(message)))}>
            <WandSparkles size={18} /> {t("mall.shuffle")}
          </button>
          <button {...button(() => draw(BLANK))}>
            <Eraser size={18} /> {t("mall.clear")}
          </button>
          <button {...button(remove, tile === 0)}>
            <Trash2 size={18} /> {t("mall.remove")}
          </button>
        </div>
      </section>
      <div class="stack">
        <section class="card stack" ref={playing}>
          <h2>{t("mall.playing")}</h2>
          <div class="mall-playing">
            {fault && <p class="mall-fault refusal">{t("mall.unfinished", { fault })}</p>}
            <div class="stack">
              <BotTrial draft={draft} scenario={scenario + 1} />
              <Playing draft={draft} scenario={scenario + 1} />
            </div>
          </div>
        </section>
        <Scenarios
          draft={draft}
          chosen={scenario}
          choose={showScenario}
          fault={verdict?.scenarios[scenario]?.[0]}
          change={change}
        />
        <Keeping draft={draft} fault={fault} replace={change} />
      </div>
    </main>
  );
}
