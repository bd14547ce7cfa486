/** The dashboard's tables: who sits where, and how far each has come. */
import { WifiOff } from "lucide-preact";
import { inLanguage, t } from "../../kit/i18n";
import type { Order, Overview, Person, Progress, TableCard } from "./types";

interface Props {
  overview: Overview;
  order: Order;
}

function PersonRow({ person, overview, order }: Props & { person: Person }) {
  const fixed = overview.started && person.table !== null;
  const open = fixed ? [] : overview.tables.filter(({ number, free }) => free && number !== person.table);
  function change({ currentTarget: menu }: { currentTarget: HTMLSelectElement }) {
    const choice = menu.value;
    menu.value = "";
    if (choice !== "remove") order({ type: "move", person: person.id, table: Number(choice) });
    else if (confirm(t("workshop.people.remove_sure", { name: person.name })))
      order({ type: "remove", person: person.id });
  }
  return (
    <li class="workshop-person">
      <p class="grow">
        <b>{person.name}</b>{" "}
        {fixed && !person.online && <WifiOff size={15} aria-label={t("workshop.people.away")} />}{" "}
        <span class="soft">{person.field}</span>
      </p>
      <select
        class="field"
        value=""
        aria-label={t("workshop.people.move_who", { name: person.name })}
        onChange={change}
      >
        <option value="" hidden>
          {t(fixed ? "workshop.people.more" : person.table ? "workshop.people.move" : "workshop.people.seat")}
        </option>
        {open.map(({ number }) => (
          <option key={number} value={number}>
            {t("workshop.table", { table: number })}
          </option>
        ))}
        {!fixed && <option value={overview.tables.length + 1}>{t("workshop.people.new_table")}</option>}
        <option value="remove">{t("workshop.people.remove")}</option>
      </select>
    </li>
  );
}

export function People({ table, ...props }: Props & { table: number | null }) {
  return (
    <ul class={table ? "plain-list" : "plain-list workshop-crowd"}>
      {props.overview.people
        .filter((person) => person.table === table)
        .map((person) => (
          <PersonRow key={person.id} person={person} {...props} />
        ))}
    </ul>
  );
}

function Meter({ kind, value, most }: { kind: string; value: number; most: number }) {
  return (
    <label class={`workshop-meter ${kind}`}>
      {t(`workshop.meter.${kind}`)}
      <progress value={value} max={most} />
      <b>
        {Math.min(value, most)}/{most}
      </b>
    </label>
  );
}

function Standing({ progress, notes }: { progress: Progress; notes: number }) {
  const facts = [
    t("workshop.met", { met: progress.met, of: progress.challenges }),
    t("workshop.debrief.discussions", { count: progress.discussions }),
    t("workshop.debrief.notes", { count: notes }),
  ];
  return (
    <>
      <Meter kind="path" value={progress.tiles} most={progress.tiles + progress.tiles_left} />
      <Meter kind="deadline" value={progress.marker} most={progress.fail_at} />
      <p class="soft">{facts.join(" · ")}</p>
      {progress.topic && <p class="workshop-topic">{inLanguage(progress.topic)}</p>}
    </>
  );
}

function doing({ progress, paused }: TableCard): [tone: string, label: string] | null {
  if (!progress) return null;
  if (progress.result) return [progress.result, t(`workshop.debrief.result.${progress.result}`)];
  return paused ? ["paused", t("workshop.paused")] : [progress.phase, t(`escape.phase.${progress.phase}`)];
}

export function Tables(props: Props) {
  return (
    <div class="workshop-tables">
      {props.overview.tables.map((table) => {
        const state = doing(table);
        const here = props.overview.people.filter((person) => person.table === table.number);
        const away = here.filter(({ online }) => !online).length;
        const count = t("workshop.debrief.people", { count: here.length });
        return (
          <section key={table.number} class="card stack workshop-table">
            <div class="row">
              <h2 class="grow">{t("workshop.table", { table: table.number })}</h2>
              <span class={`workshop-state ${state?.[0] ?? ""}`}>{state?.[1] ?? count}</span>
            </div>
            {table.progress ? (
              <>
                <Standing progress={table.progress} notes={table.notes} />
                <details>
                  <summary>{away ? `${count} · ${t("workshop.away", { count: away })}` : count}</summary>
                  <People table={table.number} {...props} />
                </details>
              </>
            ) : (
              <>
                <People table={table.number} {...props} />
                {here.length > 0 && here.length < 4 && <p class="soft">{t("workshop.bots_fill")}</p>}
              </>
            )}
          </section>
        );
      })}
    </div>
  );
}
