/** Reasons to come back: today's challenges, the streak, and each game's track. */
import { CalendarDays, CircleCheck, Flag, Flame } from "lucide-preact";
import { dailies, dailyKey, daysAgo, streak } from "../../app/progress";
import { gameInfo, site } from "../../connection/api";
import type { GameInfo } from "../../connection/messages";
import { TRACKS } from "../../games/tracks";
import { t } from "../../kit/i18n";
import { navigate } from "../../kit/route";
import { hasServer, useOpening } from "./useOpening";

export function Today({ choose }: { choose(game?: GameInfo): void }) {
  const { busy, attempt, sheet } = useOpening();
  const days = streak();
  const play = ({ id, daily_for_groups }: GameInfo) =>
    attempt(async () => {
      const { openTable } = await import("./openTable");
      await openTable({ game: id, preset: "daily" }, !(daily_for_groups && hasServer()));
    });
  function challenge(game: GameInfo) {
    const isMet = dailyKey(daysAgo(0), game.id) in dailies.value;
    return (
      <button key={game.id} type="button" data-game={game.id} disabled={busy} onClick={() => play(game)}>
        {isMet ? <CircleCheck /> : <CalendarDays />}
        <b>{t(`games.${game.id}.daily`)}</b>
        <small>{t(isMet ? "home.met" : "home.new_today")}</small>
      </button>
    );
  }
  return (
    <section class="stack">
      <div class="row">
        <h2 class="grow">{t("home.today")}</h2>
        {days > 0 && (
          <b class="streak">
            <Flame size={20} /> {t("home.streak", { count: days })}
          </b>
        )}
      </div>
      <div class="today">
        {site.value?.games.filter(({ daily }) => daily).map(challenge)}
        {TRACKS.map(({ name, game, kept, steps, path }) => (
          <button
            key={name}
            type="button"
            data-game={game}
            onClick={() => (path ? navigate(path) : choose(gameInfo(game)))}
          >
            <Flag />
            <b>{t(`home.track.${name}`)}</b>
            <small>{t("home.steps", { done: Object.keys(kept.value).length, steps })}</small>
          </button>
        ))}
      </div>
      {sheet}
    </section>
  );
}
