/** The player's side of the game: which hero is chosen, and the moves that are shown before the server agrees. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Heist, Hero, HeroAct, Power, Seat, View } from "../types";
import { crossesTimer, type Offer, offersFor, offersOf, placesAfter, sameOffer } from "./offers";
import { useTalkGuard } from "./useTalkGuard";

export function usePlay(table: Heist) {
  const { view } = table;
  const seats = table.mode === "play" ? table.held : [];
  const sent = useRef<HeroAct[]>([]);
  /** A turn in a new direction that was pressed before the server had answered the last move. */
  const early = useRef<{ seat: number; hero: Hero | null; power: Power; far: boolean } | null>(null);
  const [, redraw] = useState(0);
  const [selected, select] = useState<Hero | null>(null);
  const [ownHeroes, setOwnHeroes] = useState<Record<number, Hero>>({});
  const [aimed, setAimed] = useState<Offer[]>([]);
  const guard = useTalkGuard(table);

  const places = placesAfter(newest([view, ...seats.map((seat) => seat.view)]).heroes, sent.current);
  const offers = table.online ? offersOf(seats, places, sent.current) : [];
  const aims = offers.filter((offer) => aimed.some((aim) => sameOffer(aim, offer)));
  const sharing = seats.length > 1;
  const heroOf = (seat: Seat) => {
    const hero = sharing ? ownHeroes[seat.seat] : selected;
    return hero && places[hero] ? hero : null;
  };
  const aimFor = (seat: Seat, offer?: Offer) =>
    setAimed([...aims.filter((aim) => aim.seat.seat !== seat.seat), ...(offer ? [offer] : [])]);

  async function take({ seat, action }: Offer) {
    if (guard.holdsBack(action, sent.current)) return;
    aimFor(seat);
    sent.current = [...sent.current, action];
    redraw((count) => count + 1);
    if (!(await seat.act(action))) early.current = null;
    sent.current = sent.current.filter((other) => other !== action);
    redraw((count) => count + 1);
  }

  /** What one action of a card could do now. Exploring needs no hero to be chosen, nor does a lone choice. */
  function choicesFor(seat: Seat, power: Power): Offer[] {
    const all = offersFor(offers, seat, power);
    const own = all.filter(({ action }) => action.hero === heroOf(seat));
    return own.length || !(power === "explore" || (power === "escalator" && all.length === 1)) ? own : all;
  }

  /** A button or key: one step, or as `far` as it goes. Where there is a choice, it aims at each in turn. */
  function press(seat: Seat, power: Power, far = false) {
    const choices = choicesFor(seat, power);
    const [first] = choices;
    early.current =
      !first && sent.current.some(({ hero }) => hero === heroOf(seat))
        ? { seat: seat.seat, hero: heroOf(seat), power, far }
        : null;
    if (!first) return;
    if (first.action.type === "move") return void take((far && farthest(view, choices)) || first);
    const outright =
      choices.find(({ action }) => action.type === "explore") ?? (choices.length === 1 && first);
    if (outright) return void take(outright);
    const current = choices.findIndex((choice) => aims.some((aim) => sameOffer(aim, choice)));
    aimFor(seat, choices[(current + 1) % choices.length]);
  }

  useLayoutEffect(() => {
    const waiting = early.current;
    const seat = seats.find((held) => held.seat === waiting?.seat);
    if (waiting && seat && !sent.current.length) {
      early.current = null;
      if (heroOf(seat) === waiting.hero) press(seat, waiting.power, waiting.far);
    }
  });

  return {
    seats,
    places,
    offers,
    aims,
    doors: view.doors,
    selected: selected && places[selected] ? selected : null,
    askingAgain: guard.asking,
    select,
    take,
    heroOf,
    choicesFor,
    choose(seat: Seat, hero: Hero) {
      aimFor(seat);
      if (sharing) setOwnHeroes({ ...ownHeroes, [seat.seat]: hero });
      else select(hero);
    },
    press,
    aimOf: (seat: Seat) => aims.find((aim) => aim.seat.seat === seat.seat),
    dropAim: (seat: Seat) => aimFor(seat),
    turnCard(seat: Seat) {
      const turn = seat.legal.find((action) => action.type === "turn_card");
      if (turn) void seat.act(turn);
    },
  };
}

export type Play = ReturnType<typeof usePlay>;

/** Each seat of a shared device has its own socket, and one of them hears of a move first. */
function newest(views: View[]): View {
  const played = (view: View) => view.actions.reduce((sum, count) => sum + count, 0);
  return views.reduce((best, view) => (played(view) > played(best) ? view : best));
}

/** Running on stops short of a timer: a flip should never be an accident. */
const farthest = (view: View, moves: Offer[]) =>
  moves.filter(({ action }) => !crossesTimer(view, action)).at(-1);
