import { render } from "preact";
import "./styles/theme.css";
import "./styles/base.css";
import "./styles/controls.css";
import { loadSentences, t } from "./kit/i18n";
import { Lazy } from "./kit/Lazy";
import { isStatic, route, urlOf } from "./kit/route";
import { Toasts } from "./kit/toast";
import "./pages/home/hostLink";
import { Notice } from "./pages/Notice";

const workshop = import.meta.glob<never>("./pages/workshop/index.tsx")["./pages/workshop/index.tsx"];
const homePage = () => import("./pages/home/Home");
const tablePage = () => import("./pages/table/TablePage");
const replayPage = () => import("./pages/replay/ReplayPage");
const rulesPage = () => import("./pages/RulesPage");
const puzzlesPage = () => import("./games/sliding/puzzles/PuzzlesPage");
const puzzleEditor = () => import("./games/sliding/puzzles/editor/EditorPage");
const sharedPuzzle = () => import("./games/sliding/puzzles/SharedPuzzle");
const mallEditor = () => import("./games/magic-maze/making/EditorPage");
const sharedMall = () => import("./games/magic-maze/making/SharedMall");
const aboutPage = () => import("./pages/About");

function Page() {
  const [section, name, part] = route.value;
  if (!section) return <Lazy load={homePage} props={{}} />;
  if (section === "t" && part === "replay") return <Lazy load={replayPage} props={{ code: name }} />;
  if (section === "t" && name)
    return <Lazy load={tablePage} props={{ code: name, screen: part === "screen" }} />;
  if (section === "replay") return <Lazy load={replayPage} props={{ code: undefined }} />;
  if (section === "rules") return <Lazy load={rulesPage} props={{ game: name }} />;
  if (section === "puzzles") return <Lazy load={puzzlesPage} props={{ daily: name === "daily" }} />;
  if (section === "puzzle") return <Lazy load={sharedPuzzle} props={{ game: name }} />;
  if (section === "make" && name === "puzzle") return <Lazy load={puzzleEditor} props={{ game: part }} />;
  if (section === "mall") return <Lazy load={sharedMall} props={{}} />;
  if (section === "make" && name === "mall") return <Lazy load={mallEditor} props={{}} />;
  if (section === "about") return <Lazy load={aboutPage} props={{}} />;
  if (section === "w" && isStatic) return <Notice text={t("site.needs_server")} />;
  if (section === "w" && workshop) return <Lazy load={workshop} props={{}} />;
  return <Notice text={t("server.no_such_route")} />;
}

function App() {
  return (
    <>
      <Page key={route.value.join("/")} />
      <Toasts />
    </>
  );
}

// Or else it would wait for the sentences.
if (!route.value.length) homePage().catch(() => {});
loadSentences("", "engine", "server").then(() => {
  render(<App />, document.getElementById("app") as HTMLElement);
  // Plain HTTP has no service workers, and a private window may refuse one. The page works without.
  navigator.serviceWorker?.register(urlOf("sw.js")).catch(() => {});
});
