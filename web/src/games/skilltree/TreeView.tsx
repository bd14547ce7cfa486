/** A skill tree, and one ability as a card. */
import { useState } from "preact/hooks";
import { inLanguage } from "../../kit/i18n";
import { SLOTS } from "./generated";
import type { Ability, Skills, Tree } from "./model";
import { Leaflet } from "./parts";
import { Amount, FORMS, lookOf, Medal, Picture, pathOf } from "./pictures";
import { rulesText, say } from "./words";

type Shape = Omit<Tree, "class">;

const colourOf = (tree: Shape, slot: number) => lookOf(tree, tree[SLOTS[slot].role])[1];

function Cost({ ability }: { ability: Ability }) {
  return (
    <span class="st-cost">
      <Amount of="mp" value={ability.mp} label={say("mp")} />
      {ability.lp > 0 && <Amount of="lp" value={ability.lp} label={say("lp")} />}
      {ability.cd > 0 && <Amount of="cd" value={ability.cd} label={say("cd")} />}
    </span>
  );
}

interface AbilityProps {
  tree: Shape;
  slot: number;
  /** Also says how its form works, and what it needs. */
  explained?: boolean;
  /** It costs nothing this time. */
  free?: boolean;
}

export const AbilityMedal = ({ tree, slot }: AbilityProps) => (
  <Medal d={pathOf(tree.abilities[slot].picture)} colour={colourOf(tree, slot)} />
);

export const AbilityCard = ({ tree, slot, ...how }: AbilityProps) => (
  <AbilityLeaflet ability={tree.abilities[slot]} colour={colourOf(tree, slot)} {...how} />
);

type LeafletProps = Omit<AbilityProps, "tree" | "slot"> & { ability: Ability; colour: string };

export function AbilityLeaflet({ ability, colour, explained, free }: LeafletProps) {
  const { kind, mp, needs } = ability;
  const form =
    kind === "aura" && !free && !explained
      ? say("aura_cost", { count: mp })
      : say(`form.${kind}.${explained ? "help" : "name"}`);
  return (
    <Leaflet
      picture={<Medal d={pathOf(ability.picture)} colour={colour} />}
      title={inLanguage(ability.name)}
      cost={free ? <b class="st-free">{say("free")}</b> : <Cost ability={ability} />}
    >
      {kind !== "spell" && <em>{form} </em>}
      {rulesText(ability)}
      {explained && needs > 0 && <em> {say("needs", { count: needs })}</em>}
    </Leaflet>
  );
}

export const FEW_ABILITIES = 3;

interface ChoiceProps {
  tree: Shape;
  slots: number[];
  chosen: number;
  choose(slot: number): void;
}

/** Abilities to choose one from: a few with all their text, or up to twenty by name. */
export function AbilityChoice({ tree, slots, chosen, choose }: ChoiceProps) {
  const few = slots.length <= FEW_ABILITIES;
  return (
    <div class={few ? "st-branches" : "st-grove st-twenty"}>
      {slots.map((slot) => (
        <button
          key={slot}
          type="button"
          aria-pressed={slot === chosen}
          data-slot={slot}
          onClick={() => choose(slot)}
        >
          {few ? <AbilityCard tree={tree} slot={slot} /> : <AbilityMedal tree={tree} slot={slot} />}
          {!few && inLanguage(tree.abilities[slot].name)}
        </button>
      ))}
    </div>
  );
}

interface Props {
  tree: Shape;
  /** Without these, every ability is shown alike. */
  skills?: Skills;
}

export function TreeView({ tree, skills }: Props) {
  const [chosen, choose] = useState<number | null>(null);
  const inView = chosen ?? skills?.learnt.at(-1) ?? 0;
  return (
    <div class="st-tree-view">
      <div class="st-tree">
        {tree.abilities.map((ability, slot) => {
          const learnt = skills?.learnt.includes(slot) ?? true;
          const cooling = skills?.cooldowns[slot] ?? 0;
          const { row, column } = SLOTS[slot];
          const state = learnt ? "learnt" : "locked";
          return (
            <button
              key={slot}
              type="button"
              class={`st-node ${state} ${row > 1 ? "linked" : ""}`}
              style={{ gridArea: `${8 - row} / ${column}`, "--tree": colourOf(tree, slot) }}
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
          <Picture name={lookOf(tree, tree.primary)[0]} />
          <Picture name={lookOf(tree, tree.secondary)[0]} />
        </span>
      </div>
      <div class="st-detail" aria-live="polite">
        <AbilityCard tree={tree} slot={inView} explained />
      </div>
    </div>
  );
}
