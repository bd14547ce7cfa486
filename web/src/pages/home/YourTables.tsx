import { X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { api } from "../../connection/api";
import { isLocal } from "../../connection/device";
import type { Glance } from "../../connection/messages";
import { forget, noteGlance, type Visit, visits } from "../../connection/visits";
import { Cover } from "../../games/covers";
import { language, listOf, t } from "../../kit/i18n";
import { isolated } from "../../kit/names";
import { isStatic, pageUrl } from "../../kit/route";

const AT_FIRST = 3;
/** Each question may make the server load a table. */
const ASKED_ABOUT = 8;
const ASK_MS = 30_000;

async function askAbout(code: string, { tokens, hostToken }: Visit) {
  const ask = (token?: string) => api<Glance>(`tables/${code}/glance`, { token });
  try {
    const all = await Promise.all((tokens.length ? tokens : [hostToken]).map(ask));
    noteGlance(code, all.find(({ state }) => state === "your_turn") ?? all[0]);
  } catch (error) {
    if ((error as { key: string }).key === "server.no_such_table") noteGlance(code, { state: "gone" });
  }
}

function refresh() {
  if (document.hidden || isStatic) return;
  const open = Object.entries(visits.peek()).filter(
    ([code, { state }]) => !isLocal(code) && state !== "finished" && state !== "gone",
  );
  for (const [code, visit] of open.slice(0, ASKED_ABOUT)) askAbout(code, visit);
}

function occasion({ game, preset, rung }: Visit) {
  if (preset === "tutorial") return t("home.learn");
  if (preset === "daily") return t(`games.${game}.daily`);
  if (preset === "puzzle") return rung ? t("home.rung", { number: rung }) : t("home.puzzle");
}

function who({ names = [], state }: Visit) {
  const people = names.flatMap((name) => (name ? isolated(name) : []));
  const count = state === "lobby" ? 0 : names.length - people.length;
  return listOf(count ? [...people, t("home.bots", { count })] : people);
}

function Row({ code, visit }: { code: string; visit: Visit }) {
  const { game, at } = visit;
  // A table of this device has nobody else to wait for.
  const state = visit.state === "waiting" && isLocal(code) ? "unfinished" : visit.state;
  const when = new Intl.DateTimeFormat(language.value, { day: "numeric", month: "short" });
  return (
    <li>
      <a href={pageUrl(`t/${code}`)}>
        <Cover game={game} />
        <span>
          <b>{t(`games.${game}.title`)}</b>
          <small>{occasion(visit) ?? who(visit)}</small>
          <small class="soft">
            {state && (
              <b class="table-state" data-state={state}>
                {t(`home.state.${state}`)}
              </b>
            )}{" "}
            {when.format(at)}
          </small>
        </span>
      </a>
      <button
        type="button"
        class="button quiet icon"
        aria-label={t("home.forget", { code })}
        onClick={() => confirm(t(isLocal(code) ? "home.delete_sure" : "home.forget_sure")) && forget(code)}
      >
        <X size={18} />
      </button>
    </li>
  );
}

export function YourTables() {
  const [all, setAll] = useState(false);
  useEffect(() => {
    refresh();
    const timer = setInterval(refresh, ASK_MS);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, []);
  const rank = ({ state }: Visit) =>
    state === "your_turn" ? 0 : state === "finished" || state === "gone" ? 2 : 1;
  const tables = Object.entries(visits.value)
    .filter(([, { game }]) => game)
    .sort(([, a], [, b]) => rank(a) - rank(b));
  if (!tables.length) return null;
  return (
    <section class="stack">
      <h2>{t("home.your_tables")}</h2>
      <ul class="plain-list your-tables">
        {tables.slice(0, all ? undefined : AT_FIRST).map(([code, visit]) => (
          <Row key={code} code={code} visit={visit} />
        ))}
      </ul>
      {!all && tables.length > AT_FIRST && (
        <button type="button" class="button quiet" onClick={() => setAll(true)}>
          {t("home.all_tables", { count: tables.length })}
        </button>
      )}
    </section>
  );
}
