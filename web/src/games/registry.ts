/** Every folder here with an `index.tsx` is a game, named by its id. */
import { loadSentences } from "../kit/i18n";
import type { GameModule } from "./types";

const modules = import.meta.glob<GameModule>("./*/index.tsx", { import: "default" });

export const isGame = (id: string) => `./${id}/index.tsx` in modules;

export async function loadGame(id: string): Promise<GameModule> {
  const game = await modules[`./${id}/index.tsx`]();
  await loadSentences(...game.locales);
  return game;
}
