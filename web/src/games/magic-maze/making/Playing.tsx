import { Bot, Users } from "lucide-preact";
import { api, nearest } from "../../../connection/api";
import { t } from "../../../kit/i18n";
import { needsDevice } from "../../../kit/sharedLinks";
import { create, openTable } from "../../../pages/home/openTable";
import { hasServer, useOpening } from "../../../pages/home/useOpening";
import type { TileSet } from "../generated";
import { GAME } from "./drafts";

/** The buttons that open a table with a set. */
export function Playing({ draft, scenario }: { draft: TileSet; scenario: number }) {
  const { busy, attempt, sheet } = useOpening(needsDevice());
  const path = `drafts/${GAME}/keep`;
  const keep = (onDevice: boolean): Promise<{ content: string }> =>
    onDevice ? api(path, { body: { draft }, onDevice }) : create(path, { draft });
  const way = (atOnce: boolean) => ({
    type: "button" as const,
    class: "button primary large",
    disabled: busy,
    onClick: () =>
      attempt(async () => {
        // The tiles are stored wherever the table will be.
        const { content } = await (atOnce ? nearest(keep) : keep(false));
        await openTable({ game: GAME, content, options: { scenario } }, atOnce);
      }),
  });
  return (
    <div class="ways-in">
      {hasServer() && !needsDevice() && (
        <button {...way(false)}>
          <Users /> {t("home.with_friends")}
        </button>
      )}
      <button {...way(true)}>
        <Bot /> {t("home.with_bots")}
      </button>
      {sheet}
    </div>
  );
}
