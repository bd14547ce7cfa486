import { t } from "../../kit/i18n";
import { Arrow, Figure } from "../sliding/Figure";
import { RaceLobby } from "../sliding/Lobby";
import { layoutOf } from "../sliding/layout";
import { painted } from "../sliding/look";
import { isBehind } from "../sliding/news";
import { HomeMark, Pawn, Ring, seatLivery, Treasure } from "../sliding/pieces";
import { describeRace, raceModule } from "../sliding/race";
import { describeMaze } from "../sliding/words";
import type { GameModule } from "../types";
import { Board, contentsAt, TURNING_LESSON } from "./Board";
import { Finale } from "./Finale";
import { type Act, DECK, type GameEvent, LOOK, type View } from "./generated";
import "./look.css";

function Rules() {
  const text = (key: string) => t(`sliding.classic.rules.${key}`);
  const pawn = <Pawn {...seatLivery(0)} />;
  return (
    <>
      <p>{text("goal")}</p>
      <h2>{text("shift_title")}</h2>
      <Figure
        rows={["┌ ─┐│└"]}
        things={[
          [[0, 1], <Arrow />],
          [[0, 4], pawn],
        ]}
      />
      <p>{text("shift")}</p>
      <h2>{text("walk_title")}</h2>
      <Figure
        rows={["┌─┬┐│", "│┌┘└┤"]}
        lit={[
          [0, 0],
          [0, 1],
          [0, 2],
          [0, 3],
          [0, 4],
          [1, 0],
          [1, 1],
          [1, 2],
          [1, 3],
          [1, 4],
        ]}
        things={[
          [[1, 0], pawn],
          [[1, 4], <Ring />],
          [[1, 4], <Treasure hoard="castle" treasure={4} size={54} />],
        ]}
      />
      <p>{text("walk")}</p>
      <h2>{text("home_title")}</h2>
      <Figure
        rows={["┌──┬┐"]}
        things={[
          [[0, 0], <HomeMark {...seatLivery(0)} />],
          [[0, 2], <Arrow turn={180} />],
          [[0, 3], pawn],
        ]}
      />
      <p>{text("home")}</p>
      <h2>{t("sliding.keys_title")}</h2>
      <p>{t("sliding.keys")}</p>
    </>
  );
}

const lesson = (name: string) => `sliding.classic.lesson.${name}`;

export default {
  ...raceModule<View>("castle", "sliding.status.shift"),
  Board: painted(LOOK, Board),
  Rules: painted(LOOK, Rules),
  Finale,
  Lobby: (lobby) => (
    <RaceLobby {...lobby} deck={DECK} each={Number(lobby.options.cards) || DECK / lobby.players} />
  ),
  describe(table) {
    const { tiles } = layoutOf(table.view, null);
    return [
      ...describeRace(table, "castle"),
      ...describeMaze(table, (cell) => contentsAt(table, tiles, cell)),
    ];
  },
  dailyScore: ({ view }) => t("sliding.outcome.score", { count: view.turns, par: view.puzzle?.par }),
  tutorial: [
    { text: lesson("goal") },
    {
      text: lesson("first"),
      allow: (action) => action.type !== "shift" || (action.side === "north" && action.line === 3),
      until: ({ view }) => view.turns > 0,
    },
    { text: lesson("rival"), until: (table) => table.view.turns > 1 && !isBehind(table) },
    { text: TURNING_LESSON, until: ({ view }) => view.turns > 2 },
    { text: lesson("alone"), until: ({ view }) => view.left[0] === 0 },
    { text: lesson("home"), until: () => false },
  ],
} satisfies GameModule<View, Act, GameEvent>;
