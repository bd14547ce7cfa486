/** Round the board's edge, a button for each hero who is out of view, and after the alarm for the way out. */
import type { ComponentChildren } from "preact";
import { t } from "../../../kit/i18n";
import { HeroPicture } from "../art/Figure";
import { Picture } from "../art/symbols";
import { centre, clamp, distance, type Point } from "../geometry";
import { type Cell, HEROES, type Hero, type Places, type View } from "../types";
import { Space } from "./Space";
import { BUTTON_PIXELS, type Camera } from "./useCamera";

const HALF = BUTTON_PIXELS / 2;

interface Props {
  view: View;
  places: Places;
  camera: Camera;
  /** The hero whose exit is pointed to. */
  watched: Hero | null;
  /** Cells that no pointer should cover, beside those of the heroes and the exits. */
  lit: Cell[];
  onHero(hero: Hero): void;
  onPlace(place: Point): void;
}

interface Target {
  key: string;
  at: Cell;
  label: string;
  picture: ComponentChildren;
  go(): void;
}

export function Pointers({ view, places, camera, watched, lit, onHero, onPlace }: Props) {
  const { width, height } = camera;
  const heroes = HEROES.flatMap((hero): Target[] => {
    const at = places[hero];
    const picture = <HeroPicture hero={hero} />;
    return at ? [{ key: hero, at, label: t(`magic.hero.${hero}`), picture, go: () => onHero(hero) }] : [];
  });
  const exits = view.cells.filter(({ kind }) => kind === "exit" && view.stolen);
  const wayOut = exits
    .filter(({ colour }) => !colour || colour === watched)
    .map(
      (exit): Target => ({
        key: "way-out",
        at: exit.at,
        label: t("magic.space.exit"),
        picture: (
          <Picture>
            <Space {...exit} />
          </Picture>
        ),
        go: () => onPlace(centre(exit.at)),
      }),
    );

  const onBoard = (at: Cell) => camera.toBoard(centre(at));
  const isSeen = ({ x, y }: Point) => x > 0 && x < width && y > 0 && y < height;
  const precious = [...lit, ...[...heroes, ...exits].map(({ at }) => at)].map(onBoard).filter(isSeen);
  const free = new Set(spotsAlongEdges(width, height));
  const pointers = [...heroes, ...wayOut].map(({ key, at, label, picture, go }) => {
    const target = onBoard(at);
    if (isSeen(target)) return null;
    const ideal = { x: clamp(target.x, HALF, width - HALF), y: clamp(target.y, HALF, height - HALF) };
    const covers = (spot: Point) => precious.some((point) => distance(point, spot) < BUTTON_PIXELS * 0.8);
    const cost = (spot: Point) => distance(spot, ideal) + (covers(spot) ? width + height : 0);
    const [spot] = [...free].sort((a, b) => cost(a) - cost(b));
    if (!spot) return null;
    free.delete(spot);
    const turn = Math.atan2(target.y - spot.y, target.x - spot.x);
    return (
      <button
        key={key}
        type="button"
        class={`mm-tap mm-pointer mm-${key}`}
        style={{ left: `${spot.x}px`, top: `${spot.y}px`, "--turn": `${turn}rad` }}
        aria-label={t("magic.board.find", { what: label })}
        onClick={go}
      >
        <span key={`${at}`}>{picture}</span>
      </button>
    );
  });
  return <>{pointers}</>;
}

/** Places a button apart, but for the bottom right corner, which is the overview's. */
function spotsAlongEdges(width: number, height: number): Point[] {
  const stops = (length: number) => {
    const gaps = Math.max(1, Math.floor(length / BUTTON_PIXELS) - 1);
    return Array.from({ length: gaps + 1 }, (_, index) => HALF + (index * (length - BUTTON_PIXELS)) / gaps);
  };
  const [columns, rows] = [stops(width), stops(height)];
  const isEnd = (index: number, all: number[]) => index === 0 || index === all.length - 1;
  return rows
    .flatMap((y, row) =>
      columns.flatMap((x, column) => (isEnd(row, rows) || isEnd(column, columns) ? [{ x, y }] : [])),
    )
    .slice(0, -1);
}
