/** The four cards, their sum and the verdict; and after a failure, the last chance to help. */
import { Check, Hourglass, X } from "lucide-preact";
import { inLanguage, t } from "../../../kit/i18n";
import { PlayingCard } from "../art/PlayingCard";
import { type Escape, type OutcomeView, offered, totalOf } from "../types";
import { cardName } from "../words";
import { Step } from "./Step";

export function Reveal({ table, outcome }: { table: Escape; outcome: OutcomeView }) {
  const { played, met, penalty } = outcome;
  const verdict = met
    ? "met"
    : table.view.phase === "rescue"
      ? "pending"
      : played.length
        ? "failed"
        : "timed_out";
  const { min_total, max_total, total_is } = outcome.challenge;
  const isAboutTotal = [min_total, max_total, total_is].some((condition) => condition !== null);
  const values = played.map(({ value }) => value);
  const Mark = met ? Check : played.length ? X : Hourglass;
  return (
    <div class="esc-reveal" key={outcome.round}>
      <p class="esc-asked">{inLanguage(outcome.challenge.rule)}</p>
      {played.length > 0 && (
        <>
          <div class="esc-slots">
            {played.map(({ card, seat }, place) => (
              <figure key={place} style={{ "--place": place }}>
                <PlayingCard card={card} />
                <figcaption>{table.name(seat)}</figcaption>
              </figure>
            ))}
          </div>
          <p class="esc-sum">
            {values.join(isAboutTotal ? " + " : " · ")}
            {isAboutTotal && (
              <>
                {" "}
                = <b>{totalOf(outcome)}</b>
              </>
            )}
          </p>
        </>
      )}
      <p class={met ? "esc-verdict met" : "esc-verdict"}>
        <Mark size="1.2em" strokeWidth={3} /> {t(`escape.verdict.${verdict}`, { count: penalty })}
      </p>
    </div>
  );
}

export function Rescue({ table, outcome }: { table: Escape; outcome: OutcomeView }) {
  const [nudge] = offered(table, "nudge");
  // Every nudge on offer meets the challenge, so one button is choice enough.
  const nudged = nudge && outcome.played[nudge.index ?? 0];
  return (
    <>
      {nudged && (
        <button type="button" class="button gold" onClick={() => table.act(nudge)}>
          {t("escape.do.nudge", { card: cardName(nudged.card), value: nudged.value + (nudge.by ?? 0) })}
        </button>
      )}
      <Step table={table} type="soften" label="escape.do.soften" />
      <Step table={table} type="pass" label="escape.do.pass" plain />
    </>
  );
}
