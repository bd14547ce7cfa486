import type { Signal } from "@preact/signals";
import { ArrowLeft, Play, Redo2, Share2, SlidersHorizontal, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { askDraft } from "../../../../connection/drafts";
import { Dialog } from "../../../../kit/Dialog";
import { t } from "../../../../kit/i18n";
import { CopyField } from "../../../../kit/Share";
import { needsDevice } from "../../../../kit/sharedLinks";
import { Tabletop } from "../../../../kit/table/Tabletop";
import { toast } from "../../../../kit/toast";
import { useDraft } from "../../../../kit/useDraft";
import { useOpening } from "../../../../pages/home/useOpening";
import { Frame } from "../../../../pages/table/Frame";
import { type Draft, type Made, TITLE_LENGTH } from "../../../labyrinth/generated";
import { linkOf, playMade } from "../links";
import { BoardSheet } from "./BoardSheet";
import { DraftBoard } from "./DraftBoard";
import { hasSpare, SHAPES, type Tool } from "./edits";
import { Palette, Spare } from "./Palette";
import { inWords, useVerdict } from "./verdict";
import "./editor.css";

function tipFor(tool: Tool, draft: Draft) {
  if (tool === "treasure" && !hasSpare(draft)) return "wall_treasure";
  return tool in SHAPES ? "shape" : tool;
}

const iconButton = (name: string, onClick: () => void, look = "") => ({
  type: "button" as const,
  class: `button icon ${look}`,
  "aria-label": t(`puzzle_editor.${name}`),
  title: t(`puzzle_editor.${name}`),
  onClick,
});

export function Editor({ game, kept }: { game: string; kept: Signal<Draft> }) {
  const { draft, change, undo, redo, canUndo, canRedo } = useDraft(kept);
  const { verdict, error, awaitVerdict } = useVerdict(game, draft);
  const { busy, attempt, sheet } = useOpening(needsDevice());
  const [tool, choose] = useState<Tool>("turn");
  const [boardOpen, setBoardOpen] = useState(false);
  const [shared, setShared] = useState<{ link: string; text: string }>();
  const written = () => askDraft<Made>(game, "write", draft);

  async function play() {
    const found = await awaitVerdict();
    if (found.fault) throw new Error(inWords(found));
    await playMade(game, await written());
  }
  async function share() {
    const found = await awaitVerdict();
    if (!found.turns) throw new Error(`${inWords(found)} ${t("puzzle_editor.not_shared")}`);
    const link = linkOf(game, await written());
    setShared({ link, text: inWords(found) });
    // Where the browser allows no copying, the sheet's own button still does it.
    navigator.clipboard?.writeText(link).then(
      () => toast(t("site.copied")),
      () => {},
    );
  }

  const editing = { draft, tool, change };
  const strip = (
    <div class="draft-strip">
      <input
        class="field"
        dir="auto"
        autocomplete="off"
        maxLength={TITLE_LENGTH}
        placeholder={t("puzzle_editor.name")}
        aria-label={t("puzzle_editor.name")}
        value={draft.title}
        onInput={(event) => change({ ...draft, title: event.currentTarget.value }, "title")}
      />
      <button {...iconButton("undo", undo)} disabled={!canUndo} data-repeats>
        <Undo2 />
      </button>
      <button {...iconButton("redo", redo)} disabled={!canRedo} data-repeats>
        <Redo2 />
      </button>
    </div>
  );
  const controls = (
    <div class="draft-controls">
      <p class="draft-tip">{t(`puzzle_editor.tip.${tipFor(tool, draft)}`)}</p>
      <Palette tool={tool} choose={choose} />
      <div class="draft-actions">
        {hasSpare(draft) && <Spare {...editing} />}
        <button type="button" class="button primary" disabled={busy} onClick={() => attempt(play)}>
          <Play size={20} /> {t("puzzle_editor.play")}
        </button>
        <button
          type="button"
          class="button gold"
          onClick={() => share().catch(({ message }) => toast(message))}
        >
          <Share2 size={20} /> {t("site.share")}
        </button>
      </div>
    </div>
  );
  return (
    <>
      <Frame
        title={t("puzzle_editor.title")}
        mode="play"
        urgent={!!verdict?.turns}
        status={verdict ? inWords(verdict) : (error?.message ?? t("puzzle_editor.solving"))}
        lead={
          <a class="button quiet icon" href="./" aria-label={t("site.all_games")}>
            <ArrowLeft />
          </a>
        }
        tools={
          <button {...iconButton("board", () => setBoardOpen(true), "quiet")}>
            <SlidersHorizontal />
          </button>
        }
      >
        <Tabletop class="puzzle-editor" players={strip} controls={controls}>
          <DraftBoard {...editing} faulty={!!verdict?.fault} />
        </Tabletop>
      </Frame>
      {boardOpen && <BoardSheet {...{ game, draft, change }} onClose={() => setBoardOpen(false)} />}
      {shared && (
        <Dialog title={t("puzzle_editor.share")} onClose={() => setShared(undefined)}>
          <p>
            <b>{shared.text}</b> {t("puzzle_editor.share_help")}
          </p>
          <CopyField text={shared.link} label={t("puzzle_editor.link")} />
        </Dialog>
      )}
      {sheet}
    </>
  );
}
