/** The board: the floor, the lit cells and the heroes, seen through a camera. */
import { Maximize, ZoomIn, ZoomOut } from "lucide-preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../../../kit/i18n";
import { Icon, PowerGlyph, Shape, Token } from "../art";
import { bounds, centre, type Point, powerOf, same, translate, UNIT, viewBox } from "../geometry";
import { cellOf, isTravel, type Offer, sameOffer } from "../play/offers";
import type { Play } from "../play/usePlay";
import { HEROES, type Heist, type Hero, type Square, type View } from "../types";
import { Floor } from "./Floor";
import { useCamera } from "./useCamera";
import { useGestures } from "./useGestures";

const ZOOM_STEP = 1.5;
const SMALLEST_HERO_PIXELS = 28;

export function Mall({ table, play }: { table: Heist; play: Play }) {
  const { view } = table;
  const frame = useRef<HTMLDivElement>(null);
  const camera = useCamera(frame, bounds(view));
  const aimed = (offer: Offer) => play.aims.some((aim) => sameOffer(aim, offer));
  // A door that is ready to be explored is always lit: it is the easiest thing to overlook.
  const lit = play.offers.filter(
    (offer) => !isTravel(offer.action) || offer.action.hero === play.selected || aimed(offer),
  );
  const { drags, handlers } = useGestures(play, camera, lit);
  const floor = useMemo(
    () => <Floor plan={view} isIdle={(square) => isIdle(view, square)} />,
    [view.cells, view.teleports, view.timers_barred, view.tiles_left, view.stolen],
  );

  // In a mall that has grown small on the screen, heroes outgrow their cells so as to stay easy to find.
  const figureSize = Math.min(1.5, Math.max(1, SMALLEST_HERO_PIXELS / (UNIT * camera.scale)));
  const [aim] = play.aims;
  const watched = aim ? cellOf(aim, view.doors) : play.selected && play.places[play.selected];
  useEffect(() => {
    if (watched && !drags.length) camera.show(centre(watched));
  }, [play.selected, aim && `${watched}`]);

  return (
    <div class="mm-mall" ref={frame}>
      {camera.measured && (
        <svg viewBox={viewBox(camera.box)} role="img" aria-label={t("magic.board.label")} {...handlers}>
          {floor}
          {lit.map((offer) => (
            <LitCell
              key={JSON.stringify(offer.action) + offer.seat.seat}
              offer={offer}
              at={centre(cellOf(offer, view.doors))}
              aimed={aimed(offer) || drags.some(({ landing }) => landing && sameOffer(landing, offer))}
            />
          ))}
          {HEROES.map((hero) => {
            const cell = play.places[hero];
            return (
              <Figure
                key={hero}
                hero={hero}
                at={drags.find((drag) => drag.hero === hero)?.point ?? (cell && centre(cell))}
                cell={`${cell ?? "out"}`}
                look={
                  drags.some((drag) => drag.hero === hero)
                    ? "mm-dragged"
                    : hero === play.selected
                      ? "mm-selected"
                      : ""
                }
                lastSeen={leavingAt(table, hero)}
                size={figureSize}
              />
            );
          })}
        </svg>
      )}
      {table.mode !== "screen" && (
        <div class="mm-zoom">
          {!camera.fitted && (
            <>
              <button type="button" aria-label={t("magic.board.fit")} onClick={camera.fit}>
                <Maximize />
              </button>
              <button
                type="button"
                aria-label={t("magic.board.zoom_out")}
                onClick={() => camera.move(1 / ZOOM_STEP)}
              >
                <ZoomOut />
              </button>
            </>
          )}
          <button type="button" aria-label={t("magic.board.zoom_in")} onClick={() => camera.move(ZOOM_STEP)}>
            <ZoomIn />
          </button>
        </div>
      )}
    </div>
  );
}

function LitCell({ offer: { action }, at, aimed }: { offer: Offer; at: Point; aimed: boolean }) {
  const look = `mm-lit mm-lit-${action.type} mm-${action.hero} ${aimed ? "mm-aimed" : ""}`;
  return (
    <g class={look} transform={translate(at)} data-action={JSON.stringify(action)}>
      <rect x="-21" y="-21" width="42" height="42" rx={isTravel(action) ? 8 : 21} />
      {action.type === "scry" ? (
        <Icon name="crystal-ball" size={28} />
      ) : (
        action.type !== "teleport" && (
          <PowerGlyph power={powerOf(action)} size={action.type === "move" ? 17 : 27} />
        )
      )}
    </g>
  );
}

interface FigureProps {
  hero: Hero;
  at: Point | null;
  cell: string;
  look: string;
  lastSeen: Point | null;
  size: number;
}

/** A hero keeps its element for the whole game, so that every move, and every move taken back, glides. */
function Figure({ hero, at, cell, look, lastSeen, size }: FigureProps) {
  const shown = useRef<Point | null>(null);
  shown.current = at ?? lastSeen ?? shown.current;
  if (!shown.current) return null;
  const transform = `translate(${shown.current.x}px, ${shown.current.y}px) scale(${size})`;
  return (
    <g
      class={`mm-hero mm-${hero} ${at ? look : "mm-out"}`}
      style={{ transform }}
      data-hero={hero}
      data-cell={cell}
    >
      <g class="mm-body">
        <Shape hero={hero} class="mm-halo" scale={1.3} />
        <Token hero={hero} />
      </g>
    </g>
  );
}

function leavingAt(table: Heist, hero: Hero): Point | null {
  const left = table.events.find(({ key, values }) => key === "magic.left" && values.hero === hero);
  return left ? centre(left.values.at as Square["at"]) : null;
}

function isIdle(view: View, { kind, at }: Square): boolean {
  if (kind === "teleport") return !view.teleports.some((cell) => same(cell, at));
  return { timer: view.timers_barred, explore: !view.tiles_left, item: view.stolen }[kind] ?? false;
}
