/** Finds the draft to edit: that of a link, the one that this browser kept, or a fresh deal. */
import type { Signal } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import { Dialog } from "../../../../kit/Dialog";
import { useLoaded, useTitle } from "../../../../kit/hooks";
import { loadSentences, t } from "../../../../kit/i18n";
import { Spinner } from "../../../../kit/Lazy";
import { useAddressChanges } from "../../../../kit/sharedLinks";
import { toast } from "../../../../kit/toast";
import { Notice } from "../../../../pages/Notice";
import { Hosted } from "../../../../pages/table/Hosted";
import { LOOK as CASTLE, type Draft } from "../../../labyrinth/generated";
import { LOOK as SHORE } from "../../../labyrinth-travel/generated";
import { painted } from "../../look";
import { GAMES, isBadLink, readCode } from "../links";
import { SENTENCES } from "../made";
import { deal, drafts, lastGame, putAside } from "./drafts";
import { Editor } from "./Editor";
import "../../../labyrinth/generated.css";
import "../../../labyrinth/look.css";
import "../../../labyrinth-travel/generated.css";
import "../../../labyrinth-travel/look.css";

await loadSentences("games/sliding", SENTENCES);

const EDITORS = [painted(CASTLE, Editor), painted(SHORE, Editor)];

/** Gives what is wrong with the link, if anything is. */
async function takeFromLink(game: string, code: string) {
  let trouble: string | undefined;
  try {
    const { draft } = await readCode(game, code);
    if (putAside(game, draft)) toast(t("puzzle_editor.put_aside"));
    drafts[game].value = draft;
  } catch (error) {
    if (!isBadLink(error)) throw error;
    trouble = (error as Error).message;
  }
  // Or else a reload would open the link again, over the changes since.
  history.replaceState(history.state, "", location.pathname + location.search);
  return trouble;
}

function OfGame({ game }: { game: string }) {
  const [trouble, setTrouble] = useState<string>();
  const { value: ready, error } = useLoaded(async () => {
    const code = location.hash.slice(1);
    if (code) setTrouble(await takeFromLink(game, code));
    drafts[game].value ??= await deal(game);
    lastGame.value = game;
    return true;
  }, [useAddressChanges()]);
  const Painted = EDITORS[GAMES.indexOf(game)];
  if (error) return <Notice text={error.message} retry />;
  if (!ready) return <Spinner />;
  return (
    <div data-game={game}>
      <Painted game={game} kept={drafts[game] as Signal<Draft>} />
      {trouble && (
        <Dialog title={t("puzzle_editor.title")} onClose={() => setTrouble(undefined)}>
          <p class="refusal">{trouble}</p>
          <p>{t("puzzle_editor.draft_kept")}</p>
        </Dialog>
      )}
    </div>
  );
}

export default function EditorPage({ game: named }: { game?: string }) {
  const game = useMemo(() => named ?? lastGame.peek(), []);
  useTitle(t("puzzle_editor.title"));
  if (!GAMES.includes(game)) return <Notice text={t("server.no_such_route")} />;
  return (
    <Hosted>
      <OfGame game={game} />
    </Hosted>
  );
}
