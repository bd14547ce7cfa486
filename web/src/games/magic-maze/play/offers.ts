/** What this device may do now: the server's `legal` lists, carried past its own moves that are on their way. */
import { between, doorstep, powerOf, same } from "../geometry";
import type { Act, Cell, Door, HeroAct, Places, Seat, Travel, View } from "../types";

export interface Offer {
  seat: Seat;
  action: HeroAct;
}

export const isTravel = (action: Act): action is Travel => "to" in action;
/** Anything but a walk: it must not be played twice by a double tap. */
export const isOneOff = ({ action }: Offer) => action.type !== "move";
export const sameOffer = (a: Offer, b: Offer) =>
  a.seat.seat === b.seat.seat && JSON.stringify(a.action) === JSON.stringify(b.action);

/** The cell to tap for an offer. For exploring it is the one just outside the door. */
export function cellOf({ action }: Offer, doors: Door[]): Cell {
  if (isTravel(action)) return action.to;
  const at = action.type === "scry" ? action.door : action.from;
  const door = doors.find((each) => same(each.at, at));
  return door ? doorstep(door) : at;
}

/** Where the heroes will be if every move that was sent is accepted. */
export function placesAfter(heroes: Places, sent: HeroAct[]): Places {
  const places = { ...heroes };
  for (const action of sent) {
    if (isTravel(action) && same(places[action.hero], action.from)) places[action.hero] = action.to;
  }
  return places;
}

export function offersOf(seats: Seat[], places: Places, sent: HeroAct[]): Offer[] {
  const onward = (action: Act): HeroAct[] => {
    if (action.type === "turn_card") return [];
    const place = places[action.hero];
    if (!isTravel(action)) {
      const asked = sent.some((other) => JSON.stringify(other) === JSON.stringify(action));
      return !asked && same(place, action.from) ? [action] : [];
    }
    if (!place || Object.values(places).some((cell) => same(cell, action.to))) return [];
    if (same(place, action.from)) return [action];
    // The rest of a legal move is legal too, so a player can go on without waiting for the server.
    return action.type === "move" && between(action.from, place, action.to)
      ? [{ ...action, from: place }]
      : [];
  };
  return seats.flatMap((seat) => seat.legal.flatMap(onward).map((action) => ({ seat, action })));
}

export const offersFor = (offers: Offer[], seat: Seat, power: string) =>
  offers.filter((offer) => offer.seat.seat === seat.seat && powerOf(offer.action) === power);

export const crossesTimer = (view: View, action: HeroAct) =>
  action.type === "move" &&
  view.cells.some(
    ({ kind, at }) => kind === "timer" && !same(at, action.from) && between(action.from, at, action.to),
  );
