/** Asking to take back a move, and answering. */
import { Undo2 } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import type { Outgoing } from "../../connection/messages";
import { listOf, t } from "../../kit/i18n";
import { Note } from "../../kit/table/Note";
import { forgetNews, tell } from "../../kit/table/news";
import { isPuzzle } from "./puzzling";
import { type Sitting, seatName } from "./tableOf";
import "./takingBack.css";

/** On a shared device the seat in view has already moved on, so it is the last mover's that is meant. */
function lastMover({ links }: Sitting) {
  const able = links.filter((held) => held.game.value?.mayTakeBack);
  return able.sort((one, other) => other.actedAt - one.actedAt).at(0);
}

export function TakeBackButton(sitting: Sitting) {
  const mover = lastMover(sitting);
  if (!mover) return null;
  return (
    <button
      type="button"
      class="button icon take-back"
      aria-label={t("table.way_back.ask")}
      title={t("table.way_back.ask")}
      disabled={!!sitting.info.wish}
      onClick={() => mover.send({ type: "take_back" })}
    >
      <Undo2 size={22} />
    </button>
  );
}

export function WishNote(sitting: Sitting) {
  const { link, links, info } = sitting;
  const { wish, seats, take_backs } = info;
  const asked = useRef<number | null>(null);
  useEffect(() => {
    if (!wish && asked.current !== null && asked.current === take_backs) tell(t("table.way_back.stands"));
    asked.current = wish && take_backs;
  }, [!wish]);
  useEffect(() => {
    const listen = (message: Outgoing) => {
      if (message.type !== "took_back") return;
      forgetNews();
      // There it may as well be a restart, or the solution beginning.
      if (!isPuzzle(sitting)) tell(t("table.way_back.done", { name: seatName(seats, message.seat) }));
    };
    link.listeners.add(listen);
    return () => void link.listeners.delete(listen);
  }, [link, seats]);
  if (!wish) return null;

  const holding = (wanted: number[]) => links.filter((held) => wanted.includes(held.info.value?.seat ?? -1));
  const [voters, askers] = [holding(wish.waiting), holding([wish.seat])];
  const answer = (from: typeof links, agrees: boolean, label: string) => (
    <button
      type="button"
      class={agrees ? "button primary" : "button"}
      onClick={() => from.map((held) => held.send({ type: "answer_wish", agrees }))}
    >
      {t(`table.way_back.${label}`)}
    </button>
  );
  const wished = t("table.way_back.wish", { name: seatName(seats, wish.seat) });
  const names = listOf(wish.waiting.map((seat) => seatName(seats, seat)));
  const waits = askers.length > 0 && !voters.length;
  const waiting = t(`table.way_back.${wish.waiting.length > 2 ? "waiting_many" : "waiting"}`, { names });
  return (
    <Note class="wish" title={wished} text={waits ? waiting : wished}>
      {voters.length > 0 && answer(voters, false, "refuse")}
      {voters.length > 0 && answer(voters, true, "agree")}
      {waits && answer(askers, false, "withdraw")}
    </Note>
  );
}
