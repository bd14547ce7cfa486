/** What the table itself has to say: pauses, faults, free seats. */

import { Bot, Eye, MessageSquareText, Pause, Play, TriangleAlert, WifiOff } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Table } from "../../games/types";
import { useTick } from "../../kit/hooks";
import { listOf, t } from "../../kit/i18n";
import { QrCode, shareUrl } from "../../kit/Share";
import { Note } from "../../kit/table/Note";
import { tell } from "../../kit/table/news";
import { TakeSeat } from "../lobby/Lobby";
import { shownCode } from "../lobby/TableInvitation";
import { Journal } from "./Journal";
import { RulesInForce } from "./RulesInForce";
import { type Sitting, seatName } from "./tableOf";

/** A reload is not worth a note, and the server lets others hand a seat to a bot only after three seconds. */
const ABSENCE_MS = 4000;

const offlineSeats = ({ seats }: Sitting["info"]) =>
  seats.flatMap((seat, number) => (seat.online || seat.bot ? [] : [number]));

function StandIns({ link, info, screen, seats }: Sitting & { seats: number[] }) {
  if (screen || (!info.host && info.seat === null)) return null;
  return seats.map((seat) => (
    <button
      key={seat}
      type="button"
      class="button"
      onClick={() => link.send({ type: "seat", seat, to: "bot" })}
    >
      <Bot size={20} /> {t("lobby.to_bot", { name: seatName(info.seats, seat) })}
    </button>
  ));
}

export const mayPause = (info: Sitting["info"]) => info.host || (info.seat !== null && info.may_pause);

function SecondsToGo({ ms }: { ms: number }) {
  const endsAt = useMemo(() => performance.now() + ms, [ms]);
  useTick(100);
  return (
    <b class="seconds-to-go" role="timer">
      {Math.max(1, Math.ceil((endsAt - performance.now()) / 1000))}
    </b>
  );
}

function whyHalted({ link, info }: Sitting, gone: number[]): string {
  const name = (seat: number) => seatName(info.seats, seat);
  if (!link.online.value) return t("table.paused");
  if (gone.length) return t("table.waiting_for", { names: listOf(gone.map(name)) });
  if (info.halt === "host" && info.paused_by !== null)
    return t("table.paused_by", { name: name(info.paused_by) });
  return t(info.countdown_ms === null ? `server.halted.${info.halt}` : "lobby.get_ready");
}

/** Stands in for the board, so that a pause cannot be used for planning. */
export function Halted({ onChat, ...sitting }: Sitting & { onChat?(): void }) {
  const { link, info, screen } = sitting;
  const online = link.online.value;
  const gone = online && info.halt === "absent" ? offlineSeats(info) : [];
  const countdown = online ? info.countdown_ms : null;
  return (
    <div class="halted" data-scrolls>
      <div class="card stack">
        {countdown === null ? <Pause size={48} /> : <SecondsToGo ms={countdown} />}
        <h2>{whyHalted(sitting, gone)}</h2>
        {countdown === null && <p class="soft">{t("table.clock_stopped")}</p>}
        {online && info.halt === "host" && mayPause(info) && (
          <button
            type="button"
            class="button primary large"
            onClick={() => link.send({ type: "pause", paused: false })}
          >
            <Play /> {t("table.resume")}
          </button>
        )}
        <StandIns {...sitting} seats={gone} />
        {onChat && online && countdown === null && !screen && info.seat !== null && (
          <button type="button" class="button" onClick={onChat}>
            <MessageSquareText size={20} /> {t("table.say")}
          </button>
        )}
      </div>
    </div>
  );
}

/** Says who is offline, and opens the way to have a bot play for them. */
export function AbsenceNote(sitting: Sitting) {
  const { info } = sitting;
  const offline = offlineSeats(info);
  const [noted, setNoted] = useState<number[]>([]);
  useEffect(() => {
    const back = noted.filter((seat) => info.seats[seat]?.online);
    for (const seat of back) tell(t("table.is_back", { name: seatName(info.seats, seat) }));
    setNoted(noted.filter((seat) => offline.includes(seat)));
    const timer = setTimeout(() => setNoted(offline), ABSENCE_MS);
    return () => clearTimeout(timer);
  }, [offline.join()]);
  const gone = noted.filter((seat) => offline.includes(seat));
  if (!gone.length) return null;
  const names = listOf(gone.map((seat) => seatName(info.seats, seat)));
  const willHear = gone.every((seat) => info.seats[seat].alerts);
  const key = willHear
    ? "table.alerts.will_hear"
    : gone.length > 2
      ? "table.many_offline"
      : "table.is_offline";
  return (
    <Note
      class="absence"
      title={t("lobby.offline")}
      text={t(key, { count: gone.length, names })}
      icon={<WifiOff size={20} />}
      more={() => <StandIns {...sitting} seats={gone} />}
    />
  );
}

export function SeatNotice({ link, info, screen }: Sitting) {
  const seat = info.seat;
  if (info.halt === "storage" || info.halt === "fault" || info.halt === "worn_out") {
    const text = t(`server.halted.${info.halt}`);
    return <Note class="notice" title={t("table.paused")} text={text} icon={<TriangleAlert size={20} />} />;
  }
  if (seat !== null && info.seats[seat].bot) {
    return (
      <Note class="notice stood-in" title={t("table.bot_stands_in")} text={t("table.bot_plays_for_you")}>
        <button
          type="button"
          class="button primary"
          onClick={() => link.send({ type: "seat", seat, to: "person" })}
        >
          {t("table.take_back")}
        </button>
      </Note>
    );
  }
  if (seat !== null || screen) return null;
  if (info.bench_place !== null)
    return (
      <Note class="notice" title={t("evening.bench")} text={t("evening.you_wait")} icon={<Eye size={20} />} />
    );
  const hasRoom = info.seats.some(({ free }) => free);
  return (
    <Note
      class="notice"
      title={t(hasRoom ? "lobby.join" : "table.spectator")}
      text={t(hasRoom ? "table.seat_is_free" : info.open_ended ? "evening.may_wait" : "table.watching")}
      icon={<Eye size={20} />}
      more={() => (hasRoom || info.open_ended) && <TakeSeat info={info} />}
    />
  );
}

/** The big screen's margin: how to join, the rules in force, and the latest news. */
export function ScreenInvitation({ link, info, module, table }: Sitting & { table: Table }) {
  return (
    <aside class="side screen-side" aria-label={t("lobby.invite")}>
      <QrCode url={shareUrl(`t/${shownCode(info)}`)} />
      <p class="code">{shownCode(info)}</p>
      <RulesInForce info={info} module={module} table={table} />
      <Journal link={link} narrate={(event) => module.narrate(event, table)} />
    </aside>
  );
}
