import { useEffect, useRef } from "preact/hooks";
import { useLinks } from "../../connection/links";
import { listOf, t } from "../../kit/i18n";
import { navigate } from "../../kit/route";
import { toast } from "../../kit/toast";
import { seatName } from "../table/tableOf";

/** A player who watches a replay stays at the table: a rematch waits, and a game that begins calls them back. */
export function useSeatsKept(code: string) {
  const info = useLinks(code, "replay")[0]?.info.value;
  const gamesBefore = useRef(info?.games);
  gamesBefore.current ??= info?.games;
  const begins = !!info && (info.games !== gamesBefore.current || info.countdown_ms !== null);
  const eager = info?.seats.flatMap(({ ready }, seat) => (ready ? [seatName(info.seats, seat)] : [])) ?? [];
  useEffect(() => {
    if (begins) navigate(`t/${code}`);
  }, [begins]);
  useEffect(() => {
    if (eager.length) toast(t("ending.eager", { count: eager.length, names: listOf(eager) }));
  }, [eager.length]);
}
