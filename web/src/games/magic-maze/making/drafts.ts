/** The set that this browser keeps, and the questions to Python about it. */
import { useEffect, useState } from "preact/hooks";
import { askDraft } from "../../../connection/drafts";
import { setAside } from "../../../kit/draftsAside";
import { language, t } from "../../../kit/i18n";
import { stored } from "../../../kit/stored";
import type { Fault, OwnScenario, Sketch, TileSet, Verdict } from "../generated";

export const GAME = "magic-maze";
export const SENTENCES = ["games/magic_maze", "games/magic_maze/making"];
/** The strokes of one drag are one question. */
const PAUSE_MS = 80;
const RETRY_MS = 4000;

export const keptDraft = stored<TileSet | null>("magic-maze.draft", null);
/** Those that a link, a file or a fresh start took the place of, the latest first. */
export const aside = stored<{ draft: TileSet; at: number }[]>("magic-maze.draftsAside", []);

export const ask = <T>(task: string, body: object = {}) =>
  askDraft<T>(GAME, task, { language: language.value, ...body });

export const inWords = ({ key, values }: Fault) => t(key, values);

/** In words. The tile and the scenario in view come first. */
export function firstFault({ tiles, scenarios }: Verdict, tile: number, scenario: number) {
  const near = tiles[tile]?.[0] ?? scenarios[scenario]?.[0] ?? tiles.flat()[0];
  const other = scenarios.findIndex((faults) => faults.length);
  if (near) return inWords(near);
  return other < 0
    ? undefined
    : t("magic.campaign.title", { number: other + 1, name: inWords(scenarios[other][0]) });
}

/** Keeps the draft within reach, before another takes its place. False if the two are the same. */
export const putAside = (next: TileSet) => setAside(aside, keptDraft.peek(), next, {});

/** The last verdict stays while the next is awaited, so that its marks do not flicker. */
export function useVerdict(draft: TileSet) {
  const [last, setLast] = useState<{ of?: TileSet; verdict?: Verdict; error?: Error }>({});
  useEffect(() => {
    let wanted = true;
    let timer = setTimeout(check, PAUSE_MS);
    function check() {
      ask<Verdict>("check", { draft }).then(
        (verdict) => wanted && setLast({ of: draft, verdict }),
        (error) => {
          if (!wanted) return;
          setLast({ error });
          timer = setTimeout(check, RETRY_MS);
        },
      );
    }
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [draft]);
  const fits = last.of?.tiles.length === draft.tiles.length;
  return { verdict: fits ? last.verdict : undefined, isCurrent: last.of === draft, error: last.error };
}

/** It joins the scenario that is being worked on, and those that take every tile. */
export function withTile({ tiles, scenarios }: TileSet, tile: Sketch, scenario: number): TileSet {
  const joined = (own: OwnScenario) => ({ ...own, tiles: own.tiles && [...own.tiles, tiles.length + 1] });
  return { tiles: [...tiles, tile], scenarios: scenarios.with(scenario, joined(scenarios[scenario])) };
}

/** The tiles after it move up by one number. */
export function withoutTile({ tiles, scenarios }: TileSet, gone: number): TileSet {
  const renumbered = (numbers: number[]) =>
    numbers.filter((number) => number !== gone).map((number) => number - Number(number > gone));
  return {
    tiles: tiles.toSpliced(gone - 1, 1),
    scenarios: scenarios.map((own) => ({
      ...own,
      tiles: own.tiles && renumbered(own.tiles),
      crossed: renumbered(own.crossed),
    })),
  };
}
