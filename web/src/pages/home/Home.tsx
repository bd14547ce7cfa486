import { History, PencilRuler, Presentation, Trophy, WifiOff } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { isCutOff, site } from "../../connection/api";
import { keepsGames } from "../../connection/device";
import type { GameInfo } from "../../connection/messages";
import { serverPassword, tidyCode, visits } from "../../connection/visits";
import { Cover } from "../../games/covers";
import { useTitle } from "../../kit/hooks";
import { t } from "../../kit/i18n";
import { Lazy } from "../../kit/Lazy";
import { Masthead } from "../../kit/Masthead";
import { isStatic, navigate, pageUrl } from "../../kit/route";
import { GameFacts } from "./GameFacts";
import { Today } from "./Today";
import { offlineSheet } from "./useOpening";
import { YourTables } from "./YourTables";
import "./home.css";

const gameSheet = () => import("./GameSheet");
const SHEETS = {
  make: () => import("./MakeSheet"),
  offline: offlineSheet,
  progress: () => import("../../app/Progress"),
};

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

function lead() {
  if (isStatic) return "home.lead_static";
  if (isCutOff.value) return keepsGames.value ? "home.lead_offline" : "site.unreachable";
  return site.value?.host_only && !serverPassword.value ? "home.host_only" : "home.lead";
}

/** A turn alert names its table by the first group of the code. */
function followAlert() {
  const start = new URLSearchParams(location.search).get("turn");
  const code = start && Object.keys(visits.peek()).find((known) => known.startsWith(start));
  if (code) navigate(`t/${code}`, true);
}

export default function Home() {
  const [chosen, choose] = useState<GameInfo>();
  const [open, setOpen] = useState<keyof typeof SHEETS>();
  const onClose = () => setOpen(undefined);
  // A newcomer needs the games first.
  const isKnown = Object.keys(visits.value).length > 0;
  useEffect(followAlert, []);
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
        {isKnown && <Today choose={choose} />}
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
        {!isKnown && site.value && <Today choose={choose} />}
      </main>
      <footer class="row centred">
        <button type="button" class="button gold" onClick={() => setOpen("make")}>
          <PencilRuler size={20} /> {t("home.make.title")}
        </button>
        <button type="button" class="button" onClick={() => setOpen("progress")}>
          <Trophy size={20} /> {t("home.progress")}
        </button>
        <button type="button" class="button" onClick={() => setOpen("offline")}>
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
      {chosen && <Lazy load={gameSheet} props={{ game: chosen, onClose: () => choose(undefined) }} />}
      {open && <Lazy load={SHEETS[open]} props={{ onClose }} />}
    </div>
  );
}
