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

/** Only what the server has listed or promised, less what the moves on their way would spoil. */
export function offersOf(seats: Seat[], places: Places, sent: HeroAct[]): Offer[] {
  const isTaken = (cell: Cell) => Object.values(places).some((place) => same(place, cell));
  const isSent = (action: HeroAct) => sent.some((other) => JSON.stringify(other) === JSON.stringify(action));
  return seats.flatMap((seat) =>
    seat.legal
      .flatMap((action) => (action.type === "turn_card" ? [] : carriedOn(seat, action, places[action.hero])))
      .filter((action) => (isTravel(action) ? !isTaken(action.to) : !isSent(action)))
      .map((action) => ({ seat, action })),
  );
}

/**
 * A legal action, from where its hero will be. `legal` lists a walk's stops nearest first, and promises that the
 * walk can go on from any of them until it has entered one of the view's `halts`.
 */
function carriedOn({ legal, view }: Seat, action: HeroAct, place: Cell | null): HeroAct[] {
  if (same(place, action.from)) return [action];
  if (!place || action.type !== "move") return [];
  const earlier = legal
    .slice(0, legal.indexOf(action))
    .flatMap((other) =>
      other.type === "move" && other.hero === action.hero && powerOf(other) === powerOf(action)
        ? [other.to]
        : [],
    );
  const walked = earlier.slice(0, earlier.findIndex((stop) => same(stop, place)) + 1);
  const halted = walked.some((stop) => view.halts.some((halt) => same(halt, stop)));
  return walked.length && !halted ? [{ ...action, from: place }] : [];
}

export const offersFor = (offers: Offer[], seat: Seat, power: string) =>
  offers.filter((offer) => offer.seat.seat === seat.seat && powerOf(offer.action) === power);

export const crossesTimer = (view: View, action: HeroAct) =>
  action.type === "move" &&
  view.timers.some((at) => !same(at, action.from) && between(action.from, at, action.to));
