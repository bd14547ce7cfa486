/** The player's side of the game: which hero is chosen, and the moves that are shown before the server agrees. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../kit/i18n";
import { tell } from "../../../kit/table/news";
import { isDirection, powerOf } from "../geometry";
import { beforeSignals } from "../tutorial";
import type { Heist, Hero, HeroAct, Power, Seat, View } from "../types";
import { crossesTimer, type Offer, offersFor, offersOf, placesAfter, sameOffer } from "./offers";
import { useTalkGuard } from "./useTalkGuard";

export function usePlay(table: Heist) {
  const { view } = table;
  const seats = table.mode === "play" && !table.result ? table.held : [];
  const sent = useRef<HeroAct[]>([]);
  /** A turn in a new direction that was pressed before the server had answered the last move. */
  const early = useRef<{ seat: number; hero: Hero | null; power: Power; far: boolean } | null>(null);
  const [, redraw] = useState(0);
  /** One choice for the board and every card on this device. A new object each time that it is made. */
  const [choice, setChoice] = useState<{ hero: Hero } | null>(null);
  const [aimed, setAimed] = useState<Offer | null>(null);
  const guard = useTalkGuard(table);

  const places = placesAfter(newest([view, ...seats.map((seat) => seat.view)]).heroes, sent.current);
  const offers = table.online ? offersOf(seats, places, sent.current) : [];
  const aim = offers.find((offer) => aimed && sameOffer(aimed, offer));
  const selected = choice && places[choice.hero] ? choice.hero : null;

  function choose(hero: Hero) {
    setAimed(null);
    setChoice({ hero });
  }

  async function take({ seat, action }: Offer) {
    if (guard.holdsBack(action, sent.current)) return;
    choose(action.hero);
    sent.current = [...sent.current, action];
    if (!(await seat.act(action))) early.current = null;
    sent.current = sent.current.filter((other) => other !== action);
    redraw((count) => count + 1);
  }

  /** What one action of a card could do now. Only exploring, which moves nobody, may be for another hero. */
  function choicesFor(seat: Seat, power: Power): Offer[] {
    const all = offersFor(offers, seat, power);
    const own = all.filter(({ action }) => action.hero === selected);
    const anyHero = power === "explore" || (power === "escalator" && !selected && all.length === 1);
    return own.length || !anyHero ? own : all;
  }

  /** Why an action did nothing. A wall speaks for itself, and a lesson says what it wants. */
  function explain(power: Power) {
    if (sent.current.length || !table.online || beforeSignals(table)) return;
    if (power === "explore") tell(t("magic.notice.no_door"));
    else if (!selected) tell(t("magic.notice.no_hero"));
    else if (!isDirection(power)) tell(t(`magic.notice.no_${power}`));
  }

  /** A button or key: one step, or as `far` as it goes. Where there is a choice, it aims at each in turn. */
  function press(seat: Seat, power: Power, far = false) {
    if (sent.current.some((action) => action.type !== "move" && powerOf(action) === power)) return;
    const choices = choicesFor(seat, power);
    const [first] = choices;
    early.current =
      !first && sent.current.some(({ hero }) => hero === selected)
        ? { seat: seat.seat, hero: selected, power, far }
        : null;
    if (!first) return explain(power);
    if (first.action.type === "move") return void take((far && farthest(view, choices)) || first);
    const outright =
      choices.find(({ action }) => action.type === "explore") ?? (choices.length === 1 && first);
    if (outright) return void take(outright);
    const current = choices.findIndex((each) => aim && sameOffer(aim, each));
    setAimed(choices[(current + 1) % choices.length]);
  }

  useLayoutEffect(() => {
    const waiting = early.current;
    const seat = seats.find((held) => held.seat === waiting?.seat);
    if (waiting && seat && !sent.current.length) {
      early.current = null;
      if (selected === waiting.hero) press(seat, waiting.power, waiting.far);
    }
  });

  return {
    seats,
    places,
    offers,
    aim,
    doors: view.doors,
    choice,
    selected,
    askingAgain: guard.asking,
    choose,
    take,
    choicesFor,
    press,
    dropAim: () => setAimed(null),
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
