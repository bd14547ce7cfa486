import { useEffect, useRef } from "preact/hooks";
import { Link } from "./link";
import { forget, visits } from "./visits";

const TABLE_LOST = ["server.no_such_table", "server.not_on_device"];
const SEAT_LOST = ["server.wrong_token", "server.removed"];

/** Its seat is about to be forgotten, and the page goes on as a visitor's. */
export const losesSeat = (link: Link) => !!link.token && SEAT_LOST.includes(link.turnedAway.value?.key ?? "");

/** A link for each person of this device. A big screen, or a table where it has none, gets a spectator's. */
export function useLinks(code: string, page: "table" | "screen" | "replay"): Link[] {
  const open = useRef(new Map<string | undefined, Link>()).current;
  const visit = visits.value[code];
  const own = page === "screen" ? [] : (visit?.tokens ?? []);
  const tokens = own.length || page === "replay" ? own : [undefined];
  for (const [token, link] of open) {
    if (tokens.includes(token as never)) continue;
    link.close();
    open.delete(token);
  }
  const links = tokens.map((token) => {
    if (!open.has(token)) open.set(token, new Link(code, token, visit?.hostToken, page === "replay"));
    return open.get(token) as Link;
  });
  const refusals = links.map((link) => link.turnedAway.value?.key ?? "");
  useEffect(() => {
    refusals.forEach((key, index) => {
      if (TABLE_LOST.includes(key)) forget(code);
      else if (SEAT_LOST.includes(key)) forget(code, links[index].token);
    });
  }, [refusals.join()]);
  useEffect(
    () => () => {
      for (const link of open.values()) link.close();
    },
    [],
  );
  return links;
}
