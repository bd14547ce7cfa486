import { Presentation } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { GameModule } from "../../games/types";
import { Dialog } from "../../kit/Dialog";
import { useTitle } from "../../kit/hooks";
import { t } from "../../kit/i18n";
import { Spinner } from "../../kit/Lazy";
import { Invitation, QrCode, shareUrl } from "../../kit/Share";
import { Megaphone, Settings, Splitter, Takeaway } from "./Controls";
import { GONE, ownWorkshops, useLive } from "./connection";
import { People, Tables } from "./Tables";
import type { Order, Overview } from "./types";

/** A link for another device has the key after the `#`, which no server sees. */
function keyFor(code: string): string {
  const given = new URLSearchParams(location.hash.slice(1)).get("key");
  if (given) history.replaceState(null, "", location.pathname);
  return ownWorkshops.peek()[code]?.token ?? given ?? "none";
}

function Invite({ overview }: { overview: Overview }) {
  const [projected, project] = useState(false);
  const path = `w/${overview.code}`;
  return (
    <section class="card stack">
      <h2>{t("workshop.invite")}</h2>
      <Invitation code={overview.code} path={path} />
      <button type="button" class="button" onClick={() => project(true)}>
        <Presentation size={20} /> {t("workshop.project")}
      </button>
      {projected && (
        <Dialog title={overview.title} wide onClose={() => project(false)}>
          <div class="workshop-poster">
            <QrCode url={shareUrl(path)} />
            <p>{shareUrl(path).replace(/^https?:\/\//, "")}</p>
            <p>{t("workshop.joined", { count: overview.people.length })}</p>
          </div>
        </Dialog>
      )}
    </section>
  );
}

export function Dashboard({ code, module }: { code: string; module: GameModule }) {
  const token = useMemo(() => keyFor(code), [code]);
  const { value: overview, error, send } = useLive<Overview>(code, "dashboard", token);
  useTitle(overview?.title ?? "");
  useEffect(() => {
    if (overview) ownWorkshops.value = { ...ownWorkshops.peek(), [code]: { title: overview.title, token } };
  }, [overview?.title]);
  if (!overview || error?.key === GONE)
    return <main>{error ? <p class="card">{error.message}</p> : <Spinner />}</main>;

  const order: Order = (wanted) => send("orders", wanted);
  const props = { overview, order };
  const waiting = overview.people.filter(({ table }) => table === null).length;
  return (
    <main class="workshop-dashboard">
      <header>
        <h1>{overview.title}</h1>
        <p role="status">{error?.message ?? t("workshop.joined", { count: overview.people.length })}</p>
      </header>
      <div class="stack workshop-first">
        {overview.started ? <Megaphone {...props} /> : <Invite overview={overview} />}
        {!overview.started && <Splitter {...props} />}
      </div>
      <div class="stack workshop-room">
        {(waiting > 0 || overview.people.length === 0) && (
          <section class="card stack">
            <h2>{t(overview.started ? "workshop.people.late" : "workshop.people.waiting")}</h2>
            {waiting ? <People table={null} {...props} /> : <p class="soft">{t("workshop.people.nobody")}</p>}
          </section>
        )}
        <Tables {...props} />
        {!overview.started && <Settings {...props} module={module} />}
      </div>
      <div class="stack workshop-rest">
        {!overview.started && <Megaphone {...props} />}
        <Takeaway overview={overview} token={token} />
        {overview.started && <Invite overview={overview} />}
      </div>
    </main>
  );
}
