import { BookOpen, Bot, DoorOpen, House, LogOut, Pause, Play, Tv } from "lucide-preact";
import { isLocal } from "../../connection/device";
import { Switch } from "../../kit/controls";
import { Dialog } from "../../kit/Dialog";
import { t } from "../../kit/i18n";
import { PreferenceForm } from "../../kit/PreferenceForm";
import { CopyField, shareUrl } from "../../kit/Share";
import { Bench } from "../lobby/Bench";
import { Seats } from "../lobby/Seats";
import { TableInvitation } from "../lobby/TableInvitation";
import { AlertSwitch } from "./Alerts";
import { TutorialChoices } from "./Coach";
import { HurryButtons, TurnClock } from "./hurrying";
import { mayPause } from "./notices";
import { isPuzzle } from "./puzzling";
import type { Sitting } from "./tableOf";

export function Menu({ onClose, onRules, ...sitting }: Sitting & { onClose(): void; onRules(): void }) {
  const { link, links, info } = sitting;
  const playing = !link.game.value?.result;
  const paused = info.halt === "host";
  const seatUrl = shareUrl(`t/${info.code}#seat=${link.token}`);
  const local = isLocal(info.code);
  const closed = local || (info.workshop && info.locked);
  const ownSeat = links.length === 1 && !info.preset ? info.seat : null;
  function handOver(seat: number, to: "bot" | "free") {
    link.send({ type: "seat", seat, to });
    onClose();
  }
  function showRules() {
    onClose();
    onRules();
  }
  function pause() {
    link.send({ type: "pause", paused: !paused });
    onClose();
  }
  return (
    <Dialog title={t(`games.${info.game}.title`)} onClose={onClose}>
      <TutorialChoices {...sitting} onChosen={onClose} />
      <div class="ways-in">
        <a class="button" href="./">
          <House size={20} /> {t("site.all_games")}
        </a>
        {info.workshop && (
          <button type="button" class="button" onClick={showRules}>
            <BookOpen size={20} /> {t("site.rules")}
          </button>
        )}
        {playing && <HurryButtons {...sitting} onDone={onClose} />}
        {mayPause(info) && playing && (
          <button type="button" class="button" onClick={pause}>
            {paused ? <Play size={20} /> : <Pause size={20} />} {t(paused ? "table.resume" : "table.pause")}
          </button>
        )}
        {!closed && (
          <a class="button" href={`t/${info.code}/screen`} target="_blank" rel="noopener">
            <Tv size={20} /> {t("table.big_screen")}
          </a>
        )}
        {info.host && !isPuzzle(sitting) && (
          <button
            type="button"
            class="button"
            onClick={() => (!playing || confirm(t("table.abandon_sure"))) && link.send({ type: "lobby" })}
          >
            <DoorOpen size={20} /> {t("table.to_lobby")}
          </button>
        )}
        {ownSeat !== null && playing && !info.seats[ownSeat].bot && (
          <button type="button" class="button" onClick={() => handOver(ownSeat, "bot")}>
            <Bot size={20} /> {t("table.bot_for_me")}
          </button>
        )}
        {ownSeat !== null && !info.host && (
          <button
            type="button"
            class="button"
            onClick={() =>
              confirm(t("lobby.sure", { what: t("table.leave_seat") })) && handOver(ownSeat, "free")
            }
          >
            <LogOut size={20} /> {t("table.leave_seat")}
          </button>
        )}
      </div>
      {!isPuzzle(sitting) && <Seats link={link} links={links} info={info} />}
      <Bench link={link} held={sitting.benched} info={info} />
      {info.spectators > 0 && <p class="soft">{t("table.spectators", { count: info.spectators })}</p>}
      <AlertSwitch {...sitting} />
      <TurnClock link={link} info={info} />
      {local && <p class="soft">{t("offline.own_table")}</p>}
      {info.host && !local && (
        <Switch
          label={t("table.lock")}
          help={t("table.lock_help")}
          checked={info.locked}
          onChange={(locked) => link.send({ type: "lock", locked })}
        />
      )}
      {!closed && (
        <details class="fold">
          <summary>{t("lobby.invite")}</summary>
          <TableInvitation info={info} />
        </details>
      )}
      {link.token && !local && (
        <details class="fold">
          <summary>{t("table.other_device")}</summary>
          <p class="soft">{t("table.other_device_help")}</p>
          <CopyField text={seatUrl} label={t("table.other_device")} />
        </details>
      )}
      <PreferenceForm />
    </Dialog>
  );
}
