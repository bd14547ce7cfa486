/** What stands round the board. */
import { Check, Footprints, Lightbulb, Undo2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { t } from "../../kit/i18n";
import { type Livery, PawnIcon } from "./pieces";
import type { Turn } from "./turn";
import { endOf, type MazeTable, sameCell } from "./view";
import "./panels.css";

interface TabletopProps {
  players: ComponentChildren;
  controls: ComponentChildren;
  children: ComponentChildren;
}

export function Tabletop({ players, controls, children }: TabletopProps) {
  return (
    <div class="tabletop">
      <div class="tabletop-players">{players}</div>
      {children}
      <div class="tabletop-controls">{controls}</div>
    </div>
  );
}

export function Plaque({
  table,
  seat,
  livery,
  children,
}: {
  table: MazeTable;
  seat: number;
  livery: Livery;
  children?: ComponentChildren;
}) {
  const active = table.view.turn === seat && !table.result;
  return (
    <li class={active ? "plaque active" : "plaque"} aria-current={active}>
      <PawnIcon {...livery} />
      <div>
        <b>{table.name(seat)}</b>
        {children}
      </div>
    </li>
  );
}

interface ButtonsProps {
  table: MazeTable;
  turn: Turn;
  /** What to do next, unless a hint has something to say. */
  tip?: string;
  children?: ComponentChildren;
}

export function TurnButtons({ table, turn, tip, children }: ButtonsProps) {
  const own = turn.pawns[table.view.turn];
  const mayStay = !children && turn.routes.some(({ path }) => sameCell(endOf(path), own));
  if (table.mode !== "play" || table.seat === null) return null;
  return (
    <div class="turn-buttons">
      <p class={turn.advice ? "tip advice" : "tip"} aria-live="polite">
        {turn.advice ?? tip}
      </p>
      <div class="row centred">
        {turn.draft && !turn.busy && (
          <button type="button" class="button" onClick={turn.takeBack}>
            <Undo2 size={20} /> {t("sliding.take_back")}
          </button>
        )}
        {mayStay && (
          <button type="button" class="button" onClick={() => turn.finish({ type: "move", to: own }, [own])}>
            <Footprints size={20} /> {t("sliding.stay")}
          </button>
        )}
        {children}
        {turn.askHint && (
          <button type="button" class="button gold" onClick={turn.askHint}>
            <Lightbulb size={20} /> {t("sliding.hint.ask")}
          </button>
        )}
      </div>
    </div>
  );
}

export const Done = () => <Check class="done" size="1.1em" role="img" aria-label={t("sliding.is_home")} />;
