/** A participant's page once the workshop has ended: their table's games, its notes, and their consent. */
import { t } from "../../kit/i18n";
import { discussionsOf, general, type Topic } from "./drafts";
import { Notices } from "./Message";
import { Consent, NotesOn, type PlaceProps, Readers } from "./Notebook";
import { Standing } from "./Standing";

function Games({ place }: Pick<PlaceProps, "place">) {
  return place.games.map(({ progress }, index) => {
    const result = progress ? (progress.result ?? "unfinished") : "damaged";
    const name = place.games.length > 1 ? "workshop.closing.game" : "workshop.table";
    return (
      <section key={index} class="stack workshop-table">
        <div class="row">
          <h2 class="grow">{t(name, { game: index + 1, table: place.table })}</h2>
          <span class={`workshop-state ${result}`}>{t(`workshop.debrief.result.${result}`)}</span>
        </div>
        {progress && <Standing progress={progress} />}
        {progress?.result && place.seat !== null && (
          <p>
            <a href={`t/${place.table_code}/replay?game=${index + 1}`}>{t("ending.replay")}</a>
          </p>
        )}
      </section>
    );
  });
}

function TopicCard({ topic, ...props }: PlaceProps & { topic: Topic }) {
  return (
    <section class="card stack" aria-label={topic.title}>
      <h2>{topic.title}</h2>
      {topic.question && <p class="soft">{topic.question}</p>}
      <NotesOn {...props} topic={topic} />
    </section>
  );
}

export function Closing(props: PlaceProps) {
  const { live, place } = props;
  const topics = place.table ? [...discussionsOf(place), general()] : [];
  return (
    <>
      <Notices live={live} />
      <section class="card stack">
        <h1>{t("workshop.closing.title")}</h1>
        <p>{t(`workshop.closing.${place.table ? "thanks" : "no_table"}`, { name: place.name })}</p>
        {live.error && <p role="alert">{live.error.message}</p>}
        <Games place={place} />
        {place.table && <Consent {...props} />}
        {place.table && <Readers place={place} />}
      </section>
      {topics.map((topic) => (
        <TopicCard key={`${topic.game} ${topic.discussion}`} topic={topic} {...props} />
      ))}
    </>
  );
}
