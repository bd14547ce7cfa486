/** Taking clocks off abilities: one for each tap, or all at once as the rules suggest. */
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
          {offered(game, "cool").map((action) => {
            const { seat, ability: slot } = action;
            return (
              <Do key={`${seat} ${slot}`} game={game} action={action} look="st-offer">
                <AbilityCard tree={view.trees[seat] as Tree} slot={slot} />
                <b class="st-badge">
                  <Amount of="cd" value={view.skills[seat].cooldowns[slot]} label={say("cooling")} />
                </b>
              </Do>
            );
          })}
        </Scroller>
      </section>
    </Stage>
  );
}
