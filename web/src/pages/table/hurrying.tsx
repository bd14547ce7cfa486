/** Nudges, the turn clock, and bots that stand in for the idle. */
import { BellRing, Bot, Timer } from "lucide-preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Link } from "../../connection/link";
import type { Outgoing, WaitInfo } from "../../connection/messages";
import { Caption, Segments } from "../../kit/controls";
import { TURN_SECONDS } from "../../kit/generated";
import { useTick } from "../../kit/hooks";
import { listOf, t } from "../../kit/i18n";
import { play } from "../../kit/sound";
import { Note } from "../../kit/table/Note";
import { minutesAndSeconds } from "../../kit/time";
import { toast } from "../../kit/toast";
import { type Sitting, seatName } from "./tableOf";
import "./hurrying.css";

const holds = (links: Link[], seat: number) => links.some((held) => held.info.value?.seat === seat);

export function TurnClock({ link, info }: Pick<Sitting, "link" | "info">) {
  if (info.turn_seconds === null || info.real_time || (!info.host && !info.turn_seconds)) return null;
  const name = (seconds: number) => (seconds ? minutesAndSeconds(1000 * seconds) : t("table.hurry.off"));
  return (
    <div class="turn-clock">
      <Caption label={t("table.hurry.clock")} help={t("table.hurry.clock_help")} />
      {info.host ? (
        <Segments<number>
          label={t("table.hurry.clock")}
          choices={TURN_SECONDS}
          value={info.turn_seconds}
          name={name}
          onChange={(seconds) => link.send({ type: "turn_clock", seconds })}
        />
      ) : (
        <b>{name(info.turn_seconds)}</b>
      )}
    </div>
  );
}

/** A nudge, and a bot for each who is idle. */
export function HurryButtons({ link, links, info, screen, onDone }: Sitting & { onDone(): void }) {
  const idle = info.waits.filter((wait) => wait.left_ms === null && !holds(links, wait.seat));
  const hasOthers = info.seats.some((seat, number) => !seat.bot && !holds(links, number));
  const mayNudge = info.real_time ? idle.length > 0 : hasOthers;
  if (screen || info.turn_seconds === null || info.halt || !mayNudge) return null;
  const askFor = (seat: number) => () => {
    vote(links, seat, true);
    onDone();
  };
  function nudge() {
    link.send({ type: "nudge" });
    onDone();
  }
  return (
    <>
      <button type="button" class="button" onClick={nudge}>
        <BellRing size={20} /> {t("table.hurry.nudge")}
      </button>
      {voters(links).length > 0 &&
        idle.map(({ seat }) => (
          <button key={seat} type="button" class="button" onClick={askFor(seat)}>
            <Bot size={20} /> {t("lobby.to_bot", { name: seatName(info.seats, seat) })}
          </button>
        ))}
    </>
  );
}

const voters = (links: Link[]) =>
  links.filter(({ info: { value: info } }) => info?.seat != null && !info.seats[info.seat].bot);

function vote(links: Link[], seat: number, agrees: boolean) {
  for (const held of voters(links)) held.send({ type: "stand_in", seat, agrees });
}

function ClockNote({ info, waits }: Sitting & { waits: WaitInfo[] }) {
  const endsAt = useMemo(
    () => performance.now() + Math.min(...waits.map((wait) => wait.left_ms ?? 0)),
    [info],
  );
  useTick(250);
  const names = listOf(waits.map(({ seat }) => seatName(info.seats, seat)));
  const text = t(waits.length > 2 ? "table.hurry.soon_many" : "table.hurry.soon", { names });
  return (
    <Note class="hurry" title={t("table.hurry.clock")} text={text} icon={<Timer size={20} />}>
      <b class="seconds-left" role="timer">
        {Math.max(0, Math.ceil((endsAt - performance.now()) / 1000))}
      </b>
    </Note>
  );
}

function VoteNote({ links, info, wait: { seat, votes } }: Sitting & { wait: WaitInfo }) {
  const name = seatName(info.seats, seat);
  const isMine = holds(links, seat);
  const mayVote = !isMine && voters(links).some((held) => !votes.includes(held.info.value?.seat ?? -1));
  const text = t(`table.hurry.${isMine ? "move_or_bot" : mayVote ? "question" : "asked"}`, { name });
  return (
    <Note class="hurry wish" title={t("table.bot_stands_in")} text={text}>
      {mayVote && (
        <>
          <button type="button" class="button" onClick={() => vote(links, seat, false)}>
            {t("table.way_back.refuse")}
          </button>
          <button type="button" class="button primary" onClick={() => vote(links, seat, true)}>
            {t("table.hurry.yes")}
          </button>
        </>
      )}
    </Note>
  );
}

/** Shown only once someone has kept the table waiting. */
export function WaitNote(sitting: Sitting) {
  const { links, info, screen } = sitting;
  if (!info.waits.length || info.wish) return null;
  if (info.waits[0].left_ms !== null) return <ClockNote {...sitting} waits={info.waits} />;
  const asked = info.waits.find((wait) => wait.votes.length);
  if (asked) return <VoteNote {...sitting} wait={asked} />;
  // In real time a player may rightly have nothing to do for long. Whoever is offline has a note already.
  const idle = info.waits.filter(({ seat }) => !holds(links, seat) && info.seats[seat].online);
  if (!idle.length || info.real_time || screen || info.seat === null) return null;
  const names = listOf(idle.map(({ seat }) => seatName(info.seats, seat)));
  return (
    <Note
      class="hurry"
      title={t("table.waiting_for", { names })}
      text={t(idle.length > 1 ? "table.hurry.idle_many" : "table.hurry.idle", { names })}
      icon={<BellRing size={20} />}
      more={(close) => <HurryButtons {...sitting} onDone={close} />}
    />
  );
}

/** Tells of nudges and of clocks that ran out, with a sound and a buzz for whoever is meant. */
export function useHurrying({ link, links, info: { seats } }: Sitting) {
  useEffect(() => {
    const listen = (message: Outgoing) => {
      if (message.type === "timed_out")
        toast(t("table.hurry.timed_out", { name: seatName(seats, message.seat) }));
      if (message.type !== "nudged") return;
      const name = message.by === null ? t("table.spectator") : seatName(seats, message.by);
      const names = listOf(message.seats.map((seat) => seatName(seats, seat)));
      const isMeant = message.seats.some((seat) => holds(links, seat));
      toast(t(isMeant ? "table.hurry.nudges_you" : "table.hurry.nudges", { name, names }));
      if (!isMeant) return;
      play("turn");
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
    };
    link.listeners.add(listen);
    return () => void link.listeners.delete(listen);
  }, [link, seats]);
}
