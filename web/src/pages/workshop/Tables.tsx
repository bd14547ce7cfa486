/** The dashboard's tables: who sits where, and how far each has come. */
import { Play } from "lucide-preact";
import { inLanguage, t } from "../../kit/i18n";
import { People } from "./People";
import { Standing, State } from "./Standing";
import type { Steering, TableCard } from "./types";

function Table({ table, ...props }: Steering & { table: TableCard }) {
  const { overview, order } = props;
  const { number, progress } = table;
  const here = overview.people.filter((person) => person.table === number);
  const away = overview.ended ? 0 : here.filter(({ online }) => !online).length;
  const count = t("workshop.debrief.people", { count: here.length });
  return (
    <section class="card stack workshop-table">
      <div class="row">
        <h2 class="grow">{t("workshop.table", { table: number })}</h2>
        {overview.started ? (
          <State table={table} ended={overview.ended} />
        ) : (
          <span class="workshop-state">{count}</span>
        )}
      </div>
      {table.damaged && <p>{t("workshop.damaged")}</p>}
      {progress && <Standing progress={progress} notes={table.notes} />}
      {progress?.topic && <p class="workshop-topic">{inLanguage(progress.topic)}</p>}
      {table.may_begin && !overview.ended && (
        <button
          type="button"
          class={progress?.result ? "button" : "button primary"}
          onClick={() => order({ type: "start", table: number })}
        >
          <Play size={18} /> {t("workshop.begin")}
        </button>
      )}
      {overview.started ? (
        <details>
          <summary>{away ? `${count} · ${t("workshop.away", { count: away })}` : count}</summary>
          <People table={number} {...props} />
        </details>
      ) : (
        <>
          <People table={number} {...props} />
          {here.length > 0 && here.length < 4 && <p class="soft">{t("workshop.bots_fill")}</p>}
        </>
      )}
    </section>
  );
}

export function Tables(props: Steering) {
  return (
    <div class="workshop-tables">
      {props.overview.tables.map((table) => (
        <Table key={table.number} table={table} {...props} />
      ))}
    </div>
  );
}
