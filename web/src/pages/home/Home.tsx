import { History, Presentation, WifiOff, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { isCutOff, site } from "../../connection/api";
import { keepsGames } from "../../connection/device";
import type { GameInfo } from "../../connection/messages";
import { forget, serverPassword, tidyCode, visits } from "../../connection/visits";
import { Cover } from "../../games/covers";
import { useTitle } from "../../kit/hooks";
import { language, t } from "../../kit/i18n";
import { Lazy } from "../../kit/Lazy";
import { Masthead } from "../../kit/Masthead";
import { isStatic, navigate, pageUrl } from "../../kit/route";
import { GameFacts } from "./GameFacts";
import { GameSheet, offlineSheet } from "./GameSheet";
import "./hostLink";
import "./home.css";

function JoinByCode() {
  const [typed, setTyped] = useState("");
  function join(event: Event) {
    event.preventDefault();
    const link = typed.match(/\/([tw])\/([a-z-]+)/i);
    // A code may come with the words round it.
    const code = tidyCode(typed.match(/\b[a-z]{4}-[a-z]{4}-[a-z]{4}\b/i)?.[0] ?? typed.replace(/^.*:/, ""));
    // Only a workshop's code has a W.
    navigate(link ? `${link[1]}/${link[2]}` : `${code.includes("W") ? "w" : "t"}/${code}`);
  }
  return (
    <form class="row join" onSubmit={join}>
      <input
        class="field grow"
        required
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
        placeholder={t("home.code")}
        aria-label={t("home.code")}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="button">
        {t("home.join")}
      </button>
    </form>
  );
}

const AT_FIRST = 3;

function YourTables() {
  const [all, setAll] = useState(false);
  const tables = Object.entries(visits.value).filter(([, { game }]) => game);
  if (!tables.length) return null;
  const when = new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" });
  return (
    <section class="stack">
      <h2>{t("home.your_tables")}</h2>
      <ul class="plain-list your-tables">
        {tables.slice(0, all ? undefined : AT_FIRST).map(([code, { game, at }]) => (
          <li key={code}>
            <a href={pageUrl(`t/${code}`)}>
              <Cover game={game} />
              <span>
                <b>{t(`games.${game}.title`)}</b>
                <small class="soft">{when.format(at)}</small>
              </span>
            </a>
            <button
              type="button"
              class="button quiet icon"
              aria-label={t("home.forget", { code })}
              onClick={() => confirm(t("home.forget_sure")) && forget(code)}
            >
              <X size={18} />
            </button>
          </li>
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

function lead() {
  if (isStatic) return "home.lead_static";
  if (isCutOff.value) return keepsGames.value ? "home.lead_offline" : "site.unreachable";
  return site.value?.host_only && !serverPassword.value ? "home.host_only" : "home.lead";
}

export function Home() {
  const [chosen, choose] = useState<GameInfo | null>(null);
  const [downloading, setDownloading] = useState(false);
  useTitle("");
  return (
    <div class="page">
      <Masthead />
      <main class="home">
        <div class="hero">
          <div class="stack">
            <h1>{t("home.headline")}</h1>
            <p>{t(lead())}</p>
          </div>
          {!isStatic && <JoinByCode />}
        </div>
        <YourTables />
        <ul class="plain-list shelf" aria-label={t("site.all_games")}>
          {site.value?.games.map((game) => (
            <li key={game.id}>
              <button type="button" class="box" data-game={game.id} onClick={() => choose(game)}>
                <Cover game={game.id} />
                <span class="box-title">{t(`games.${game.id}.title`)}</span>
                <span class="soft box-blurb">{t(`games.${game.id}.blurb`)}</span>
                <GameFacts game={game} />
              </button>
            </li>
          ))}
        </ul>
      </main>
      <footer class="row centred">
        <button type="button" class="button" onClick={() => setDownloading(true)}>
          <WifiOff size={20} /> {t("home.offline")}
        </button>
        {!isStatic && (
          <a class="button" href="w/new">
            <Presentation size={20} /> {t("home.workshop")}
          </a>
        )}
        <a class="button" href={pageUrl("replay")}>
          <History size={20} /> {t("home.open_record")}
        </a>
        <a class="button quiet" href={pageUrl("about")}>
          {t("about.title")}
        </a>
      </footer>
      {chosen && <GameSheet game={chosen} onClose={() => choose(null)} />}
      {downloading && <Lazy load={offlineSheet} props={{ onClose: () => setDownloading(false) }} />}
    </div>
  );
}
