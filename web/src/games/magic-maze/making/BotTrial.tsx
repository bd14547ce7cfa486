/** Bots play the set, one game at a time. Always on the same seeds, so that two versions can be compared. */
import { FlaskConical } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../kit/i18n";
import { minutesAndSeconds } from "../../../kit/time";
import type { TileSet, Trial } from "../generated";
import { ask } from "./drafts";

const GAMES = 10;

function Findings({ games }: { games: Trial[] }) {
  const times = games.filter(({ won }) => won).map(({ clock_ms }) => clock_ms);
  const stopped = games.filter(({ too_long }) => too_long).length;
  const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
  const [usual, fastest, slowest] = [mean, Math.min(...times), Math.max(...times)].map(minutesAndSeconds);
  return (
    <p>
      <b>{t("mall.trial.won", { won: times.length, count: games.length })}</b>{" "}
      {times.length > 0 && t("mall.trial.time", { usual, fastest, slowest })}{" "}
      {stopped > 0 && t("mall.trial.stopped", { count: stopped })}
    </p>
  );
}

export function BotTrial({ draft, scenario }: { draft: TileSet; scenario: number }) {
  const { rules, tiles, crossed } = draft.scenarios[scenario - 1];
  // A new name or lesson changes no game.
  const played = JSON.stringify([draft.tiles, rules, tiles, crossed]);
  const [run, setRun] = useState<{ of: string; games: Trial[]; error?: Error }>();
  const current = run?.of === played ? run : undefined;
  const isRunning = !!current && current.games.length < GAMES && !current.error;
  useEffect(() => {
    if (!isRunning) return;
    let wanted = true;
    ask<Trial>("try", { draft, scenario, seed: current.games.length }).then(
      (game) => wanted && setRun({ ...current, games: [...current.games, game] }),
      (error) => wanted && setRun({ ...current, error }),
    );
    return () => {
      wanted = false;
    };
  }, [current]);
  return (
    <>
      <button
        type="button"
        class="button"
        disabled={isRunning}
        onClick={() => setRun({ of: played, games: [] })}
      >
        <FlaskConical size={20} /> {t("mall.trial.start")}
      </button>
      <div class="mall-trial" role="status" aria-busy={isRunning}>
        {isRunning && (
          <progress max={GAMES} value={current.games.length} aria-label={t("mall.trial.start")} />
        )}
        {!!current?.games.length && <Findings games={current.games} />}
        {current?.error && <p class="refusal">{current.error.message}</p>}
        <small class="soft">{t("mall.trial.help", { games: GAMES })}</small>
      </div>
    </>
  );
}
