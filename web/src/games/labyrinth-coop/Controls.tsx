import { Check, Flag, Pointer, SkipForward } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../kit/Dialog";
import { t } from "../../kit/i18n";
import { TurnButton, TurnControls } from "../sliding/Controls";
import type { Turn } from "../sliding/turn";
import { DeckAtAGlance, DeckOnScreen } from "./deck";
import { PortalWatch, Roll } from "./panels";
import { askedHere, ScareButton, TicketAnswers } from "./tickets";
import type { CoopTable } from "./view";
import { hindranceText } from "./words";

interface Props {
  table: CoopTable;
  turn: Turn;
  spare: ComponentChildren;
  pointing: boolean;
  setPointing(pointing: boolean): void;
}

/** The key of the tip for the player whose turn it is. */
function stepOf({ view, legal }: CoopTable, turn: Turn): string {
  if (turn.routes.some(({ type }) => type === "jump"))
    return turn.draft || view.has_slid ? "jump" : "jump_first";
  if (turn.draft) return view.has_moved ? "confirm" : "walk";
  if (view.has_slid) return "walk";
  return legal.some(({ type }) => type === "move") ? "either" : "shift";
}

function EndTurn({ table: { view }, turn }: Pick<Props, "table" | "turn">) {
  const isIdle = !turn.draft && !view.has_moved && !view.has_slid;
  return (
    <TurnButton
      icon={isIdle ? <SkipForward /> : <Check />}
      label={t(isIdle ? "sliding.coop.skip" : "sliding.coop.end")}
      look={view.has_moved ? "primary" : ""}
      name="end"
      // A shift after the move ends the turn by itself.
      onClick={() => turn.finish(turn.draft && view.has_moved ? undefined : { type: "end" })}
    />
  );
}

function GiveUp({ table }: { table: CoopTable }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <TurnButton icon={<Flag />} label={t("sliding.coop.stop")} name="stop" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("sliding.coop.stop")} onClose={() => setOpen(false)}>
          <p>{t("sliding.coop.doomed")}</p>
          <button type="button" class="button primary large" onClick={() => table.signal({ type: "stop" })}>
            {t("sliding.coop.stop_all")}
          </button>
        </Dialog>
      )}
    </>
  );
}

/** For the big screen, a spectator and a replay. */
export function Overview({ table, spare }: Pick<Props, "table" | "spare">) {
  return (
    <div class="team-controls">
      {table.mode === "screen" ? <DeckOnScreen view={table.view} /> : <PortalWatch table={table} />}
      <div class="turn-controls">
        {spare}
        <Roll table={table} />
      </div>
    </div>
  );
}

export function Controls({ table, turn, spare, pointing, setPointing }: Props) {
  const { view, held } = table;
  const holder = askedHere(table);
  const isPlaying = !table.result && !view.asking;
  const mayEnd = table.legal.some(({ type }) => type === "end") && !turn.busy && !pointing;
  // People at one device point with a finger, and bots do not look.
  const hasAudience = table.seats.some(
    ({ bot }, number) => !bot && !held.some(({ seat }) => seat === number),
  );
  const step = pointing ? "point" : turn.slides.length || turn.routes.length ? stepOf(table, turn) : null;
  // A small phone hides the roll on your own turn, and with it why nothing slides.
  const hindrance = (step || mayEnd) && !pointing ? hindranceText(view) : null;
  const tip = hindrance ?? (step ? t(`sliding.tip.${step}`) : "");
  return (
    <div class="team-controls">
      <PortalWatch table={table} />
      <DeckAtAGlance view={view} />
      <Roll table={table} />
      <TurnControls turn={turn} pieces={!holder && spare} tip={tip}>
        {holder && <TicketAnswers key={view.asking} table={table} holder={holder} />}
        {mayEnd && <EndTurn table={table} turn={turn} />}
        {isPlaying && !turn.draft && (
          <>
            <ScareButton table={table} />
            {view.doomed && <GiveUp table={table} />}
            {hasAudience && (
              <TurnButton
                icon={<Pointer />}
                label={t("sliding.coop.point")}
                name="point"
                pressed={pointing}
                onClick={() => setPointing(!pointing)}
              />
            )}
          </>
        )}
      </TurnControls>
    </div>
  );
}
