import { BookOpen, Bot, CalendarDays, GraduationCap, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import type { GameInfo } from "../../connection/messages";
import { Cover } from "../../games/covers";
import { Segments } from "../../kit/controls";
import { Dialog } from "../../kit/Dialog";
import { t } from "../../kit/i18n";
import { PrintButton } from "../../kit/PrintButton";
import { stored } from "../../kit/stored";
import { toast } from "../../kit/toast";
import { openTable } from "./openTable";

const botLevel = stored("level", "normal");

/** Every way into one game. */
export function GameSheet({ game, onClose }: { game: GameInfo; onClose(): void }) {
  const [busy, setBusy] = useState(false);
  const opening = (more: object, atOnce = true) => ({
    type: "button" as const,
    disabled: busy,
    onClick() {
      setBusy(true);
      openTable({ game: game.id, bots: botLevel.value, ...more }, atOnce).catch((error) => {
        toast(error.message);
        setBusy(false);
      });
    },
  });
  return (
    <div data-game={game.id}>
      <Dialog title={t(`games.${game.id}.title`)} banner={<Cover game={game.id} />} onClose={onClose}>
        <p>{t(`games.${game.id}.blurb`)}</p>
        <button class="button primary large" {...opening({}, false)}>
          <Users /> {t("home.with_friends")}
        </button>
        <button class="button primary large" {...opening({})}>
          <Bot /> {t("home.with_bots")}
        </button>
        <Segments
          label={t("lobby.bot_level")}
          choices={["easy", "normal", "hard"]}
          value={botLevel.value}
          name={(level) => t(`site.level.${level}`)}
          onChange={(level) => (botLevel.value = level)}
        />
        <div class="ways-in">
          <button class="button" {...opening({ preset: "tutorial" })}>
            <GraduationCap size={20} /> {t("home.learn")}
          </button>
          <a class="button" href={`rules/${game.id}`}>
            <BookOpen size={20} /> {t("site.rules")}
          </a>
          {game.daily && (
            <button class="button" {...opening({ preset: "daily" })}>
              <CalendarDays size={20} /> {t(`games.${game.id}.daily`)}
            </button>
          )}
        </div>
        <PrintButton game={game.id} />
      </Dialog>
    </div>
  );
}
