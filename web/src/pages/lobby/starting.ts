import type { Start, TableInfo } from "../../connection/messages";
import { listOf, t } from "../../kit/i18n";
import { type Sitting, seatName } from "../table/tableOf";

/** The names of the other players who are watching a replay. */
export const inReplay = ({ seats, seat: own }: TableInfo) =>
  seats.flatMap((seat, number) => (seat.in_replay && number !== own ? [seatName(seats, number)] : []));

export const inReplayInWords = (names: string[]) =>
  t("evening.in_replay", { count: names.length, names: listOf(names) });

/** The host's start, which asks first if it would cut someone's replay short. */
export function start({ link, info }: Sitting, more: Omit<Start, "type"> = {}) {
  const names = inReplay(info);
  if (names.length && !confirm(`${inReplayInWords(names)} ${t("evening.start_anyway")}`)) return;
  link.send({ type: "start", moves_round: true, ...more });
}
