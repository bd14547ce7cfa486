import { Bot, Users } from "lucide-preact";
import { api, nearest } from "../../../connection/api";
import { t } from "../../../kit/i18n";
import { lacksPassword, needsDevice } from "../../../kit/sharedLinks";
import { create, openTable } from "../../../pages/home/openTable";
import { hasServer, useOpening } from "../../../pages/home/useOpening";
import type { TileSet } from "../generated";
import { GAME } from "./drafts";

/** The buttons that open a table with a set. */
export function Playing({ draft, scenario }: { draft: TileSet; scenario: number }) {
  const { busy, attempt, sheet } = useOpening(needsDevice());
  const instead = useOpening(true);
  const path = `drafts/${GAME}/keep`;
  const keep = (onDevice: boolean): Promise<{ content: string }> =>
    onDevice ? api(path, { body: { draft }, onDevice }) : create(path, { draft });
  async function open(atOnce: boolean) {
    // The tiles are stored wherever the table will be.
    const { content } = await (atOnce ? nearest(keep) : keep(false));
    await openTable({ game: GAME, content, options: { scenario } }, atOnce);
  }
  const way = (atOnce: boolean) => ({
    type: "button" as const,
    class: "button primary large",
    disabled: busy || instead.busy,
    onClick: () =>
      attempt(() =>
        open(atOnce).catch((error) => {
          if (atOnce && lacksPassword(error)) instead.attempt(() => open(true));
          throw error;
        }),
      ),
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
      {sheet ?? instead.sheet}
    </div>
  );
}
