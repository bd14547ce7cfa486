import { t } from "../../kit/i18n";
import { Arrow, Figure } from "../sliding/Figure";
import { painted } from "../sliding/look";
import { isBehind } from "../sliding/news";
import { Pawn, PawnIcon } from "../sliding/pieces";
import { remark } from "../sliding/words";
import type { GameModule } from "../types";
import { Goblin, Portal } from "./art";
import { Board } from "./Board";
import { EventList } from "./deck";
import { Finale } from "./Finale";
import { type Act, EVENTS, type GameEvent, LOOK, type View } from "./generated";
import { Lobby, usualOptions } from "./Lobby";
import { InForce, Tally } from "./panels";
import { COLOURS, type CoopTable, LIVERIES } from "./view";
import { characterName, describe, narrate, outcome, status } from "./words";
import "./look.css";

const USUAL_CARDS = { event_cards: [...EVENTS], own_events: {}, buried: [] };

function Rules({ table }: { table?: CoopTable }) {
  const text = (key: string) => t(`sliding.coop.rules.${key}`);
  const pawn = <Pawn {...LIVERIES.yellow} />;
  return (
    <>
      <p>{text("goal")}</p>
      <h2>{text("die_title")}</h2>
      <Figure
        rows={["  ─┬┐"]}
        things={[
          [[0, 0], <Goblin colour="red" />],
          [[0, 1], <Arrow />],
          [[0, 3], <Portal colour="red" card={0} />],
        ]}
      />
      <p>{text("die")}</p>
      <p>{text("events")}</p>
      <ul class="plain-list maze-facts">
        <EventList cards={table ? { ...table.view, buried: [] } : USUAL_CARDS} />
      </ul>
      <h2>{text("turn_title")}</h2>
      <Figure
        rows={["┌─┴─┐"]}
        lit={[
          [0, 0],
          [0, 1],
          [0, 2],
          [0, 3],
          [0, 4],
        ]}
        things={[
          [[0, 0], pawn],
          [[0, 4], <Portal colour="blue" card={4} />],
        ]}
      />
      <p>{text("turn")}</p>
      <p>{text("portals")}</p>
      <h2>{t("sliding.option.tickets.label")}</h2>
      <p>{text("tickets")}</p>
      <ul>
        {COLOURS.map((colour) => (
          <li key={colour}>
            <b>{characterName(colour)}.</b> {t(`sliding.coop.ticket.${colour}`)}
          </li>
        ))}
      </ul>
      <h2>{t("sliding.keys_title")}</h2>
      <p>{t("sliding.keys")}</p>
    </>
  );
}

const lesson = (name: string) => `sliding.coop.lesson.${name}`;

export default {
  locales: ["games/sliding", "games/sliding/coop"],
  namespace: "sliding",
  isTeam: true,
  sharing: "turns",
  // Blue may use its ticket on anyone's turn, but nobody waits for that.
  isDue: (view, seat) => !!view.asking || view.turn === seat,
  Board: painted(LOOK, Board),
  Rules: painted(LOOK, Rules),
  InForce,
  Finale,
  Badge: ({ table, seat }) => <PawnIcon {...LIVERIES[table.view.characters[seat]]} size={30} />,
  Summary: Tally,
  Lobby,
  usualOptions,
  ownOptions: ["characters", "first"],
  status,
  describe,
  narrate,
  remark,
  outcome,
  isBehind,
  tutorial: [
    { text: lesson("goal") },
    { text: lesson("goblins") },
    {
      text: lesson("first"),
      allow: (action, { view }) =>
        action.type === "shift" ? action.side === "south" && action.line === 1 : view.has_slid,
      until: ({ view }) => view.turns > 0,
    },
    { text: lesson("order") },
    { text: lesson("events") },
    { text: lesson("alone"), until: ({ view }) => view.turns > 5 },
    { text: lesson("finish"), until: () => false },
  ],
} satisfies GameModule<View, Act, GameEvent>;
