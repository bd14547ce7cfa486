/** The player's own cards, and all that they can do with them in a challenge. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useKeys } from "../../../kit/hooks";
import { t } from "../../../kit/i18n";
import { play } from "../../../kit/sound";
import { CardChips, PlayingCard } from "../art/PlayingCard";
import { PHRASES } from "../generated";
import { type Escape, offered } from "../types";
import { Abilities } from "./Abilities";
import "../styles/hand.css";

export function Phrases({ table }: { table: Escape }) {
  return (
    <div class="esc-phrases" role="group" aria-label={t("escape.say")}>
      {PHRASES.map((phrase) => (
        <button
          key={phrase}
          type="button"
          aria-pressed={table.view.phrases[table.seat ?? 0] === phrase}
          onClick={() => table.signal({ type: "say", phrase })}
        >
          {t(`escape.phrase.${phrase}`)}
        </button>
      ))}
    </div>
  );
}

/**
 * A card is raised first and then played or discarded, since the last pick shows the cards at once.
 * The children are the buttons for the time between challenges.
 */
export function Hand({ table, children }: { table: Escape; children: ComponentChildren }) {
  const { hand, pile, pick, challenge } = table.view;
  const [raised, raise] = useState<string | null>(null);
  const card = raised && hand.includes(raised) ? raised : pick?.cards[0];
  const active = offered(table, "play").length > 0;
  const action = (type: "play" | "discard") => offered(table, type).find((legal) => legal.card === card);

  function choose(chosen: string) {
    play("tap");
    raise(chosen);
  }
  function commit(type: "play" | "discard") {
    const chosen = action(type);
    if (chosen) table.act(chosen).then(() => raise((now) => (now === chosen.card ? null : now)));
    return !!chosen;
  }
  useKeys(({ key }) => {
    const numbered = active && hand[Number(key) - 1];
    if (numbered) choose(numbered);
    return !!numbered || (key === "p" && commit("play")) || (key === "d" && commit("discard"));
  });

  return (
    <section class="esc-own" aria-label={t("escape.hand")}>
      <div class="esc-hand">
        {hand.map((held, place) => (
          <button
            key={`${held} ${place - hand.indexOf(held)}`}
            type="button"
            disabled={!active}
            aria-pressed={held === raised || (!raised && !!pick?.cards.includes(held))}
            onClick={() => choose(held)}
          >
            <PlayingCard card={held} />
            {pick?.cards.includes(held) && (
              <span class={pick.plays ? "esc-stamp" : "esc-stamp discard"}>
                {t(pick.plays ? "escape.intent.play" : "escape.intent.discard")}
              </span>
            )}
          </button>
        ))}
      </div>
      {challenge && table.mode === "play" ? (
        <div class="esc-buttons">
          <button type="button" class="button gold" disabled={!action("play")} onClick={() => commit("play")}>
            {t("escape.do.play")}
          </button>
          {offered(table, "discard").length > 0 && (
            <button
              type="button"
              class="button"
              disabled={!action("discard")}
              onClick={() => commit("discard")}
            >
              {t("escape.do.discard")}
            </button>
          )}
          <Abilities table={table} />
        </div>
      ) : (
        <div class="esc-buttons">{children}</div>
      )}
      {pile.length > 0 && (
        <p class="esc-pile">
          {t("escape.pile")} <CardChips cards={pile} />
        </p>
      )}
    </section>
  );
}
