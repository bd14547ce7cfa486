import { Play, Tv } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { gameInfo } from "../../connection/api";
import { sitDown } from "../../connection/visits";
import { Cover } from "../../games/covers";
import { Segments, Switch } from "../../kit/controls";
import { useTick } from "../../kit/hooks";
import { listOf, t } from "../../kit/i18n";
import { Masthead } from "../../kit/Masthead";
import { isolated } from "../../kit/names";
import { PrintButton } from "../../kit/PrintButton";
import { playerName } from "../../kit/preferences";
import { toast } from "../../kit/toast";
import { Chat } from "../table/Journal";
import type { Sitting } from "../table/tableOf";
import { BetweenGames } from "../workshop/AtTable";
import { Notices } from "../workshop/Message";
import { NameForm } from "./NameForm";
import { OptionsForm } from "./OptionsForm";
import { lowered, optionInWords, optionKey } from "./options";
import { Seats } from "./Seats";
import { TableInvitation } from "./TableInvitation";
import "./lobby.css";

export function TakeSeat({ info }: Pick<Sitting, "info">) {
  async function sit(name: string) {
    await sitDown(info.code, info.game, name);
    playerName.value = name;
  }
  return (
    <NameForm
      initial={new URLSearchParams(location.search).get("name")?.slice(0, 32) || playerName.value}
      button={t("lobby.sit")}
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

function StartButtons({ link, links, info }: Sitting) {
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
          onClick={() => link.send({ type: "start" })}
        >
          <Play size={20} /> {bots ? t("lobby.start_with_bots", { count: bots }) : t("lobby.start")}
        </button>
      )}
      {!info.host && !checksReady && (
        <p class="waiting">{t(info.workshop ? "lobby.wait_facilitator" : "lobby.wait_host")}</p>
      )}
    </div>
  );
}

export function Lobby(sitting: Sitting) {
  const { link, links, info, module, screen } = sitting;
  const limits = gameInfo(info.game);
  const counts = limits
    ? Array.from({ length: limits.most - limits.fewest + 1 }, (_, n) => limits.fewest + n)
    : [];
  const hasRoom = info.seats.some((seat) => seat.free) && (info.host || !info.locked);
  const mayConfigure = info.host && !info.preset && !screen;
  const mayResize =
    mayConfigure || (info.host && !screen && info.preset === "daily" && limits?.daily_for_groups);
  function resize(players: number) {
    const options = lowered(info.game, players, info.options);
    if (!link.send({ type: "configure", players, options })) return;
    for (const [name, value] of Object.entries(options))
      toast(t("lobby.option_changed", { players, option: optionInWords(optionKey(module, name), value) }));
  }
  const here = info.seats.flatMap((seat) => (seat.name ? isolated(seat.name) : []));
  // A guest has just come by the invitation, and looks for their seat.
  const invitesFirst = info.host || screen;
  const invitation = !info.workshop && (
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
          <h1>{t(`games.${info.game}.${info.preset === "daily" ? "daily" : "title"}`)}</h1>
          <a class="button" href={`rules/${info.game}`} target="_blank" rel="noopener">
            {t("site.rules")}
          </a>
        </div>
        <div class="stack">
          {info.seat === null && hasRoom && !screen && (
            <section class="card stack">
              <h2>{t("lobby.join")}</h2>
              <TakeSeat info={info} />
            </section>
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
            {info.seat !== null && hasRoom && limits?.shares_device && (
              <NameForm
                label={t("lobby.same_device")}
                button={t("lobby.add")}
                submit={(name) => sitDown(info.code, info.game, name)}
              />
            )}
          </section>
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
                  isHost={mayConfigure}
                  configure={(change) => link.send({ type: "configure", ...change })}
                />
              )}
              {info.host && (
                <Switch
                  label={t("table.lock")}
                  help={t("table.lock_help")}
                  checked={info.locked}
                  onChange={(locked) => link.send({ type: "lock", locked })}
                />
              )}
              <a class="button" href={`t/${info.code}/screen`} target="_blank" rel="noopener">
                <Tv size={20} /> {t("table.big_screen")}
              </a>
              <PrintButton game={info.game} content={info.content} options={info.options} />
            </section>
            <section class="card stack lobby-chat">
              <h2>{t("table.chat")}</h2>
              <Chat link={link} />
            </section>
          </div>
        )}
        {!screen && (info.seat !== null || info.host) && <StartButtons {...sitting} />}
      </main>
      {info.countdown_ms !== null && <Countdown ms={info.countdown_ms} />}
    </div>
  );
}
