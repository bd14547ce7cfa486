import { Bot, Check, Crown, History, UserRound, UserRoundX, WifiOff } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Link } from "../../connection/link";
import { type ChangeSeat, LEVELS, type SeatInfo, type TableInfo } from "../../connection/messages";
import { t } from "../../kit/i18n";
import { playerName } from "../../kit/preferences";
import { seatName } from "../table/tableOf";
import { Removal } from "./Removal";
import { SeatSheet } from "./SeatSheet";
import { inReplayInWords } from "./starting";

/** The name that this device remembers is its owner's: the seat that bears it, or else the device's only one. */
function OwnName({ link, name, isAlone }: { link: Link; name: string; isAlone: boolean }) {
  function rename(field: HTMLInputElement) {
    const typed = field.value.trim();
    if (!typed || !link.send({ type: "rename", name: typed })) field.value = name;
    else if (playerName.value ? playerName.value === name : isAlone) playerName.value = typed;
  }
  return (
    <input
      key={name}
      class="field"
      maxLength={32}
      aria-label={t("lobby.your_name")}
      defaultValue={name}
      onFocus={(event) => event.currentTarget.select()}
      onChange={(event) => rename(event.currentTarget)}
    />
  );
}

interface RowProps {
  link: Link;
  info: TableInfo;
  seat: SeatInfo;
  number: number;
  /** The link of this seat, if this device holds it. */
  own?: Link;
  /** This device holds no other seat. */
  isAlone: boolean;
  playing: boolean;
}

function SeatRow({ link, info, seat, number, own, isAlone, playing }: RowProps) {
  const name = seatName(info.seats, number);
  const change = (to: ChangeSeat["to"], level?: ChangeSeat["level"]) =>
    (own && !info.host ? own : link).send({ type: "seat", seat: number, to, level });
  const tool = (to: ChangeSeat["to"], label: string, picture: ComponentChildren) => (
    <button
      type="button"
      class="button quiet icon"
      aria-label={label}
      title={label}
      onClick={() =>
        ((to !== "free" && to !== "host") || confirm(t("lobby.sure", { what: label }))) && change(to)
      }
    >
      {picture}
    </button>
  );
  const badge = <SeatSheet link={own && !info.host ? own : link} info={info} seat={number} isOwn={!!own} />;
  const team = seat.team !== null && <small class="team">{t("evening.team", { team: seat.team + 1 })}</small>;
  if (seat.name === null) {
    return (
      <li class="seat empty">
        {badge}
        <span class="grow sitter">
          {playing ? name : t("lobby.empty_seat")}
          {team}
        </span>
        <select
          class="field"
          aria-label={t("lobby.level_of", { seat: number + 1 })}
          value={seat.level}
          disabled={!info.host}
          onChange={(event) => change("level", LEVELS[event.currentTarget.selectedIndex])}
        >
          {LEVELS.map((level) => (
            <option key={level} value={level}>
              {t(`lobby.bot.${level}`)}
            </option>
          ))}
        </select>
        {playing && info.host && !seat.free && tool("free", t("lobby.open_seat"), <UserRound size={20} />)}
      </li>
    );
  }
  const mayChange = info.host || own;
  return (
    <li class="seat">
      {badge}
      <span class="grow sitter">
        {own ? <OwnName link={own} name={seat.name} isAlone={isAlone} /> : <b>{name}</b>}
        {team}
      </span>
      {seat.host && <Crown size={18} role="img" aria-label={t("lobby.host")} />}
      {seat.ready && <Check size={22} class="is-ready" role="img" aria-label={t("lobby.is_ready")} />}
      {seat.in_replay && <History size={18} role="img" aria-label={inReplayInWords([name])} />}
      {!seat.online && <WifiOff size={18} role="img" aria-label={t("lobby.offline")} />}
      {info.host &&
        !own &&
        !seat.host &&
        tool("host", t("lobby.make_host", { name }), <Crown size={20} opacity={0.55} />)}
      {playing &&
        (mayChange || (!seat.online && info.seat !== null)) &&
        !seat.bot &&
        tool("bot", t("lobby.to_bot", { name }), <Bot size={20} />)}
      {mayChange && seat.bot && tool("person", t("lobby.from_bot", { name }), <UserRound size={20} />)}
      {own && tool("free", t("lobby.leave", { name }), <UserRoundX size={20} />)}
      {!own && info.host && <Removal name={name} remove={change} />}
    </li>
  );
}

/** Who sits where, with what the host and each player may do about it. */
export function Seats({ link, links, info }: { link: Link; links: Link[]; info: TableInfo }) {
  const playing = !!link.game.value && !link.game.value.result;
  return (
    <ol class="plain-list seats">
      {info.seats.map((seat, number) => (
        <SeatRow
          key={number}
          {...{ link, info, seat, number, playing }}
          isAlone={links.length === 1}
          own={links.find((held) => held.info.value?.seat === number)}
        />
      ))}
    </ol>
  );
}
