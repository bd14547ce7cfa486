/** What can be done with a position of a replay: play on from it, or make a puzzle of it. */
import { Pencil, Play } from "lucide-preact";
import { useState } from "preact/hooks";
import { askDraft } from "../../connection/drafts";
import { Caption } from "../../kit/controls";
import { Dialog } from "../../kit/Dialog";
import { loadSentences, t } from "../../kit/i18n";
import { navigate } from "../../kit/route";
import { needsDevice } from "../../kit/sharedLinks";
import { openTable } from "../../pages/home/openTable";
import { useOpening } from "../../pages/home/useOpening";
import type { Made } from "../labyrinth/generated";
import type { PositionProps } from "../types";
import { editorPath } from "./puzzles/links";
import { SENTENCES } from "./puzzles/made";
import { puzzleOf, type RaceView } from "./view";

await loadSentences(SENTENCES);

const EVERYONE = -1;

export default function PositionSheet({ game, table, onClose }: PositionProps) {
  const view = table.view as RaceView;
  const [playing, editing] = [useOpening(needsDevice()), useOpening()];
  const [seat, setSeat] = useState(view.turn);
  const seats = [...table.seats.keys()];
  async function playOn() {
    const position = await askDraft(game, "play_on", view);
    const wanted = { game, players: seats.length, options: table.options, position };
    if (seat === EVERYONE) await openTable(wanted, true, seats.map(table.name));
    else await openTable(wanted, { seat });
  }
  const edit = async () => navigate(editorPath(game, await askDraft<Made>(game, "from_view", view)));
  const busy = playing.busy || editing.busy;
  return (
    <>
      <Dialog title={t("replay.from_here")} onClose={onClose}>
        {view.phase && !puzzleOf(view) && (
          <>
            <label class="setting">
              <Caption label={t("play_on.seat")} help={t("play_on.help")} />
              <select
                class="field"
                value={seat}
                onChange={(event) => setSeat(Number(event.currentTarget.value))}
              >
                {[...seats, EVERYONE].map((one) => (
                  <option key={one} value={one}>
                    {one === EVERYONE ? t("play_on.everyone") : table.name(one)}
                  </option>
                ))}
              </select>
            </label>
            <button
              type="button"
              class="button primary large"
              disabled={busy}
              onClick={() => playing.attempt(playOn)}
            >
              <Play size={20} /> {t("play_on.play")}
            </button>
          </>
        )}
        {!view.phase && <p>{t("play_on.over")}</p>}
        <button type="button" class="button" disabled={busy} onClick={() => editing.attempt(edit)}>
          <Pencil size={20} /> {t("puzzle_editor.open")}
        </button>
      </Dialog>
      {playing.sheet}
    </>
  );
}
