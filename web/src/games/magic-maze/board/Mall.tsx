/** The board: the floor, the lit cells and the heroes, seen through a camera. */
import { Check, LocateFixed, Map as MapIcon } from "lucide-preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../../../kit/i18n";
import { bounds, centre, clamp, type Point, same, UNIT, viewBox } from "../geometry";
import type { RemovedTile } from "../panel/useNews";
import { cellOf, isTravel, type Offer, sameOffer } from "../play/offers";
import type { Play } from "../play/usePlay";
import { lessonHero } from "../tutorial";
import { HEROES, type Heist, type Hero, type Kind, type Square, type View } from "../types";
import { isTalkBreak } from "../words";
import { Floor } from "./Floor";
import { Gap, LitCell, Standing } from "./Pieces";
import { Pointers } from "./Pointers";
import { type Camera, useCamera } from "./useCamera";
import { useAttention, useFollow } from "./useFollow";
import { useGestures } from "./useGestures";

/** In a mall that is small on the screen, heroes outgrow their cells so as to stay easy to find. */
const SMALLEST_HERO_PIXELS = 32;
/** With more cells than this each way in view, each hero also stands in a disc of its colour. */
const CROWDED_CELLS = 14;

export function Mall({ table, play, removed }: { table: Heist; play: Play; removed: RemovedTile[] }) {
  const { view } = table;
  const { aim } = play;
  const frame = useRef<HTMLDivElement>(null);
  const camera = useCamera(frame, bounds({ tiles: [...view.tiles, ...removed] }), table.mode === "screen");
  const lit = litOffers(play);
  const { watched, lookAt } = useAttention(table, play);
  const { drags, touched, lingering, handlers } = useGestures(play, camera, lit, () => lookAt(null));
  useFollow(camera, { table, play, lit, watched, touched });
  const taught = lessonHero(table);
  useLayoutEffect(() => taught && lookAt(taught), [taught]);
  useLayoutEffect(() => {
    if (table.result && table.mode === "play") camera.showAll();
  }, [!table.result, camera.outgrown]);
  const floor = useMemo(
    () => <Floor plan={view} isIdle={(square) => isIdle(view, square)} />,
    [view.cells, view.teleports, `${view.timers}`, view.tiles_left, view.stolen],
  );

  const aims = [aim, ...drags.map(({ landing }) => landing)];
  function lookOf(hero: Hero) {
    if (drags.some((drag) => drag.hero === hero)) return "mm-dragged";
    return hero === play.selected ? "mm-selected" : hero === taught ? "mm-taught" : "";
  }
  const afar = Math.min(camera.box.width, camera.box.height) > CROWDED_CELLS * UNIT;
  const mood = isTalkBreak(table) ? "mm-talking" : view.stolen ? "mm-alarm" : "";
  return (
    <div class={`mm-mall ${table.result ? "" : mood}`} ref={frame} data-lingering={lingering || undefined}>
      {camera.measured && (
        <svg
          class={afar ? "mm-afar" : ""}
          viewBox={viewBox(camera.box)}
          role="img"
          aria-label={t("magic.board.label")}
          {...handlers}
        >
          {removed.map(({ id, at }) => (
            <Gap key={id} at={at} />
          ))}
          {floor}
          {lit.map((offer) => (
            <LitCell
              key={JSON.stringify(offer.action)}
              offer={offer}
              at={centre(cellOf(offer, view.doors))}
              bare={view.cells.some(
                ({ at, kind }) => kind === "floor" && same(at, cellOf(offer, view.doors)),
              )}
              aimed={aims.some((other) => other && sameOffer(other, offer))}
            />
          ))}
          {HEROES.map((hero) => {
            const cell = play.places[hero];
            return (
              <Standing
                key={hero}
                hero={hero}
                at={drags.find((drag) => drag.hero === hero)?.point ?? (cell && centre(cell))}
                cell={`${cell ?? "out"}`}
                look={lookOf(hero)}
                exit={leavingAt(table, hero)}
                size={clamp(SMALLEST_HERO_PIXELS / (UNIT * camera.scale), 1, 2.4)}
              />
            );
          })}
        </svg>
      )}
      {camera.measured && !camera.showsAll && !aim && (
        <Pointers
          view={view}
          places={play.places}
          camera={camera}
          watched={watched.hero}
          lit={lit.map((offer) => cellOf(offer, view.doors))}
          onHero={play.seats.length ? play.choose : lookAt}
          onPlace={(place) => {
            lookAt(null);
            camera.show(place);
          }}
        />
      )}
      {aim && (
        <button type="button" class="button mm-confirm" onClick={() => play.take(aim)}>
          <Check /> {t("magic.card.confirm")}
        </button>
      )}
      <OverviewButton camera={camera} />
    </div>
  );
}

function OverviewButton({ camera }: { camera: Camera }) {
  const { showsAll } = camera;
  if (showsAll && !camera.outgrown) return null;
  const label = t(showsAll ? "magic.board.follow" : "magic.board.fit");
  return (
    <button
      type="button"
      class="button icon mm-overview"
      aria-label={label}
      title={label}
      onClick={() => (showsAll ? camera.closeIn() : camera.showAll())}
    >
      {showsAll ? <LocateFixed /> : <MapIcon />}
    </button>
  );
}

/** The chosen hero's ways, once each, and every door that is ready: it is the easiest thing to overlook. */
function litOffers({ offers, selected, aim }: Play): Offer[] {
  const shown = offers.filter(({ action }) => !isTravel(action) || action.hero === selected);
  const byAction = [...shown.reverse(), ...(aim ? [aim] : [])].map(
    (offer) => [JSON.stringify(offer.action), offer] as const,
  );
  return [...new Map(byAction).values()];
}

function leavingAt(table: Heist, hero: Hero): Point | null {
  const left = table.events
    .filter((event) => event.key === "magic.left")
    .find(({ values }) => values.hero === hero);
  return left ? centre(left.values.at) : null;
}

function isIdle(view: View, { kind, at }: Square): boolean {
  if (kind === "teleport") return !view.teleports.some((cell) => same(cell, at));
  const idle: Partial<Record<Kind, boolean>> = {
    timer: !view.timers.some((cell) => same(cell, at)),
    explore: !view.tiles_left,
    item: view.stolen,
  };
  return idle[kind] ?? false;
}
