/** Picking trees, laying markers and learning abilities. */
import { Check } from "lucide-preact";
import { useState } from "preact/hooks";
import { inLanguage } from "../../kit/i18n";
import { rowOf } from "./layout";
import { type Ability, type Game, offers, type Tree } from "./model";
import { Do, Scene } from "./parts";
import { icons, MARKERS, MarkerIcon, Medal, TREES } from "./pictures";
import type { Spot } from "./Realm";
import { TreeView } from "./TreeView";
import { className, say, spaceName } from "./words";

const ROLES = ["primary", "secondary"] as const;

export function Picker({ game, catalogue }: { game: Game; catalogue: Record<string, Ability[]> }) {
  const picks = offers(game, "pick");
  const names = Object.keys(catalogue);
  const [pair, setPair] = useState(() => {
    const seat = game.seat ?? 0;
    return { primary: names[(2 * seat) % names.length], secondary: names[(2 * seat + 1) % names.length] };
  });
  const [role, setRole] = useState<(typeof ROLES)[number]>("primary");
  const pick = picks.find(
    ({ primary, secondary }) => primary === pair.primary && secondary === pair.secondary,
  );
  const abilities = catalogue[pair.primary].map((own, slot) =>
    rowOf(slot) % 2 ? own : catalogue[pair.secondary][slot],
  );
  const title = className(game.view.prompt.classes?.[pair.primary][pair.secondary] ?? "");
  const foot = (
    <button
      type="button"
      class="button primary large"
      data-act="pick"
      disabled={!pick}
      onClick={() => pick && game.act(pick)}
    >
      {pick ? say("pick.confirm", { class: title }) : say("pick.taken")}
    </button>
  );
  return (
    <Scene name="picker" label={say("do.pick")} foot={foot}>
      <div class="stack">
        <h2 class="st-class" aria-live="polite">
          <small>{say("pick.class")}</small>
          <span key={title}>{title}</span>
        </h2>
        <div class="segments" role="group" aria-label={say("pick.role")}>
          {ROLES.map((one) => (
            <button key={one} type="button" aria-pressed={one === role} onClick={() => setRole(one)}>
              <small>{say(`pick.${one}`)}</small> {say(`tree.${pair[one]}.name`)}
            </button>
          ))}
        </div>
        <div class="st-grove" role="group" aria-label={say(`pick.${role}`)}>
          {names.map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={pair[role] === name}
              disabled={!picks.some((free) => free[role] === name)}
              onClick={() => setPair({ ...pair, [role]: name })}
            >
              <Medal d={icons[TREES[name][0]]} colour={TREES[name][1]} />
              {say(`tree.${name}.name`)}
            </button>
          ))}
        </div>
        <p>
          <b>{say(`tree.${pair[role]}.name`)}.</b> {say(`tree.${pair[role]}.about`)}
        </p>
      </div>
      <TreeView tree={{ ...pair, abilities }} />
    </Scene>
  );
}

export function Learning({ game }: { game: Game }) {
  const seat = game.seat as number;
  const tree = game.view.trees[seat] as Tree;
  const skills = game.view.skills[seat];
  const choices = offers(game, "learn");
  return (
    <Scene name="learning" label={say("do.learn")}>
      <h2>
        {className(tree.class)}{" "}
        <small class="soft">{say("level", { level: skills.learnt.length + 1 })}</small>
      </h2>
      <TreeView
        key={skills.learnt.join()}
        tree={tree}
        skills={skills}
        lit={choices.map((choice) => choice.ability as number)}
        action={(slot) => (
          <Do game={game} action={choices.find((choice) => choice.ability === slot)} look="primary">
            {say("learn", { ability: inLanguage(tree.abilities[slot].name) })}
          </Do>
        )}
      />
    </Scene>
  );
}

/** A layout that is being drafted on the board, or null if this seat is not laying markers. */
export function useLayout(game: Game) {
  const { spaces, supply } = game.view.prompt;
  const layouts = offers(game, "lay");
  const [draft, setDraft] = useState({ job: "", markers: [] as string[], place: 0 });
  if (!spaces || !supply || !layouts.length) return null;
  const job = spaces.join();
  const { markers, place } =
    draft.job === job ? draft : { markers: layouts[0].markers as string[], place: 0 };
  const change = (changes: Partial<typeof draft>) => setDraft({ job, markers, place, ...changes });
  const board = game.view.board.map((printed, space) => markers[spaces.indexOf(space)] ?? printed);
  const spots: Spot[] = spaces.map((space, n) => ({
    space,
    label: spaceName({ ...game.view, board }, space),
    chosen: n === place,
    pick: () => change({ place: n }),
  }));

  /** With none of that marker left, it changes places with one that is laid. */
  function put(marker: string) {
    const next = [...markers];
    if (next.filter((laid) => laid === marker).length >= (supply?.[marker] ?? 0) && next[place] !== marker)
      next[next.lastIndexOf(marker)] = next[place];
    next[place] = marker;
    change({ markers: next, place: (place + 1) % next.length });
  }

  const controls = (
    <>
      <div class="segments" role="group" aria-label={say("lay.ready_made")}>
        {layouts.map((layout, n) => (
          <button
            key={n}
            type="button"
            aria-pressed={`${layout.markers}` === `${markers}`}
            onClick={() => change({ markers: layout.markers })}
          >
            {say(`lay.layout.${n}`)}
          </button>
        ))}
      </div>
      <div class="st-palette" role="group" aria-label={say("lay.own")}>
        {Object.keys(MARKERS)
          .filter((marker) => marker in supply)
          .map((marker) => (
            <button key={marker} type="button" title={say(`marker.${marker}`)} onClick={() => put(marker)}>
              <MarkerIcon marker={marker} />
              <span class="sr-only">{say(`marker.${marker}`)}</span>
              <small>×{supply[marker] - markers.filter((laid) => laid === marker).length}</small>
            </button>
          ))}
      </div>
      <Do game={game} action={{ type: "lay", markers }} look="primary large">
        <Check /> {say("lay.confirm")}
      </Do>
    </>
  );
  return { board, spots, controls };
}
