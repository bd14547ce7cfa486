/** Controls that several scenes share. */
import type { ComponentChildren } from "preact";
import { type Act, type Game, offer, offers, type Tree } from "./model";
import { AbilityCard } from "./TreeView";
import { say, sideName } from "./words";

interface DoProps {
  game: Game;
  /** An action, or the type of one that is on offer. With none, there is no button. */
  action: Act | string | undefined;
  look?: string;
  children: ComponentChildren;
}

export function Do({ game, action, look = "", children }: DoProps) {
  const act = typeof action === "string" ? offer(game, action) : action;
  if (!act) return null;
  return (
    <button type="button" class={`button ${look}`} data-act={act.type} onClick={() => game.act(act)}>
      {children}
    </button>
  );
}

/** A button for each ability that can be used now. A bystander gets one for each side. */
export function Uses({ game }: { game: Game }) {
  const uses = offers(game, "use");
  if (!uses.length) return null;
  const { fight, trees } = game.view;
  const tree = trees[game.seat as number] as Tree;
  return (
    <div class="st-uses">
      {[...new Set(uses.map((use) => use.ability as number))].map((slot) => {
        const ways = uses.filter((use) => use.ability === slot);
        const card = <AbilityCard tree={tree} slot={slot} />;
        if (!fight || ways[0].side === undefined) {
          return (
            <Do key={slot} game={game} action={ways[0]} look="st-use">
              {card}
            </Do>
          );
        }
        return (
          <div key={slot} class="st-use st-aid">
            {card}
            <div class="row">
              {ways.map((use) => (
                <Do key={use.side} game={game} action={use} look="grow">
                  {say("for_side", { name: sideName(game, fight, use.side as number) })}
                </Do>
              ))}
            </div>
          </div>
        );
      })}
    </div>
  );
}

interface SceneProps {
  name: string;
  label: string;
  /** Stays in view at the bottom. */
  foot?: ComponentChildren;
  children: ComponentChildren;
}

/** A card laid over the board. */
export function Scene({ name, label, foot, children }: SceneProps) {
  return (
    <section class={`st-scene st-scene-${name}`} aria-label={label}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="st-scene-body" tabIndex={0}>
        {children}
      </div>
      {foot && <div class="st-foot">{foot}</div>}
    </section>
  );
}
