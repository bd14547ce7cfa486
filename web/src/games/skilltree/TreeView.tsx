/** A skill tree, and one ability as a card. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { inLanguage } from "../../kit/i18n";
import { columnOf, rowOf } from "./layout";
import type { Ability, Skills, Tree } from "./model";
import { Amount, FORMS, Medal, Picture, pathOf, TREES } from "./pictures";
import { rulesText, say } from "./words";

type Shape = Omit<Tree, "class">;

export const colourOf = (tree: Shape, slot: number) =>
  TREES[rowOf(slot) % 2 ? tree.primary : tree.secondary][1];

export function Cost({ ability }: { ability: Ability }) {
  return (
    <span class="st-cost">
      <Amount of="mp" value={ability.mp} label={say("mp")} />
      {ability.lp > 0 && <Amount of="lp" value={ability.lp} label={say("lp")} />}
      {ability.cd > 0 && <Amount of="cd" value={ability.cd} label={say("cd")} />}
    </span>
  );
}

export function AbilityCard({ tree, slot, explained }: { tree: Shape; slot: number; explained?: boolean }) {
  const ability = tree.abilities[slot];
  return (
    <span class="st-ability">
      <Medal d={pathOf(ability.picture)} colour={colourOf(tree, slot)} />
      <span>
        <span class="st-ability-head">
          <b>{inLanguage(ability.name)}</b> <Cost ability={ability} />
        </span>
        <small>
          {ability.kind !== "spell" && <em>{say(`form.${ability.kind}.${explained ? "help" : "name"}`)} </em>}
          {rulesText(ability)}
          {explained && ability.needs > 0 && <em> {say("needs", { count: ability.needs })}</em>}
        </small>
      </span>
    </span>
  );
}

interface Props {
  tree: Shape;
  /** Without these, every ability is shown alike. */
  skills?: Skills;
  /** The slots that can be chosen now. */
  lit?: number[];
  /** The button for the ability in view. */
  action?(slot: number): ComponentChildren;
}

export function TreeView({ tree, skills, lit = [], action }: Props) {
  const [chosen, choose] = useState<number | null>(null);
  const inView = chosen ?? (skills ? lit[0] : undefined) ?? skills?.learnt.at(-1) ?? 0;
  return (
    <div class="st-tree-view">
      <div class="st-tree">
        {tree.abilities.map((ability, slot) => {
          const learnt = skills?.learnt.includes(slot) ?? true;
          const cooling = skills?.cooldowns[slot] ?? 0;
          const state = skills && lit.includes(slot) ? "open" : learnt ? "learnt" : "locked";
          return (
            <button
              key={slot}
              type="button"
              class={`st-node ${state} ${slot > 2 ? "linked" : ""}`}
              style={{ gridArea: `${8 - rowOf(slot)} / ${columnOf(slot)}`, "--tree": colourOf(tree, slot) }}
              aria-pressed={slot === inView}
              data-slot={slot}
              onClick={() => choose(slot)}
            >
              <Picture name={ability.picture} />
              <span>
                <span class="st-node-name">{inLanguage(ability.name)}</span>
                <span class="st-node-facts">
                  <Cost ability={ability} />
                  {ability.kind !== "spell" && <Picture name={FORMS[ability.kind]} size="1.1em" />}
                  {!learnt && ability.needs > 0 && <span>✱{ability.needs}</span>}
                </span>
              </span>
              {skills && <span class="sr-only">{say(`node.${state}`)}</span>}
              {cooling > 0 && (
                <span class="st-badge">
                  <Amount of="cd" value={cooling} label={say("cooling")} />
                </span>
              )}
              {skills?.auras.includes(slot) && <span class="st-badge">{say("active")}</span>}
            </button>
          );
        })}
        <span class="st-crest" aria-hidden="true">
          <Picture name={TREES[tree.primary][0]} />
          <Picture name={TREES[tree.secondary][0]} />
        </span>
      </div>
      <div class="st-detail">
        <div aria-live="polite">
          <AbilityCard tree={tree} slot={inView} explained />
        </div>
        {action?.(inView)}
      </div>
    </div>
  );
}
