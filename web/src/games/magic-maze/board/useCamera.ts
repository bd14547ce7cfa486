/** Which part of the mall is shown. It fits the whole mall, until the player pans or zooms. */
import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useSize } from "../../../kit/hooks";
import { reducedMotion } from "../../../kit/preferences";
import { type Box, type Point, UNIT } from "../geometry";

/** The point of the mall at the middle of the screen, and pixels for each drawing unit. */
interface Shot extends Point {
  scale: number;
}

const GLIDE_MS = 350;
const MAX_CELL_PIXELS = 120;
const BUTTON_PIXELS = 46;
const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

export function useCamera(frame: RefObject<HTMLElement | null>, mall: Box) {
  const [width, height] = useSize(frame);
  const size = { width: width || 1, height: height || 1 };
  const whole = fitting(mall, size.width, size.height);
  const [chosen, choose] = useState<Shot | null>(null);
  const gliding = useGlide(whole, chosen, `${size.width}x${size.height}`);
  const shot = chosen ?? gliding;

  const offset = (client: Point): Point => {
    const box = frame.current?.getBoundingClientRect() ?? new DOMRect();
    return { x: client.x - box.x - box.width / 2, y: client.y - box.y - box.height / 2 };
  };
  return {
    measured: width > 0,
    fitted: !chosen,
    scale: shot.scale,
    box: {
      x: shot.x - size.width / shot.scale / 2,
      y: shot.y - size.height / shot.scale / 2,
      width: size.width / shot.scale,
      height: size.height / shot.scale,
    },
    toMall(client: Point): Point {
      const { x, y } = offset(client);
      return { x: shot.x + x / shot.scale, y: shot.y + y / shot.scale };
    },
    /** Zooms by `factor`, and carries the spot that was under `from` to `to`. Both are points of the screen. */
    move(factor: number, from?: Point, to = from) {
      const [before, after] =
        from && to
          ? [offset(from), offset(to)]
          : [
              { x: 0, y: 0 },
              { x: 0, y: 0 },
            ];
      choose((current) => {
        const old = current ?? shot;
        const scale = clamp(old.scale * factor, whole.scale, (1.5 * MAX_CELL_PIXELS) / UNIT);
        if (scale === whole.scale) return null;
        return {
          x: clamp(old.x + before.x / old.scale - after.x / scale, mall.x, mall.x + mall.width),
          y: clamp(old.y + before.y / old.scale - after.y / scale, mall.y, mall.y + mall.height),
          scale,
        };
      });
    },
    /** Brings a point into sight, for those who choose heroes by key or button. */
    show(point: Point) {
      const far = (gap: number, room: number) => (Math.abs(gap) + UNIT) * shot.scale > room / 2;
      if (chosen && (far(point.x - shot.x, size.width) || far(point.y - shot.y, size.height))) {
        choose({ ...point, scale: shot.scale });
      }
    },
    fit: () => choose(null),
  };
}

export type Camera = ReturnType<typeof useCamera>;

/** The whole mall, raised if need be so that the zoom button covers none of it. */
function fitting(mall: Box, width: number, height: number): Shot {
  const scaleIn = (room: number) => Math.min(width / mall.width, room / mall.height, MAX_CELL_PIXELS / UNIT);
  const besideButton = width - mall.width * scaleIn(height) >= 2 * BUTTON_PIXELS;
  const kept = besideButton ? 0 : Math.min(BUTTON_PIXELS, height / 4);
  const scale = scaleIn(height - kept);
  return { x: mall.x + mall.width / 2, y: mall.y + mall.height / 2 + kept / 2 / scale, scale };
}

/** Eases towards `goal` when the mall grows, and jumps to it when the screen changes. */
function useGlide(goal: Shot, chosen: Shot | null, screen: string): Shot {
  const [, redraw] = useState(0);
  const shown = useRef({ shot: goal, screen });
  const still = reducedMotion();
  if (chosen || still || shown.current.screen !== screen) shown.current = { shot: chosen ?? goal, screen };
  useEffect(() => {
    if (chosen || still) return;
    const [from, began] = [shown.current.shot, performance.now()];
    let frame = requestAnimationFrame(function step(now) {
      const left = (1 - clamp((now - began) / GLIDE_MS, 0, 1)) ** 3;
      const mix = (key: keyof Shot) => goal[key] + (from[key] - goal[key]) * left;
      shown.current.shot = { x: mix("x"), y: mix("y"), scale: mix("scale") };
      redraw(now);
      if (left) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [goal.x, goal.y, goal.scale, !chosen]);
  return shown.current.shot;
}
