/** `w/new` makes a workshop, `w/CODE` joins one, `w/CODE/lead` is its dashboard and `w/CODE/screen` its projector. */
import { tidyCode } from "../../connection/visits";
import { loadGame } from "../../games/registry";
import { useLoaded } from "../../kit/hooks";
import { t } from "../../kit/i18n";
import { Spinner } from "../../kit/Lazy";
import { Masthead } from "../../kit/Masthead";
import { route } from "../../kit/route";
import { Notice } from "../Notice";
import { Create } from "./Create";
import { Dashboard } from "./Dashboard";
import { Participant } from "./Participant";
import { Projector } from "./Projector";
import "./workshop.css";

export default function Workshop() {
  const [, name = "new", part] = route.value;
  const { value: module, error } = useLoaded(() => loadGame("escape"), []);
  if (!module) return error ? <Notice text={t("site.unreachable")} retry /> : <Spinner />;
  if (part === "screen") return <Projector code={tidyCode(name)} />;
  const leads = part === "lead";
  return (
    <div class={leads ? "page workshop wide" : "page workshop narrow"} data-game="escape">
      <Masthead />
      {name === "new" ? (
        <Create />
      ) : leads ? (
        <Dashboard code={tidyCode(name)} module={module} />
      ) : (
        <Participant code={tidyCode(name)} />
      )}
    </div>
  );
}
