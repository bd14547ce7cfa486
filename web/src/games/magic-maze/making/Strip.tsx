/** The tiles of the set, and the sheet that adds one. */
import { Copy, Plus, Square, TriangleAlert, WandSparkles } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../../kit/Dialog";
import { useLoaded } from "../../../kit/hooks";
import { t } from "../../../kit/i18n";
import { toast } from "../../../kit/toast";
import { MOST, type Sketch, type Stock, type Verdict } from "../generated";
import { ask } from "./drafts";
import { BLANK } from "./sketch";
import { TilePicture } from "./TilePicture";

/** Around the spaces of a tile, or of a built-in one. */
export const generate = (like?: Sketch) =>
  ask<Sketch>("generate", { like, seed: Math.floor(Math.random() * 2 ** 32) });

function NewTile({ shown, add, close }: { shown: Sketch; add(tile: Sketch): void; close(): void }) {
  const { value: stock, error } = useLoaded(() => ask<Stock>("stock"), []);
  const way = (make: () => Sketch | Promise<Sketch>) => ({
    type: "button" as const,
    class: "button",
    onClick: () => Promise.resolve(make()).then(add, ({ message }) => toast(message)),
  });
  return (
    <Dialog title={t("mall.add")} wide onClose={close}>
      <div class="ways-in">
        <button {...way(() => BLANK)}>
          <Square size={20} /> {t("mall.blank")}
        </button>
        <button {...way(generate)}>
          <WandSparkles size={20} /> {t("mall.generated")}
        </button>
        <button {...way(() => shown)}>
          <Copy size={20} /> {t("mall.copy")}
        </button>
      </div>
      <h3>{t("mall.built_in")}</h3>
      {!stock && <p role="status">{error?.message ?? t("site.loading")}</p>}
      <div class="mm-tile-grid">
        {stock?.tiles.map((tile, index) => (
          <button
            key={index}
            {...way(() => tile)}
            class="mall-thumb"
            aria-label={t("mall.built_in_tile", { number: index + 1 })}
          >
            <TilePicture sketch={tile} />
            <b>{index + 1}</b>
          </button>
        ))}
      </div>
    </Dialog>
  );
}

interface Props {
  tiles: Sketch[];
  shown: number;
  verdict?: Verdict;
  show(index: number): void;
  add(tile: Sketch): void;
}

export function Strip({ tiles, shown, verdict, show, add }: Props) {
  const [adding, setAdding] = useState(false);
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    row.current?.children[shown].scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [shown]);
  const isFull = tiles.length >= MOST.tiles;
  return (
    <div class="mall-strip">
      <div ref={row} role="group" aria-label={t("mall.tiles")}>
        {tiles.map((tile, index) => {
          const isFaulty = !!verdict?.tiles[index].length;
          return (
            <button
              key={index}
              type="button"
              class="mall-thumb"
              aria-label={t(isFaulty ? "mall.faulty_tile" : "mall.tile", { number: index + 1 })}
              aria-pressed={index === shown}
              onClick={() => show(index)}
            >
              <TilePicture sketch={tile} />
              <b>{index + 1}</b>
              {isFaulty && <TriangleAlert class="mall-badge" aria-hidden="true" />}
            </button>
          );
        })}
      </div>
      <button
        type="button"
        class="button"
        aria-label={t("mall.add")}
        onClick={() => (isFull ? toast(t("mall.full", { most: MOST.tiles })) : setAdding(true))}
      >
        <Plus size={20} /> {t("mall.add_briefly")}
      </button>
      {adding && (
        <NewTile
          shown={tiles[shown]}
          close={() => setAdding(false)}
          add={(tile) => {
            setAdding(false);
            add(tile);
          }}
        />
      )}
    </div>
  );
}
