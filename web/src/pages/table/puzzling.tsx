/** What a puzzle's table adds: starting again, and the solution, after which it does not count. */
import { Eye, RotateCcw } from "lucide-preact";
import { useState } from "preact/hooks";
import { daysAgo } from "../../app/progress";
import type { TableInfo } from "../../connection/messages";
import { t } from "../../kit/i18n";
import { stored } from "../../kit/stored";
import type { Sitting } from "./tableOf";
import "./puzzling.css";

/** By puzzle: when and where its solution was last shown. */
const shown = stored<Record<string, { day: string; code: string }>>("solutionsShown", {});

const nameOf = ({ preset, day, rung }: TableInfo) => (preset === "daily" ? `${day}` : `${rung ?? "other"}`);

export const isPuzzle = ({ info, module }: Sitting) =>
  !!module.AfterPuzzle && (info.preset === "daily" || info.preset === "puzzle");

/** For good at the table where it was shown, and at any other for the rest of that day. */
export function wasShown(info: TableInfo) {
  const last = shown.value[nameOf(info)];
  return last?.code === info.code || (nameOf(info) !== "other" && last?.day === daysAgo(0));
}

export function usePuzzle(sitting: Sitting) {
  const { link, info, module } = sitting;
  // The solution begins with a restart, and ends with any further step back.
  const [guidedAt, guideAt] = useState(-1);
  const text = (key: string) => t(`${module.namespace}.puzzle.${key}`);
  const restart = () => link.send({ type: "restart" });
  function showSolution() {
    if (!(wasShown(info) || confirm(text("solution_sure"))) || !restart()) return;
    shown.value = { ...shown.value, [nameOf(info)]: { day: daysAgo(0), code: info.code } };
    guideAt((info.take_backs ?? 0) + 1);
  }
  const tool = (name: string, Icon: typeof Eye, onClick: () => void) => (
    <button type="button" class="button icon" aria-label={text(name)} title={text(name)} onClick={onClick}>
      <Icon size={22} />
    </button>
  );
  const game = link.game.value;
  const tools = isPuzzle(sitting) && !!game?.legal.length && (
    <div class="puzzle-tools">
      {tool("restart", RotateCcw, restart)}
      {tool("solution", Eye, showSolution)}
    </div>
  );
  return { tools, guided: guidedAt === info.take_backs };
}
