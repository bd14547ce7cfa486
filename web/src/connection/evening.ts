import { useEffect, useState } from "preact/hooks";
import { api } from "./api";
import type { Evening, TableInfo } from "./messages";
import { passFor } from "./visits";

export const eveningAt = (code: string, query = "") =>
  api<Evening>(`tables/${code}/evening${query}`, { token: passFor(code) });

/** The score and the finished games, fetched again when they may have changed. Null until there are any. */
export function useEvening(info: TableInfo, online: boolean): Evening | null {
  const [evening, setEvening] = useState<Evening | null>(null);
  const names = [...info.seats, ...info.bench].map(({ name }) => name).join();
  useEffect(() => {
    if (!online || !info.games || info.preset || info.workshop) return;
    let wanted = true;
    eveningAt(info.code).then(
      (fetched) => wanted && setEvening(fetched),
      // The table goes on without its score, which is asked for again at the next change.
      () => {},
    );
    return () => {
      wanted = false;
    };
  }, [info.games, names, online]);
  return evening?.games.length ? evening : null;
}
