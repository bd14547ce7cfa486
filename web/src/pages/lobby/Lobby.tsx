import { Play, Tv } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { gameInfo, site } from "../../connection/api";
import { isLocal } from "../../connection/device";
import { useEvening } from "../../connection/evening";
import { sitDown } from "../../connection/visits";
import { Cover } from "../../games/covers";
import { Segments, Switch } from "../../kit/controls";
import { useTick } from "../../kit/hooks";
import { listOf, t } from "../../kit/i18n";
import { Masthead } from "../../kit/Masthead";
import { isolated } from "../../kit/names";
import { PrintButton } from "../../kit/PrintButton";
import { playerName } from "../../kit/preferences";
import { pageUrl } from "../../kit/route";
import { toast } from "../../kit/toast";
import { AlertSwitch } from "../table/Alerts";
import { TurnClock } from "../table/hurrying";
import { Chat } from "../table/Journal";
import { type Sitting, seatName } from "../table/tableOf";
import { BetweenGames } from "../workshop/AtTable";
import { Notices } from "../workshop/Message";
import { Bench } from "./Bench";
import { GamePicker } from "./GamePicker";
import { NameForm } from "./NameForm";
import { OptionsForm } from "./OptionsForm";
import { lowered, optionInWords, optionKey } from "./options";
import { Score } from "./Score";
import { Seats } from "./Seats";
import { start } from "./starting";
import { TableInvitation } from "./TableInvitation";
import "./lobby.css";

export function TakeSeat({ info }: Pick<Sitting, "info">) {
  async function sit(name: string) {
    await sitDown(info.code, info.game, name, true);
    playerName.value = name;
  }
  return (
    <NameForm
      initial={new URLSearchParams(location.search).get("name")?.slice(0, 32) || playerName.value}
      button={t(info.seats.some(({ free }) => free) ? "lobby.sit" : "evening.wait")}
      primary
      submit={sit}
    />
  );
}

function Countdown({ ms }: { ms: number }) {
  const endsAt = useMemo(() => performance.now() + ms, [ms]);
  useTick(100);
  const seconds = Math.max(1, Math.ceil((endsAt - performance.now()) / 1000));
  return (
    <div class="countdown" role="alert">
      <span key={seconds}>{seconds}</span>
      <p>{t("lobby.get_ready")}</p>
    </div>
  );
}

function StartButtons(sitting: Sitting) {
  const { links, info } = sitting;
  const ready = info.seat !== null && info.seats[info.seat].ready;
  const bots = info.seats.filter((seat) => seat.name === null).length;
  const waitsForNobody = info.host && info.seats.length - bots <= links.length;
  const checksReady = info.real_time && info.seat !== null && !waitsForNobody;
  return (
    <div class="start">
      {checksReady && (
        <button
          type="button"
          class={ready ? "button large" : "button primary large"}
          onClick={() => links.map((held) => held.send({ type: "ready", ready: !ready }))}
        >
          {t(ready ? "lobby.not_ready" : "lobby.ready")}
        </button>
      )}
      {info.host && (
        <button
          type="button"
          class={checksReady ? "button" : "button primary large"}
          onClick={() => start(sitting)}
        >
          <Play size={20} /> {bots ? t("lobby.start_with_bots", { count: bots }) : t("lobby.start")}
        </button>
      )}
      {!info.host && !checksReady && (
        <p class="waiting">
          {t(
            info.seat === null
              ? "evening.you_wait"
              : info.workshop
                ? "lobby.wait_facilitator"
                : "lobby.wait_host",
          )}
        </p>
      )}
    </div>
  );
}

export function Lobby(sitting: Sitting) {
  const { link, links, benched, info, module, screen } = sitting;
  const evening = useEvening(info, link.online.value);
  const belongs = info.seat !== null || info.bench_place !== null;
  const limits = gameInfo(info.game);
  const counts = limits
    ? Array.from({ length: limits.most - limits.fewest + 1 }, (_, n) => limits.fewest + n)
    : [];
  const hasRoom = info.seats.some((seat) => seat.free) && (info.host || !info.locked);
  const mayJoin = hasRoom || (info.open_ended && !info.locked);
  const mayConfigure = info.host && !info.preset && !screen;
  const mayResize =
    mayConfigure || (info.host && !screen && info.preset === "daily" && limits?.daily_for_groups);
  function resize(players: number) {
    const options = lowered(info.game, players, info.options);
    if (!link.send({ type: "configure", players, options })) return;
    for (const [name, value] of Object.entries(options))
      toast(t("lobby.option_changed", { players, option: optionInWords(optionKey(module, name), value) }));
  }
  function pickerOf(seat: number) {
    const by = info.host ? link : links.find((held) => held.info.value?.seat === seat);
    return by && ((figure: string) => by.send({ type: "pick", seat, figure }));
  }
  const here = [...info.seats, ...info.bench].flatMap(({ name }) => (name ? isolated(name) : []));
  // A guest has just come by the invitation, and looks for their seat.
  const invitesFirst = info.host || screen;
  const local = isLocal(info.code);
  const invitation = !info.workshop && !local && (
    <section class="card stack">
      <h2>{t("lobby.invite")}</h2>
      {invitesFirst && !screen && here.length > 1 && (
        <p class="soft here">{t("lobby.here", { number: here.length, names: listOf(here) })}</p>
      )}
      <TableInvitation info={info} brief={screen} />
    </section>
  );
  return (
    <div class={screen ? "page lobby on-screen" : "page lobby"}>
      <Masthead />
      <Notices />
      <main class="lobby-grid">
        <div class="lobby-banner">
          <Cover game={info.game} />
          <h1 class="lobby-title">
            {t(`games.${info.game}.${info.preset === "daily" ? "daily" : "title"}`)}
          </h1>
          {info.host && info.open_ended && !screen && <GamePicker {...sitting} />}
          <a class="button" href={pageUrl(`rules/${info.game}`)} target="_blank" rel="noopener">
            {t("site.rules")}
          </a>
        </div>
        <div class="stack">
          {!belongs && mayJoin && !screen && (
            <section class="card stack">
              <h2>{t(hasRoom ? "lobby.join" : "evening.table_full")}</h2>
              <TakeSeat info={info} />
            </section>
          )}
          {links.length > 1 && limits && !limits.shares_device && !screen && (
            <p class="card" role="alert">
              {t("evening.one_seat_each")}
            </p>
          )}
          <BetweenGames />
          {invitesFirst && invitation}
          <section class="card stack">
            <h2>{t("lobby.players")}</h2>
            {mayResize && (
              <Segments
                label={t("lobby.seat_count")}
                choices={counts}
                value={info.seats.length}
                onChange={resize}
              />
            )}
            <Seats link={link} links={links} info={screen ? { ...info, host: false } : info} />
            <Bench link={link} held={benched} info={screen ? { ...info, host: false } : info} />
            {info.seat !== null && hasRoom && limits?.shares_device && (
              <NameForm
                label={t("lobby.same_device")}
                button={t("lobby.add")}
                submit={(name) => sitDown(info.code, info.game, name)}
              />
            )}
          </section>
          {evening && (
            <section class="card stack">
              <Score code={info.code} evening={evening} brief={screen} />
            </section>
          )}
          {!invitesFirst && invitation}
        </div>
        {!screen && (
          <div class="stack">
            <section class="card stack">
              <h2>{t("lobby.options")}</h2>
              {!info.preset && (
                <OptionsForm
                  module={module}
                  game={info.game}
                  players={info.seats.length}
                  options={info.options}
                  content={info.content}
                  names={info.seats.map((_, seat) => seatName(info.seats, seat))}
                  teams={info.seats.map(({ team }) => team)}
                  pickerOf={pickerOf}
                  isHost={mayConfigure}
                  configure={(change) => link.send({ type: "configure", ...change })}
                />
              )}
              <AlertSwitch {...sitting} />
              <TurnClock link={link} info={info} />
              {info.host && !local && (
                <Switch
                  label={t("table.lock")}
                  help={t("table.lock_help")}
                  checked={info.locked}
                  onChange={(locked) => link.send({ type: "lock", locked })}
                />
              )}
              {local ? (
                <p class="soft">{t("offline.own_table")}</p>
              ) : (
                <a class="button" href={`t/${info.code}/screen`} target="_blank" rel="noopener">
                  <Tv size={20} /> {t("table.big_screen")}
                </a>
              )}
              {!local && (info.host || !info.content || !site.value?.password) && (
                <PrintButton game={info.game} content={info.content} options={info.options} />
              )}
            </section>
            <section class="card stack lobby-chat">
              <h2>{t("table.chat")}</h2>
              <Chat link={link} />
            </section>
          </div>
        )}
        {!screen && (belongs || info.host) && <StartButtons {...sitting} />}
      </main>
      {info.countdown_ms !== null && <Countdown ms={info.countdown_ms} />}
    </div>
  );
}
