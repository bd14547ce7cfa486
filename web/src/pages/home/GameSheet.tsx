import {
  BookOpen,
  Bot,
  CalendarDays,
  GraduationCap,
  PencilRuler,
  Tablet,
  UserRound,
  Users,
} from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { warmDevice } from "../../connection/device";
import { type GameInfo, LEVELS } from "../../connection/messages";
import { Cover } from "../../games/covers";
import { EDITORS } from "../../games/editors";
import { loadGame } from "../../games/registry";
import { Caption, Switch } from "../../kit/controls";
import { Dialog } from "../../kit/Dialog";
import { t } from "../../kit/i18n";
import { PrintButton } from "../../kit/PrintButton";
import { pageUrl } from "../../kit/route";
import { stored } from "../../kit/stored";
import { GameFacts } from "./GameFacts";
import { Household } from "./Household";
import { openTable } from "./openTable";
import { hasServer, useOpening } from "./useOpening";

const botLevel = stored("level", "normal");
const wantsShort = stored("short", false);

/** Every way into one game. */
export default function GameSheet({ game, onClose }: { game: GameInfo; onClose(): void }) {
  const { busy, attempt, sheet } = useOpening();
  const [naming, setNaming] = useState(false);
  const editor = EDITORS.find((one) => one.game === game.id);
  useEffect(warmDevice, []);
  const open = (more: object, atOnce = true, names?: string[]) =>
    attempt(async () => {
      const module = await loadGame(game.id).catch(() => null);
      const options = { ...module?.usualOptions?.(!atOnce), ...(wantsShort.value && game.short_game) };
      await openTable({ game: game.id, bots: botLevel.value, options, ...more }, atOnce, names);
    });
  const way = (onClick: () => void, look = "") => ({
    type: "button" as const,
    class: `button ${look}`,
    disabled: busy,
    onClick,
  });
  return (
    <div data-game={game.id}>
      <Dialog title={t(`games.${game.id}.title`)} banner={<Cover game={game.id} />} onClose={onClose}>
        <p>
          {t(`games.${game.id}.blurb`)} <GameFacts game={game} />
        </p>
        <div class="ways-in">
          {hasServer() && (
            <button {...way(() => open({}, false), "primary large")}>
              <Users /> {t("home.with_friends")}
            </button>
          )}
          <button {...way(() => open({}), "primary large")}>
            <Bot /> {t("home.with_bots")}
          </button>
          {game.shares_device && (
            <button {...way(() => setNaming(true), "primary large")}>
              <Tablet /> {t("home.on_device")}
            </button>
          )}
          {game.fewest === 1 && (
            <button {...way(() => open({ players: 1 }), "primary large")}>
              <UserRound /> {t("home.alone")}
            </button>
          )}
        </div>
        {game.short_game && (
          <Switch
            label={t("home.short")}
            help={t(`games.${game.id}.short`)}
            checked={wantsShort.value}
            onChange={(short) => (wantsShort.value = short)}
          />
        )}
        <div class="ways-in">
          {game.tutorial && (
            <button {...way(() => open({ preset: "tutorial" }))}>
              <GraduationCap size={20} /> {t("home.learn")}
            </button>
          )}
          <a class="button" href={pageUrl(`rules/${game.id}`)}>
            <BookOpen size={20} /> {t("site.rules")}
          </a>
          {game.daily && (
            <button {...way(() => open({ preset: "daily" }, !(game.daily_for_groups && hasServer())))}>
              <CalendarDays size={20} /> {t(`games.${game.id}.daily`)}
            </button>
          )}
          {editor && (
            <a class="button" href={pageUrl(editor.path)}>
              <PencilRuler size={20} /> {t(`home.make.${editor.what}`)}
            </a>
          )}
        </div>
        <label class="setting">
          <Caption label={t("lobby.bot_level")} />
          <select
            class="field"
            value={botLevel.value}
            onChange={(event) => (botLevel.value = event.currentTarget.value)}
          >
            {LEVELS.map((level) => (
              <option key={level} value={level}>
                {t(`lobby.bot.${level}`)}
              </option>
            ))}
          </select>
        </label>
        {hasServer() ? <PrintButton game={game.id} /> : <p class="soft">{t("home.without_server")}</p>}
      </Dialog>
      {naming && (
        <Household
          game={game}
          busy={busy}
          start={(names, players) => open({ players }, true, names)}
          onClose={() => setNaming(false)}
        />
      )}
      {sheet}
    </div>
  );
}
