/** The tools, and the spare tile, on which they work as on any other. */
import { RotateCw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useKeys } from "../../../../kit/hooks";
import { t } from "../../../../kit/i18n";
import type { Draft } from "../../../labyrinth/generated";
import { SPARE } from "../../facts";
import { useColours } from "../../look";
import { PawnIcon, seatLivery, TileFace } from "../../pieces";
import { Chest, tileInWords } from "./DraftBoard";
import { SHAPES, TOOLS, type Tool, withTool } from "./edits";

const Picture = ({ children }: { children: ComponentChildren }) => (
  <svg viewBox="-52 -52 104 104" style={useColours()} aria-hidden="true">
    {children}
  </svg>
);

function ToolPicture({ tool }: { tool: Tool }) {
  if (tool === "turn") return <RotateCw />;
  if (tool === "pawn") return <PawnIcon {...seatLivery(0)} />;
  return <Picture>{tool === "treasure" ? <Chest /> : <TileFace glyph={SHAPES[tool]} />}</Picture>;
}

export function Palette({ tool, choose }: { tool: Tool; choose(tool: Tool): void }) {
  useKeys(({ key, code }) => {
    // A French keyboard gives digits only with Shift.
    const numbered = TOOLS[Number(code.match(/^Digit(\d)$/)?.[1] ?? key) - 1];
    if (numbered) choose(numbered);
    return !!numbered;
  });
  return (
    <div class="puzzle-palette" role="group" aria-label={t("puzzle_editor.tools")} data-repeats>
      {TOOLS.map((one, index) => (
        <button
          key={one}
          type="button"
          class="button"
          name={one}
          aria-pressed={one === tool}
          aria-label={t(`puzzle_editor.tool.${one}`)}
          title={`${t(`puzzle_editor.tool.${one}`)} (${index + 1})`}
          onClick={() => choose(one)}
        >
          <ToolPicture tool={one} />
          <span>{t(`puzzle_editor.tool.${one}`)}</span>
        </button>
      ))}
    </div>
  );
}

export function Spare({ draft, tool, change }: { draft: Draft; tool: Tool; change(draft: Draft): void }) {
  return (
    <button
      type="button"
      class="draft-spare"
      aria-label={tileInWords(draft, SPARE, t("sliding.spare"))}
      data-repeats
      onClick={() => change(withTool(draft, tool === "pawn" ? "turn" : tool, SPARE))}
    >
      <Picture>
        <TileFace glyph={draft.tiles[SPARE]} />
        {draft.goal === SPARE && <Chest />}
      </Picture>
      <span>{t("sliding.spare")}</span>
    </button>
  );
}
