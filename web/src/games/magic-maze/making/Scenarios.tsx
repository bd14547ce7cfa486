/** The scenarios of the set: their words, their rules and their tiles. */
import { Plus, Trash2 } from "lucide-preact";
import { useRef } from "preact/hooks";
import { Caption } from "../../../kit/controls";
import { inLanguage, t } from "../../../kit/i18n";
import { spendTap } from "../../../kit/taps";
import { type Fault, MOST, type OwnScenario, type TileSet } from "../generated";
import { Switches } from "../Switches";
import { inWords } from "./drafts";
import { cellsWith } from "./sketch";

export const titleOf = ({ name }: OwnScenario, index: number) =>
  t("magic.campaign.title", { number: index + 1, name: (name && inLanguage(name)) || t("mall.unnamed") });

interface ChoiceProps {
  scenarios: OwnScenario[];
  chosen: number;
  choose(index: number): void;
}

export function ScenarioMenu({ scenarios, chosen, choose }: ChoiceProps) {
  if (scenarios.length < 2) return null;
  return (
    <select
      class="field"
      aria-label={t("magic.option.scenario.label")}
      value={chosen}
      onChange={(event) => choose(event.currentTarget.selectedIndex)}
    >
      {scenarios.map((scenario, index) => (
        <option key={index} value={index}>
          {titleOf(scenario, index)}
        </option>
      ))}
    </select>
  );
}

interface NumbersProps {
  label: string;
  offered: number[];
  taken: number[];
  change(taken: number[]): void;
}

function Numbers({ label, offered, taken, change }: NumbersProps) {
  const toggled = (number: number) => offered.filter((each) => taken.includes(each) !== (each === number));
  return (
    <div role="group" aria-label={label}>
      <Caption label={label} />
      <div class="mm-scenarios">
        {offered.map((number) => (
          <button
            key={number}
            type="button"
            aria-pressed={taken.includes(number)}
            onClick={() => change(toggled(number))}
          >
            {number}
          </button>
        ))}
      </div>
    </div>
  );
}

interface Props extends Omit<ChoiceProps, "scenarios"> {
  draft: TileSet;
  /** Of the chosen one. */
  fault?: Fault;
  change(draft: TileSet, gesture?: unknown): void;
}

export function Scenarios({ draft, chosen, choose, fault, change }: Props) {
  const card = useRef<HTMLElement>(null);
  const { tiles, scenarios } = draft;
  const own = scenarios[chosen];
  const set = (fields: Partial<OwnScenario>, gesture?: string) =>
    change({ tiles, scenarios: scenarios.with(chosen, { ...own, ...fields }) }, gesture);
  const wording = (field: "name" | "lesson") => (
    <label class="stack mall-wording">
      <Caption label={t(`mall.${field}`)} />
      <input
        class="field"
        dir="auto"
        autocomplete="off"
        maxLength={MOST[field]}
        placeholder={t(field === "name" ? "mall.unnamed" : "mall.no_lesson")}
        value={own[field] ? inLanguage(own[field]) : ""}
        onInput={({ currentTarget: { value } }) =>
          set({ [field]: value ? { en: value, fr: value } : null }, `${field} ${chosen}`)
        }
      />
    </label>
  );
  const numbers = tiles.map((_, index) => index + 1);
  const hasTimer = (number: number) => cellsWith(tiles[number - 1], "timer").length > 0;
  const listChanged = (next: OwnScenario[], index: number) => {
    spendTap();
    change({ tiles, scenarios: next });
    choose(index);
    // Only its top says which scenario this is.
    if ((card.current?.getBoundingClientRect().top ?? 0) < 0) card.current?.scrollIntoView();
  };
  return (
    <section class="card stack" ref={card}>
      <h2>{t("magic.option.scenario.label")}</h2>
      <ScenarioMenu {...{ scenarios, chosen, choose }} />
      {wording("name")}
      {wording("lesson")}
      <Switches rules={own.rules} onChange={(rules) => set({ rules })} />
      <details class="mm-switches">
        <summary>{t("mall.which_tiles")}</summary>
        <Numbers
          label={t("mall.in_play")}
          offered={numbers.slice(1)}
          taken={own.tiles ?? numbers}
          change={(taken) => set({ tiles: taken.length === tiles.length - 1 ? null : [1, ...taken] })}
        />
        <Numbers
          label={t("mall.crossed")}
          offered={numbers.filter((number) => hasTimer(number) || own.crossed.includes(number))}
          taken={own.crossed}
          change={(crossed) => set({ crossed })}
        />
      </details>
      <div class="ways-in">
        <button
          type="button"
          class="button"
          disabled={scenarios.length >= MOST.scenarios}
          onClick={() => listChanged([...scenarios, { ...own, name: null, lesson: null }], scenarios.length)}
        >
          <Plus size={20} /> {t("mall.add_scenario")}
        </button>
        {scenarios.length > 1 && (
          <button type="button" class="button" onClick={() => listChanged(scenarios.toSpliced(chosen, 1), 0)}>
            <Trash2 size={20} /> {t("mall.remove_scenario")}
          </button>
        )}
      </div>
      {fault && <p class="mall-fault mall-scenario-fault refusal">{inWords(fault)}</p>}
    </section>
  );
}
