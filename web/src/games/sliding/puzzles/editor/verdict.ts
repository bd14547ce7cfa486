/** What Python says of a draft: its fault, or its fewest turns. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { askDraft } from "../../../../connection/drafts";
import { t } from "../../../../kit/i18n";
import type { Draft, Verdict } from "../../../labyrinth/generated";

/** Several taps in a row are one question. */
const PAUSE_MS = 250;
const RETRY_MS = 4000;

export function inWords({ fault, turns, none_within }: Verdict) {
  if (fault) return t(`puzzle_editor.fault.${fault}`);
  return turns
    ? t("puzzle_editor.fewest", { count: turns })
    : t("puzzle_editor.none", { count: none_within });
}

/** Asks about one draft at a time, and skips those that have changed again while they waited. */
function checker(game: string) {
  const known = new Map<string, Verdict>();
  let queue: Promise<unknown> = Promise.resolve();
  function check(board: string, isWanted = () => true) {
    const answer = queue.then(async () => {
      if (!known.has(board) && isWanted()) known.set(board, await askDraft(game, "check", JSON.parse(board)));
      return known.get(board);
    });
    queue = answer.catch(() => {});
    return answer;
  }
  return { known, check };
}

export function useVerdict(game: string, draft: Draft) {
  const { known, check } = useMemo(() => checker(game), [game]);
  const board = JSON.stringify({ ...draft, title: "" });
  const [last, setLast] = useState<{ board?: string; error?: Error }>({});
  useEffect(() => {
    let wanted = true;
    let timer = setTimeout(ask, PAUSE_MS);
    async function ask() {
      const error = await check(board, () => wanted).then(
        () => undefined,
        (refusal: Error) => refusal,
      );
      if (!wanted) return;
      setLast({ board, error });
      if (error) timer = setTimeout(ask, RETRY_MS);
    }
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [board]);
  return {
    verdict: known.get(board),
    error: last.board === board ? last.error : undefined,
    awaitVerdict: () => check(board) as Promise<Verdict>,
  };
}
