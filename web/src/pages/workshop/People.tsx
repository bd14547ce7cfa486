/** People on the dashboard: seating, moving and removing them, and giving a seat back to a new device. */
import { WifiOff } from "lucide-preact";
import { t } from "../../kit/i18n";
import type { Overview, Person, Steering } from "./types";

type Props = Steering & { person: Person };

/** Of the tables that are playing and have a seat, the one that has the most of its game still to come. */
function bestTable({ tables }: Overview): number | undefined {
  const open = tables.filter(({ free, damaged, progress }) => free && !damaged && !progress?.result);
  return open.sort((one, other) => (one.progress?.tiles ?? 0) - (other.progress?.tiles ?? 0))[0]?.number;
}

/** What a latecomer most likely needs, in one tap. */
function Suggestion({ person, overview, order }: Props) {
  const before = person.namesakes.filter(({ table }) => table);
  const table = bestTable(overview);
  return (
    <div class="row workshop-pair">
      {before.map((other) => (
        <button
          key={other.id}
          type="button"
          class="button primary"
          onClick={() => order({ type: "rejoin", person: person.id, was: other.id })}
        >
          {t("workshop.people.give_back", other)}
        </button>
      ))}
      {!overview.ended && (
        <button
          type="button"
          class={before.length ? "button" : "button primary"}
          onClick={() =>
            order({ type: "move", person: person.id, table: table ?? overview.tables.length + 1 })
          }
        >
          {table ? t("workshop.people.seat_at", { table }) : t("workshop.people.open_table")}
        </button>
      )}
    </div>
  );
}

function PersonMenu({ person, overview, order }: Props) {
  const seated = overview.started && person.table !== null;
  const fixed = seated || overview.ended;
  const open = fixed ? [] : overview.tables.filter(({ number, free }) => free && number !== person.table);
  const late = overview.started && !seated;
  const missing = late ? overview.people.filter(({ table, online }) => table && !online) : [];
  const selves = overview.started ? missing : person.namesakes;
  function change({ currentTarget: menu }: { currentTarget: HTMLSelectElement }) {
    const choice = menu.value;
    const was = selves.find(({ id }) => choice === `was ${id}`);
    menu.value = "";
    if (was) {
      if (confirm(t("workshop.people.same_sure", { name: person.name, was: was.name })))
        order({ type: "rejoin", person: person.id, was: was.id });
    } else if (choice !== "remove") order({ type: "move", person: person.id, table: Number(choice) });
    else if (confirm(t("workshop.people.remove_sure", { name: person.name })))
      order({ type: "remove", person: person.id });
  }
  return (
    <select
      class="field"
      value=""
      aria-label={t("workshop.people.move_who", { name: person.name })}
      onChange={change}
    >
      <option value="" hidden>
        {t(
          overview.started
            ? "workshop.people.more"
            : person.table
              ? "workshop.people.move"
              : "workshop.people.seat",
        )}
      </option>
      {open.map(({ number }) => (
        <option key={number} value={number}>
          {t("workshop.table", { table: number })}
        </option>
      ))}
      {!fixed && <option value={overview.tables.length + 1}>{t("workshop.people.new_table")}</option>}
      <option value="remove">{t("workshop.people.remove")}</option>
      {selves.length > 0 && (
        <optgroup label={t("workshop.people.same_as")}>
          {selves.map(({ id, name }) => (
            <option key={id} value={`was ${id}`}>
              {name}
            </option>
          ))}
        </optgroup>
      )}
    </select>
  );
}

function PersonRow(props: Props) {
  const { person, overview } = props;
  const away = overview.started && !overview.ended && person.table && !person.online;
  return (
    <li class="workshop-person">
      <p class="grow">
        <bdi>
          <b>{person.name}</b>
        </bdi>{" "}
        {away && <WifiOff size={15} aria-label={t("workshop.people.away")} />}{" "}
        <span class="soft">{person.field}</span>
      </p>
      <PersonMenu {...props} />
      {overview.started && !person.table && <Suggestion {...props} />}
    </li>
  );
}

export function People({ table, ...props }: Steering & { table: number | null }) {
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
