/** For the room's big screen: how to join, how the tables stand, and at the end their notes. */
import { useAwakeScreen, useTitle } from "../../kit/hooks";
import { inLanguage, t } from "../../kit/i18n";
import { Spinner } from "../../kit/Lazy";
import { QrCode, shareUrl } from "../../kit/Share";
import { LockedOut, useOverview } from "./Key";
import { NoteWall } from "./NoteWall";
import { Meters, State } from "./Standing";
import { Clock } from "./Time";
import type { Overview } from "./types";
import "./projector.css";

function Invitation({ overview: { code, people } }: { overview: Overview }) {
  const address = shareUrl("").replace(/^https?:\/\/|\/$/g, "");
  return (
    <section class="projector-invitation">
      <QrCode url={shareUrl(`w/${code}`)} />
      <div>
        <h2>{t("workshop.screen.join")}</h2>
        <p>{t("workshop.screen.or", { address })}</p>
        <p class="projector-code">{code}</p>
        <p>{t("workshop.joined", { count: people.length })}</p>
      </div>
    </section>
  );
}

function Tables({ overview }: { overview: Overview }) {
  const count = overview.tables.length;
  const columns = Math.ceil(Math.sqrt(0.7 * count));
  // The text shrinks as the grid grows, so that every table is on the screen.
  const grid = { "--columns": Math.max(2, columns), "--rows": Math.max(2, Math.ceil(count / columns)) };
  return (
    <div class="projector-tables" style={grid}>
      {overview.tables.map((table) => (
        <section key={table.number} class="card">
          <div class="row">
            <h2>{t("workshop.table", { table: table.number })}</h2>
            {overview.started && <State table={table} ended={false} />}
          </div>
          {table.progress && <Meters progress={table.progress} />}
          {table.progress?.topic && <p class="workshop-topic">{inLanguage(table.progress.topic)}</p>}
          {!overview.started && (
            <p class="projector-names">
              {overview.people
                .filter((person) => person.table === table.number)
                .map(({ id, name }) => (
                  <bdi key={id}>{name}</bdi>
                ))}
            </p>
          )}
        </section>
      ))}
    </div>
  );
}

export function Projector({ code }: { code: string }) {
  const live = useOverview(code);
  const { value: overview, error } = live;
  useTitle(overview?.title ?? "");
  useAwakeScreen();
  if (live.locked || !overview) {
    const problem = error ? <p class="card">{error.message}</p> : <Spinner />;
    return (
      <main class="page narrow workshop" data-game="escape">
        {live.locked ? <LockedOut code={code} /> : problem}
      </main>
    );
  }
  const notice = error?.message ?? overview.message;
  return (
    <main class="workshop projector" data-game="escape">
      <header>
        <h1>{overview.title}</h1>
        <Clock live={live} />
        {overview.paused && overview.time_left_ms === null && (
          <p class="workshop-clock">{t("workshop.paused")}</p>
        )}
      </header>
      {notice && (
        <p class="workshop-notice" role="status">
          {notice}
        </p>
      )}
      {overview.ended ? (
        <NoteWall overview={overview} token={live.token} />
      ) : (
        <div class={overview.tables.length ? "projector-room" : "projector-poster"}>
          <Invitation overview={overview} />
          {overview.tables.length > 0 && <Tables overview={overview} />}
        </div>
      )}
    </main>
  );
}
