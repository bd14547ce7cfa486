/** The people who have no seat, and play next. */
import { UserRoundX, WifiOff } from "lucide-preact";
import type { Link } from "../../connection/link";
import type { TableInfo } from "../../connection/messages";
import { t } from "../../kit/i18n";
import { isolated } from "../../kit/names";
import { Removal } from "./Removal";

/** `held` are the links of this device, of which some may be on the bench. */
export function Bench({ link, held, info }: { link: Link; held: Link[]; info: TableInfo }) {
  if (!info.bench.length) return null;
  return (
    <>
      <p class="soft">{t("evening.bench")}</p>
      <ol class="plain-list seats bench" aria-label={t("evening.bench")}>
        {info.bench.map((person, place) => {
          const own = held.find((one) => one.info.value?.bench_place === place);
          const name = isolated(person.name);
          const leave = t("evening.leave_bench", { name });
          return (
            <li key={person.name} class="seat empty">
              <b class="grow">{name}</b>
              {!person.online && <WifiOff size={18} role="img" aria-label={t("lobby.offline")} />}
              {own && (
                <button
                  type="button"
                  class="button quiet icon"
                  aria-label={leave}
                  onClick={() =>
                    confirm(t("lobby.sure", { what: leave })) && own.send({ type: "leave_bench", place })
                  }
                >
                  <UserRoundX size={20} />
                </button>
              )}
              {!own && info.host && (
                <Removal
                  name={name}
                  remove={(to) => link.send({ type: "leave_bench", place, keep_out: to === "out" })}
                />
              )}
            </li>
          );
        })}
      </ol>
    </>
  );
}
