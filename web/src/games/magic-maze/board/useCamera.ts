/** Which part of the mall is shown: all of it while that is readable or asked for, and else a readable part. */
import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useMedia, useSize } from "../../../kit/hooks";
import { reducedMotion } from "../../../kit/preferences";
import { type Box, clamp, type Point, UNIT } from "../geometry";

/** The point of the mall at the middle of the screen, and pixels for each drawing unit. */
interface Shot extends Point {
  scale: number;
}

/** What has been asked for. Without a `scale`, the readable one. */
interface Wish extends Point {
  scale?: number;
  overview?: boolean;
}

const GLIDE_MS = 350;
/** The side of a cell, in pixels. */
const CELL = { finger: 36, mouse: 28, tiny: 22, fitted: 120, largest: 180 };
export const BUTTON_PIXELS = 48;
/** How many cells are kept in view around what is shown, where there is room. */
const ELBOW_ROOM = 2.5;

export function useCamera(frame: RefObject<HTMLElement | null>, mall: Box, alwaysWhole: boolean) {
  const [measuredWidth, measuredHeight] = useSize(frame);
  const [width, height] = [measuredWidth || 1, measuredHeight || 1];
  const readable = (useMedia("(pointer: coarse)") ? CELL.finger : CELL.mouse) / UNIT;
  const [wish, setWish] = useState<Wish>({ x: 2 * UNIT, y: 2 * UNIT });
  const whole = {
    x: mall.x + mall.width / 2,
    y: mall.y + mall.height / 2,
    scale: Math.min(width / mall.width, height / mall.height, CELL.fitted / UNIT),
  };
  const outgrown = whole.scale < readable && !alwaysWhole;

  function shotFor({ x, y, overview, scale = readable }: Wish): Shot {
    if (alwaysWhole || overview || scale <= whole.scale)
      return outgrown ? clearOfButton(whole, mall, width, height) : whole;
    // A little past the mall's edge, so that no cell has to lie under a button.
    const slack = (length: number, room: number) =>
      length * scale > room ? (length - (room - BUTTON_PIXELS) / scale) / 2 : 0;
    const [across, down] = [slack(mall.width, width), slack(mall.height, height)];
    return {
      x: clamp(x, whole.x - across, whole.x + across),
      y: clamp(y, whole.y - down, whole.y + down),
      scale,
    };
  }
  const goal = shotFor(wish);
  const showsAll = goal.scale <= whole.scale;
  const { shot, skipGlide } = useGlide(goal, `${width}x${height}`);

  const offset = (client: Point): Point => {
    const box = frame.current?.getBoundingClientRect() ?? new DOMRect();
    return { x: client.x - box.x - box.width / 2, y: client.y - box.y - box.height / 2 };
  };
  return {
    measured: measuredWidth > 0,
    width,
    height,
    showsAll,
    outgrown,
    tiny: outgrown && showsAll && goal.scale * UNIT < CELL.tiny,
    scale: shot.scale,
    box: {
      x: shot.x - width / shot.scale / 2,
      y: shot.y - height / shot.scale / 2,
      width: width / shot.scale,
      height: height / shot.scale,
    },
    toMall(client: Point): Point {
      const { x, y } = offset(client);
      return { x: shot.x + x / shot.scale, y: shot.y + y / shot.scale };
    },
    /** In pixels from the board's corner, once the camera has come to rest. */
    toBoard: ({ x, y }: Point): Point => ({
      x: width / 2 + (x - goal.x) * goal.scale,
      y: height / 2 + (y - goal.y) * goal.scale,
    }),
    /** Zooms by `factor`, and carries the spot that was under `from` to `to`. Both are points of the screen. */
    move(factor: number, from: Point, to: Point) {
      const [before, after] = [offset(from), offset(to)];
      skipGlide();
      setWish((current) => {
        const old = shotFor(current);
        const scale = Math.min(old.scale * factor, CELL.largest / UNIT);
        if (scale <= whole.scale && factor <= 1) return { x: old.x, y: old.y, overview: outgrown };
        return {
          x: old.x + before.x / old.scale - after.x / scale,
          y: old.y + before.y / old.scale - after.y / scale,
          scale: Math.max(scale, whole.scale * 1.001),
        };
      });
    },
    /** Moves as little as it can to show `main` with room around it, and then as much of `more` as fits. */
    show(main: Point, more: Point[] = []) {
      setWish((current) => {
        const old = shotFor(current);
        const along = (axis: "x" | "y", room: number) => {
          const half = room / old.scale / 2;
          const near = (middle: number, point: Point, cells: number) => {
            const most = Math.max(0, half - cells * UNIT);
            return clamp(middle, point[axis] - most, point[axis] + most);
          };
          const start = Math.abs(old[axis] - main[axis]) > half ? main[axis] : old[axis];
          return near(
            more.reduce((middle, point) => near(middle, point, 1), start),
            main,
            ELBOW_ROOM,
          );
        };
        return { ...current, x: along("x", width), y: along("y", height) };
      });
    },
    closeIn: ({ x, y }: Point = wish) => setWish({ x, y }),
    showAll: () => setWish({ x: goal.x, y: goal.y, overview: outgrown }),
  };
}

export type Camera = ReturnType<typeof useCamera>;

/** The whole mall, raised if need be so that the button in the corner covers none of it. */
function clearOfButton(whole: Shot, mall: Box, width: number, height: number): Shot {
  if (width - mall.width * whole.scale >= 2 * BUTTON_PIXELS) return whole;
  const scale = Math.min(whole.scale, (height - BUTTON_PIXELS / 2) / mall.height);
  return { x: whole.x, y: whole.y + BUTTON_PIXELS / 4 / scale, scale };
}

/** Eases towards `goal`, but jumps there when the screen changes or a finger leads. */
function useGlide(goal: Shot, screen: string) {
  const [, redraw] = useState(0);
  const shown = useRef({ shot: goal, screen, skip: false });
  if (shown.current.skip || reducedMotion() || shown.current.screen !== screen)
    shown.current = { shot: goal, screen, skip: false };
  useEffect(() => {
    const [from, began] = [shown.current.shot, performance.now()];
    if (from.x === goal.x && from.y === goal.y && from.scale === goal.scale) return;
    let last = from;
    let frame = requestAnimationFrame(function step(now) {
      // A jump has overtaken this glide.
      if (shown.current.shot !== last) return;
      const left = (1 - clamp((now - began) / GLIDE_MS, 0, 1)) ** 3;
      const mix = (key: keyof Shot) => goal[key] + (from[key] - goal[key]) * left;
      last = { x: mix("x"), y: mix("y"), scale: mix("scale") };
      shown.current.shot = last;
      redraw(now);
      if (left) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [goal.x, goal.y, goal.scale]);
  return {
    shot: shown.current.shot,
    skipGlide() {
      shown.current.skip = true;
    },
  };
}
