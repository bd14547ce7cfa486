import { Presentation } from "lucide-preact";
import type { GameModule } from "../../games/types";
import { useTitle } from "../../kit/hooks";
import { t } from "../../kit/i18n";
import { Spinner } from "../../kit/Lazy";
import { HeldPass } from "../../kit/pass";
import { Invitation } from "../../kit/Share";
import { Megaphone, Running, Settings, Splitter } from "./Controls";
import { ownWorkshops } from "./connection";
import { LockedOut, SaveKey, useOverview } from "./Key";
import { Pack } from "./Pack";
import { People } from "./People";
import { Tables } from "./Tables";
import { Debrief, Keeping } from "./Takeaway";
import type { Order } from "./types";

function Invite({ code }: { code: string }) {
  return (
    <section class="card stack">
      <h2>{t("workshop.invite")}</h2>
      <Invitation code={code} path={`w/${code}`} />
    </section>
  );
}

export function Dashboard({ code, module }: { code: string; module: GameModule }) {
  const live = useOverview(code);
  const { value: overview, error, token } = live;
  useTitle(overview?.title ?? "");
  if (live.locked || !overview) {
    const problem = error ? <p class="card">{error.message}</p> : <Spinner />;
    return <main>{live.locked ? <LockedOut code={code} /> : problem}</main>;
  }
  const order: Order = (wanted) => live.send("orders", wanted);
  const props = { overview, order, token };
  const { started, ended, people } = overview;
  const own = ownWorkshops.value[code];
  const waiting = people.filter(({ table }) => table === null).length;
  return (
    <main class="workshop-dashboard">
      <header class="stack">
        <div class="row">
          <div class="workshop-heading">
            <h1>{overview.title}</h1>
            <p role="status">
              {error?.message ?? t("workshop.joined", { count: people.length })}{" "}
              {started && !ended && waiting > 0 && <b>{t("workshop.late", { count: waiting })}</b>}
            </p>
          </div>
          <a
            class={ended ? "button gold" : "button"}
            href={`w/${code}/screen`}
            target="_blank"
            rel="noopener"
          >
            <Presentation size={20} /> {t("workshop.project")}
          </a>
        </div>
        {own?.token === token && !own.saved && <SaveKey {...props} />}
      </header>
      <div class="stack workshop-first">
        {!started && <Invite code={code} />}
        {!started && <Splitter {...props} />}
        {started && !ended && <Running live={live} {...props} />}
        {ended && <Debrief {...props} />}
      </div>
      <div class="stack workshop-room">
        {(waiting > 0 || people.length === 0) && (
          <section class="card stack">
            <h2>{t(started ? "workshop.people.late" : "workshop.people.waiting")}</h2>
            {waiting ? <People table={null} {...props} /> : <p class="soft">{t("workshop.people.nobody")}</p>}
          </section>
        )}
        <Tables {...props} />
        <HeldPass.Provider value={{ place: { workshop: code }, token }}>
          <Pack {...props} />
        </HeldPass.Provider>
        {!started && <Settings {...props} module={module} />}
      </div>
      <div class="stack workshop-rest">
        {(!started || ended) && (
          <section class="card stack">
            <h2>{t("workshop.room.title")}</h2>
            <Megaphone {...props} />
          </section>
        )}
        {started && !ended && <Debrief {...props} />}
        {started && <Invite code={code} />}
        <Keeping {...props} />
      </div>
    </main>
  );
}
