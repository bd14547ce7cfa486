import { t } from "../../kit/i18n";
import { Arrow, Figure } from "../sliding/Figure";
import { RaceLobby } from "../sliding/Lobby";
import { painted } from "../sliding/look";
import { Pawn, Ring, seatLivery, Treasure } from "../sliding/pieces";
import { describeRace, raceModule } from "../sliding/race";
import { sameCell } from "../sliding/view";
import { describeMaze } from "../sliding/words";
import type { GameModule } from "../types";
import { Board } from "./Board";
import { Finale } from "./Finale";
import { type Act, DECK, type GameEvent, HAND, LOOK, type View } from "./generated";
import { Door, facedFrom, Key } from "./walls";
import "./look.css";

function Rules() {
  const text = (key: string) => t(`sliding.travel.rules.${key}`);
  const pawn = <Pawn {...seatLivery(0)} />;
  return (
    <>
      <p>{text("goal")}</p>
      <h2>{text("push_title")}</h2>
      <Figure
        rows={["   ┬ ", "─┌┤ │"]}
        things={[
          [[0, 2], <Arrow turn={180} />],
          [[1, 3], <Arrow />],
        ]}
      />
      <p>{text("push")}</p>
      <h2>{text("walk_title")}</h2>
      <Figure
        rows={["┌─┬─ "]}
        lit={[
          [0, 0],
          [0, 1],
          [0, 2],
          [0, 3],
        ]}
        things={[
          [[0, 0], pawn],
          [[0, 4], <Ring />],
          [[0, 4], <Treasure hoard="shore" treasure={1} />],
        ]}
      />
      <p>{text("walk")}</p>
      <h2>{text("key_title")}</h2>
      <Figure
        rows={[" ─┼┐└─ "]}
        lit={[
          [0, 1],
          [0, 2],
          [0, 3],
          [0, 4],
          [0, 5],
        ]}
        things={[
          [[0, 0], <Door open />],
          [[0, 2], <Key />],
          [[0, 3], pawn],
          [[0, 6], <Door open />],
        ]}
      />
      <p>{text("key")}</p>
      <h2>{t("sliding.keys_title")}</h2>
      <p>{t("sliding.keys")}</p>
    </>
  );
}

const lesson = (name: string) => `sliding.travel.lesson.${name}`;

export default {
  ...raceModule<View>("shore", "sliding.status.push"),
  Board: painted(LOOK, Board),
  Rules: painted(LOOK, Rules),
  Finale,
  Lobby: (lobby) => <RaceLobby {...lobby} deck={DECK} each={HAND} />,
  describe: (table) => [
    ...describeRace(table, "shore"),
    ...describeMaze(table, (cell) => facedFrom(table, cell)),
  ],
  tutorial: [
    { text: lesson("goal") },
    {
      text: lesson("first"),
      allow: (action) =>
        action.type !== "push" || (sameCell(action.lift, [2, 2]) && sameCell(action.from, [0, 2])),
      until: ({ view }) => view.turns > 0,
    },
    { text: lesson("key") },
    { text: lesson("alone"), until: ({ view }) => view.left[0] === 0 },
    { text: lesson("home"), until: () => false },
  ],
} satisfies GameModule<View, Act, GameEvent>;
