/** Picking trees, laying markers and learning abilities. */
import { Check, Network, RefreshCw } from "lucide-preact";
import { useState } from "preact/hooks";
import { inLanguage } from "../../kit/i18n";
import { StandingHero } from "./art/Figure";
import { SLOTS } from "./generated";
import { SheetButton } from "./Heroes";
import { type Ability, likenessOf, offered, ownTree, type Shown, type Tree } from "./model";
import { Controls, Do, Gives, Opener, Scroller } from "./parts";
import { MARKERS, MarkerIcon, TreeMedal } from "./pictures";
import { Realm, type Spot } from "./Realm";
import { Stage } from "./Stage";
import { AbilityCard, AbilityChoice, FEW_ABILITIES, TreeView } from "./TreeView";
import { className, say, spaceName, treeWords } from "./words";

const ROLES = ["primary", "secondary"] as const;

export function Picker({ game, catalogue }: { game: Shown; catalogue: Record<string, Ability[]> }) {
  const { view } = game;
  const picks = offered(game, "pick");
  const names = Object.keys(catalogue);
  const [wanted, want] = useState(() => {
    const seat = game.seat ?? 0;
    return { primary: names[(2 * seat) % names.length], secondary: names[(2 * seat + 1) % names.length] };
  });
  const [role, setRole] = useState<(typeof ROLES)[number]>("primary");
  const pick = picks.find(
    ({ primary, secondary }) => primary === wanted.primary && secondary === wanted.secondary,
  );
  const abilities = SLOTS.map(({ role }, slot) => catalogue[wanted[role]][slot]);
  const tree = { ...wanted, abilities, own_trees: view.own_trees };
  const title = className({ ...tree, class: view.prompt.classes?.[wanted.primary][wanted.secondary] ?? "" });
  const controls = (
    <Controls
      foot={
        <button
          type="button"
          class="button primary grow"
          data-act="pick"
          disabled={!pick}
          onClick={() => pick && game.act(pick)}
        >
          {pick ? say("pick.confirm", { class: title }) : say("pick.taken")}
        </button>
      }
    >
      <div class="segments" role="group" aria-label={say("pick.role")}>
        {ROLES.map((one) => (
          <button key={one} type="button" aria-pressed={one === role} onClick={() => setRole(one)}>
            <Gives what={say(`pick.${one}`)}>{treeWords(view, wanted[one])}</Gives>
          </button>
        ))}
      </div>
      <Scroller look="st-roomy st-owned">
        <p class="soft">{say("pick.first")}</p>
        {[0, 1, 2, 3, 4, 5].map((slot) => (
          <AbilityCard key={slot} tree={tree} slot={slot} />
        ))}
      </Scroller>
    </Controls>
  );
  return (
    <Stage game={game} controls={controls}>
      <section class="st-scene" aria-label={say("do.pick")}>
        <div
          class="st-grove"
          style={{ "--rows": Math.ceil((names.length + 1) / 4) }}
          role="group"
          aria-label={say(`pick.${role}`)}
        >
          {names.map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={wanted[role] === name}
              disabled={!picks.some((free) => free[role] === name)}
              onClick={() => want({ ...wanted, [role]: name })}
            >
              <TreeMedal holder={view} tree={name} />
              <span class={ownTree(view, name) && "st-tree-name"}>{treeWords(view, name)}</span>
            </button>
          ))}
          <Opener
            title={say("pick.see")}
            look="st-see-tree"
            face={
              <>
                <Network style={{ rotate: "180deg" }} /> {say("pick.see")}
              </>
            }
          >
            <TreeView tree={tree} />
          </Opener>
        </div>
        <p class="st-about" aria-live="polite">
          <b>{treeWords(view, wanted[role])}.</b> {treeWords(view, wanted[role], "about")}
        </p>
      </section>
    </Stage>
  );
}

export function Learning({ game }: { game: Shown }) {
  const seat = game.seat as number;
  const tree = game.view.trees[seat] as Tree;
  const { hero, learnt } = game.view.skills[seat];
  const choices = offered(game, "learn");
  const [wanted, want] = useState<number | null>(null);
  const choice = choices.find(({ ability }) => ability === wanted) ?? choices[0];
  const slot = choice.ability;
  const { kind, name } = tree.abilities[slot];
  const few = choices.length <= FEW_ABILITIES;
  const controls = (
    <Controls
      foot={
        <>
          <SheetButton game={game} />
          <Do game={game} action={choice} look="primary grow">
            {say("learn", { ability: inLanguage(name) })}
          </Do>
        </>
      }
    >
      <Scroller look="st-chosen">
        {few ? (
          <p>{say(kind === "spell" ? "costs" : `form.${kind}.help`)}</p>
        ) : (
          <AbilityCard tree={tree} slot={slot} explained />
        )}
      </Scroller>
    </Controls>
  );
  return (
    <Stage game={game} controls={controls}>
      <section class="st-scene" aria-label={say("do.learn")}>
        {few && (
          <header class="st-heading st-growing">
            <StandingHero {...likenessOf(game.view, hero)} />
            <div class="grow">
              <small>{className(tree)}</small>
              <h2>{say("level", { level: learnt.length + 1 })}</h2>
            </div>
          </header>
        )}
        <AbilityChoice
          tree={tree}
          slots={choices.map(({ ability }) => ability)}
          chosen={slot}
          choose={want}
        />
      </section>
    </Stage>
  );
}

interface LayingProps {
  game: Shown;
  spaces: number[];
  supply: Record<string, number>;
}

export function Laying({ game, spaces, supply }: LayingProps) {
  const layouts = offered(game, "lay").map(({ markers }) => markers);
  const [markers, setMarkers] = useState(layouts[0]);
  const [place, setPlace] = useState(0);
  const layout = layouts.findIndex((ready) => `${ready}` === `${markers}`);
  const board = game.view.board.map((printed, space) => markers[spaces.indexOf(space)] ?? printed);
  const left = (marker: string) => supply[marker] - markers.filter((laid) => laid === marker).length;
  const spots: Spot[] = spaces.map((space, n) => ({
    space,
    label: spaceName({ ...game.view, board }, space),
    chosen: n === place,
    pick: () => setPlace(n),
  }));

  /** With none of that marker left, it changes places with one that is laid. */
  function put(marker: string) {
    const next = [...markers];
    if (left(marker) <= 0 && next[place] !== marker) next[next.indexOf(marker)] = next[place];
    next[place] = marker;
    setMarkers(next);
  }

  const foot = (
    <>
      <button
        type="button"
        class="button st-layouts"
        data-repeats
        onClick={() => setMarkers(layouts[(layout + 1) % layouts.length])}
      >
        <RefreshCw size={18} />
        <Gives what={say("lay.another")}>{say(`lay.layout.${layout < 0 ? "own" : layout}`)}</Gives>
      </button>
      <Do game={game} action={{ type: "lay", markers }} look="primary grow">
        <Check size={20} /> {say("lay.confirm")}
      </Do>
    </>
  );
  const controls = (
    <Controls foot={foot}>
      <p class="st-hint" aria-live="polite">
        <b>{say(`marker.${markers[place]}`)}.</b> {say(`lay.about.${markers[place].replace(/\d/, "")}`)}
      </p>
      <div class="st-palette" role="group" aria-label={say("lay.own")}>
        {Object.keys(MARKERS)
          .filter((marker) => supply[marker] > 0)
          .map((marker) => (
            <button
              key={marker}
              type="button"
              title={say(`marker.${marker}`)}
              aria-pressed={marker === markers[place]}
              onClick={() => put(marker)}
            >
              <MarkerIcon marker={marker} />
              <span class="sr-only">{say(`marker.${marker}`)}</span>
              <small class="st-badge">{left(marker)}</small>
            </button>
          ))}
      </div>
    </Controls>
  );
  return (
    <Stage game={game} controls={controls}>
      <Realm board={board} heroes={game.view.heroes} spots={spots} close />
    </Stage>
  );
}
