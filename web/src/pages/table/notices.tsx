/** What the table itself has to say: pauses, faults, free seats. */
import { Bot, Pause, Play } from "lucide-preact";
import type { Table } from "../../games/types";
import { listOf, t } from "../../kit/i18n";
import { QrCode, shareUrl } from "../../kit/Share";
import { TakeSeat } from "../lobby/Lobby";
import { Journal } from "./Journal";
import { type Sitting, seatName } from "./tableOf";

/** Stands in for the board, so that a pause cannot be used for planning. */
export function Halted({ link, info, screen }: Sitting) {
  const gone = info.seats.flatMap((seat, number) => (seat.online || seat.bot ? [] : [number]));
  const name = (seat: number) => seatName(info.seats, seat);
  const waiting = info.halt === "absent" && gone.length > 0;
  return (
    <div class="halted">
      <div class="card stack">
        <Pause size={48} />
        <h2>
          {waiting
            ? t("table.waiting_for", { names: listOf(gone.map(name)) })
            : t(`server.halted.${info.halt}`)}
        </h2>
        <p class="soft">{t("table.clock_stopped")}</p>
        {info.halt === "host" && info.host && !info.workshop && (
          <button
            type="button"
            class="button primary large"
            onClick={() => link.send({ type: "pause", paused: false })}
          >
            <Play /> {t("table.resume")}
          </button>
        )}
        {waiting &&
          !screen &&
          (info.host || info.seat !== null) &&
          gone.map((seat) => (
            <button
              key={seat}
              type="button"
              class="button"
              onClick={() => link.send({ type: "seat", seat, to: "bot" })}
            >
              <Bot size={20} /> {t("lobby.to_bot", { name: name(seat) })}
            </button>
          ))}
      </div>
    </div>
  );
}

export function SeatNotice({ link, info, screen }: Sitting) {
  const seat = info.seat;
  if (info.halt === "storage" || info.halt === "fault") {
    return (
      <p class="notice" role="alert">
        {t(`server.halted.${info.halt}`)}
      </p>
    );
  }
  if (seat !== null && info.seats[seat].bot) {
    return (
      <div class="notice row centred">
        {t("table.bot_plays_for_you")}
        <button
          type="button"
          class="button primary"
          onClick={() => link.send({ type: "seat", seat, to: "person" })}
        >
          {t("table.take_back")}
        </button>
      </div>
    );
  }
  if (seat !== null || screen) return null;
  return (
    <div class="notice">
      {info.seats.some(({ free }) => free) ? <TakeSeat info={info} /> : t("table.watching")}
    </div>
  );
}

/** The big screen's margin: how to join, and the latest news. */
export function ScreenInvitation({ link, info, module, table }: Sitting & { table: Table }) {
  return (
    <aside class="side screen-side" aria-label={t("lobby.invite")}>
      <QrCode url={shareUrl(`t/${info.code}`)} />
      <p class="code">{info.code}</p>
      <Journal link={link} narrate={(event) => module.narrate(event, table)} />
    </aside>
  );
}
