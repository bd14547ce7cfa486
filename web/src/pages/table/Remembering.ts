/** What the home page is to know of this table: how it stands, and how its games ended. */
import { useEffect } from "preact/hooks";
import { noteDaily, noteRung, outcomes } from "../../app/progress";
import type { Snapshot } from "../../connection/link";
import { LEVELS } from "../../connection/messages";
import { noteGlance } from "../../connection/visits";
import { wasShown } from "./puzzling";
import { mustAct, type Sitting } from "./tableOf";

export function Remembering(sitting: Sitting) {
  const { link, links, info, module, screen } = sitting;
  const game = link.game.value;
  const isDue = !info.real_time && links.some((held) => mustAct(held, module));
  const state = !game ? "lobby" : game.result ? "finished" : isDue ? "your_turn" : "waiting";
  const names = info.seats.map(({ name }) => name);
  useEffect(() => {
    if (!screen)
      noteGlance(info.code, { game: info.game, names, state, preset: info.preset, rung: info.rung });
  }, [state, names.join()]);
  const isOwnGame = info.seat !== null && info.finishers[info.seat]?.stayed;
  useEffect(() => {
    // By now the link may hold the next game, or none.
    if (game?.result && isOwnGame) noteOutcome(sitting, game);
  }, [state, isOwnGame, info.games]);
  return null;
}

function noteOutcome({ info, module }: Sitting, { result, view }: Snapshot) {
  const own = info.seat ?? 0;
  if (info.seats[own].bot_moved || wasShown(info)) return;
  const won = !!result?.winners.includes(own);
  // A team's challenge is met by trying it, and a puzzle by solving it.
  if (info.preset === "daily" && info.day && (won || module.isTeam)) noteDaily(info.day, info.game);
  const turns = module.turnsTaken?.(view);
  if (info.rung && won && turns) noteRung(info.rung, turns);
  const others = info.seats.filter((_, seat) => seat !== own);
  const strongest = LEVELS.findLast((level) => others.some((seat) => seat.level === level));
  if (info.preset || !strongest || others.some(({ name }) => name !== null)) return;
  const key = `${info.watch_code} ${info.games}`;
  outcomes.value = { [key]: { game: info.game, level: strongest, won }, ...outcomes.peek() };
}
