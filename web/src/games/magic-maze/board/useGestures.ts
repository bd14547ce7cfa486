/** Taps, drags, pans and pinches. Each finger has its own gesture, so several people can share a screen. */
import { useEffect, useRef, useState } from "preact/hooks";
import { spendTap } from "../../../kit/taps";
import { centre, distance, type Point, UNIT } from "../geometry";
import { cellOf, isOneOff, type Offer } from "../play/offers";
import type { Play } from "../play/usePlay";
import { HEROES, type Hero } from "../types";
import type { Camera } from "./useCamera";

interface Finger {
  began: Point;
  at: Point;
  hero: Hero | null;
  moved: boolean;
}

/** In pixels: a smaller movement is still a tap, and a tap this near a small cell still hits it. */
const SLOP = 8;
const REACH = 24;
/** After a tap the board holds still this long, or a quick second tap would land on another cell. */
const LINGER_MS = 400;

function nearest<T>(things: T[], place: (thing: T) => Point, point: Point, within: number): T | undefined {
  const gap = (thing: T) => distance(place(thing), point);
  return things.filter((thing) => gap(thing) <= within).sort((a, b) => gap(a) - gap(b))[0];
}

/** `onRoam` is told when the player takes the camera somewhere. */
export function useGestures(play: Play, camera: Camera, lit: Offer[], onRoam: () => void) {
  const fingers = useRef(new Map<number, Finger>()).current;
  const [, redraw] = useState(0);
  const [lifted, setLifted] = useState<PointerEvent | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setLifted(null), LINGER_MS);
    return () => clearTimeout(timer);
  }, [lifted]);
  const reach = Math.max(0.72 * UNIT, REACH / camera.scale);

  /** The hero or the lit cell that is nearest to a point of the screen. */
  function under(client: Point): Hero | Offer | undefined {
    const heroes = HEROES.filter((hero) => play.places[hero]);
    const place = (thing: Hero | Offer) =>
      centre(typeof thing === "string" ? (play.places[thing] ?? [0, 0]) : cellOf(thing, play.doors));
    return nearest([...heroes, ...lit], place, camera.toMall(client), reach);
  }

  /** Where a dragged hero would land. It is worked out afresh, so the moves of others do not end a drag. */
  function landing(hero: Hero, client: Point): Offer | null {
    const point = camera.toMall(client);
    const home = play.places[hero];
    const within = home ? Math.min(distance(centre(home), point), 2 * reach) : 0;
    const offers = play.offers.filter(({ action }) => action.hero === hero);
    return nearest(offers, (offer) => centre(cellOf(offer, play.doors)), point, within) ?? null;
  }

  function tap(client: Point, hero: Hero | null) {
    const thing = hero ?? under(client);
    const offer = typeof thing === "object" ? thing : null;
    // Cells this small are too easily missed for a walk, so the tap takes a closer look.
    if (camera.tiny && !(offer && isOneOff(offer))) {
      if (!hero) onRoam();
      spendTap();
      camera.closeIn(camera.toMall(client));
    } else if (offer) play.take(offer);
  }

  function moveCamera(factor: number, from: Point, to = from) {
    onRoam();
    camera.move(factor, from, to);
  }

  function lift(event: PointerEvent) {
    fingers.delete(event.pointerId);
    setLifted(event);
  }

  return {
    touched: fingers.size > 0 || !!lifted,
    lingering: !!lifted,
    drags: [...fingers.values()].flatMap(({ hero, at, moved }) =>
      hero && moved ? [{ hero, point: camera.toMall(at), landing: landing(hero, at) }] : [],
    ),
    handlers: {
      onPointerDown(event: PointerEvent) {
        if (event.button) return;
        const board = event.currentTarget as Element;
        board.setPointerCapture(event.pointerId);
        const at = { x: event.clientX, y: event.clientY };
        const thing = play.seats.length ? under(at) : undefined;
        const hero = typeof thing === "string" ? thing : null;
        fingers.set(event.pointerId, { began: at, at, hero, moved: false });
        // The board holds the pointer, so it answers for whatever lies under it.
        const once = camera.tiny || (typeof thing === "object" && isOneOff(thing));
        board.toggleAttribute("data-repeats", !once);
        if (hero) play.choose(hero);
        else redraw((count) => count + 1);
      },
      onPointerMove(event: PointerEvent) {
        const finger = fingers.get(event.pointerId);
        if (!finger) return;
        const [from, to] = [finger.at, { x: event.clientX, y: event.clientY }];
        finger.at = to;
        finger.moved ||= distance(finger.began, to) > SLOP;
        if (finger.hero) return redraw((count) => count + 1);
        const other = [...fingers.values()].find((each) => each !== finger && (!each.hero || !each.moved));
        if (other && finger.moved) {
          Object.assign(other, { hero: null, moved: true });
          const middle = (point: Point) => ({ x: (point.x + other.at.x) / 2, y: (point.y + other.at.y) / 2 });
          moveCamera(distance(to, other.at) / (distance(from, other.at) || 1), middle(from), middle(to));
        } else if (finger.moved) moveCamera(1, from, to);
      },
      onPointerUp(event: PointerEvent) {
        const finger = fingers.get(event.pointerId);
        lift(event);
        if (!finger) return;
        const at = { x: event.clientX, y: event.clientY };
        // With the whole mall in sight there is nothing to pan, so an unsteady tap is still a tap.
        const unsteady = !finger.hero && camera.showsAll && distance(finger.began, at) < REACH;
        if (!finger.moved || unsteady) return tap(finger.began, finger.hero);
        const offer = finger.hero && landing(finger.hero, at);
        if (offer) play.take(offer);
      },
      onPointerCancel: lift,
      onWheel(event: WheelEvent) {
        event.preventDefault();
        moveCamera(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)), {
          x: event.clientX,
          y: event.clientY,
        });
      },
    },
  };
}
