/** Taking clocks off abilities: one for each tap, or all at once as the rules suggest. */
import { useRef } from "preact/hooks";
import { inLanguage, listOf } from "../../kit/i18n";
import { abilityOf, offered, type Shown, type Tree } from "./model";
import { Controls, Do, Gives, Scroller } from "./parts";
import { Amount } from "./pictures";
import { Stage } from "./Stage";
import { AbilityCard } from "./TreeView";
import { say } from "./words";

export function Cooling({ game }: { game: Shown }) {
  const { view } = game;
  const clocks = view.prompt.clocks ?? [];
  const suggested = new Set(clocks.map(([seat, slot]) => inLanguage(abilityOf(view, seat, slot).name)));
  // An ability that is ready again keeps its row, so that the others stay under the finger.
  const offers = offered(game, "cool");
  const rows = useRef(new Map<string, (typeof offers)[number]>()).current;
  for (const action of offers) rows.set(`${action.seat} ${action.ability}`, action);
  const foot = (
    <Do game={game} action="pass" look="primary grow st-suggestion">
      <Gives what={listOf([...suggested])}>{say("cool.suggested")}</Gives>
    </Do>
  );
  return (
    <Stage game={game} controls={<Controls foot={foot} />}>
      <section class="st-scene st-cooling" aria-label={say("do.cool")}>
        <h2 aria-live="polite">{say("cool.left", { count: clocks.length })}</h2>
        <Scroller>
          {[...rows].map(([key, action]) => {
            const { seat, ability: slot } = action;
            const cooling = offers.includes(action);
            return (
              <button
                key={key}
                type="button"
                class="button st-offer"
                data-act={cooling ? "cool" : undefined}
                disabled={!cooling}
                onClick={() => game.act(action)}
              >
                <AbilityCard tree={view.trees[seat] as Tree} slot={slot} />
                <b class="st-badge">
                  <Amount of="cd" value={view.skills[seat].cooldowns[slot]} label={say("cooling")} />
                </b>
              </button>
            );
          })}
        </Scroller>
      </section>
    </Stage>
  );
}
