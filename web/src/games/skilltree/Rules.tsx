import type { ComponentChildren } from "preact";
import { seatColour } from "../../kit/art";
import { hasSentence } from "../../kit/i18n";
import { Pairs } from "./Dice";
import { HOMELANDS, QUEST_ICONS, USUAL_WIN_LEVEL } from "./generated";
import type { Game } from "./model";
import { FINDS, FORMS, icons, MARKERS, MarkerIcon, Medal, TREES, TreeMedal } from "./pictures";
import { Tries } from "./quests/Lock";
import { Realm } from "./Realm";
import { say, treeWords } from "./words";

const RING = ["quest", "lp3", "cool", "monster", "quest", "mp3", "lp5", "chest"];
const HOMELAND = ["castle", "mp3", "monster", "lp5", "quest", "cool", "mp5", "chest"];
const BOARD = [RING, RING, ...HOMELANDS.map(() => HOMELAND)].flat();
const FIGURES = [16, 6].map((space, n) => ({ space, homeland: HOMELANDS[2 * n], can_win: false }));
const THROW = [
  [6, 3, 2],
  [5, 4],
].map((values, side) => ({
  dice: values.map((value, n) => ({ id: 10 * side + n, sides: n === 2 ? 4 : 6, value, frozen: false })),
}));

interface SectionProps {
  name: string;
  paragraphs: number;
  /** The level that wins. */
  level: number;
  edition: number;
  children?: ComponentChildren;
}

function Section({ name, paragraphs, level, edition, children }: SectionProps) {
  const own = `rules.${name}.edition_${edition}`;
  return (
    <>
      <h2>{say(`rules.${name}.title`)}</h2>
      {Array.from({ length: paragraphs }, (_, n) => (
        <p key={n}>{say(`rules.${name}.${n + 1}`, { level })}</p>
      ))}
      {hasSentence(`skilltree.${own}`) && <p>{say(own)}</p>}
      {children}
    </>
  );
}

function Legend({ lines }: { lines: [picture: ComponentChildren, name: string, text?: string][] }) {
  return (
    <ul class="plain-list st-legend">
      {lines.map(([picture, name, text], n) => (
        <li key={n}>
          {picture}
          <span>
            <b>{name}</b> {text}
          </span>
        </li>
      ))}
    </ul>
  );
}

const medal = (icon: string, colour: string) => <Medal d={icons[icon]} colour={colour} />;

export function Rules({ table }: { table?: Game }) {
  const inForce = { level: table?.view.win_level ?? USUAL_WIN_LEVEL, edition: table?.view.edition ?? 2 };
  const holder = table?.view ?? { own_trees: [] };
  return (
    <div class="prose st-rules">
      <Section {...inForce} name="goal" paragraphs={1} />
      <Section {...inForce} name="lap" paragraphs={2}>
        <figure>
          <Realm board={BOARD} heroes={FIGURES} rolled={5} />
        </figure>
        <Legend
          lines={Object.keys(MARKERS).map((name) => [
            <MarkerIcon key={name} marker={name} />,
            say(`marker.${name}`),
          ])}
        />
      </Section>
      <Section {...inForce} name="levels" paragraphs={2} />
      <Section {...inForce} name="trees" paragraphs={2}>
        <Legend
          lines={Object.entries(FORMS).map(([form, icon]) => [
            medal(icon, "#41365c"),
            "",
            say(`form.${form}.help`),
          ])}
        />
        <Legend
          lines={[...holder.own_trees.map(({ id }) => id), ...Object.keys(TREES)].map((tree) => [
            <TreeMedal key={tree} holder={holder} tree={tree} />,
            `${treeWords(holder, tree)}.`,
            treeWords(holder, tree, "about"),
          ])}
        />
      </Section>
      <Section {...inForce} name="fights" paragraphs={3}>
        <figure class="st-example">
          <Pairs
            sides={THROW}
            leads={[1, -1]}
            colours={[seatColour(0), "#2c2629"]}
            label={say("rules.fights.example")}
          />
        </figure>
        <p class="soft">{say("rules.fights.example")}</p>
      </Section>
      <Section {...inForce} name="quests" paragraphs={1}>
        <Legend
          lines={Object.entries(QUEST_ICONS).map(([kind, icon]) => [
            medal(icon, MARKERS.quest[1]),
            `${say(`quest.${kind}`)}.`,
            say(`rules.quests.${kind}`),
          ])}
        />
        <Tries faces={[6, 6, 4]} tries={[{ dice: [1, 5, 2], hearts: 1, stars: 1, clocks: 1 }]} most={1} />
        <p class="soft">{say("rules.quests.example")}</p>
      </Section>
      <Section {...inForce} name="chests" paragraphs={1}>
        <Legend
          lines={FINDS.map((icon, n) => [
            medal(icon, "#9a6a00"),
            `${say(`chest.${n + 1}.name`)}.`,
            say(`chest.${n + 1}.effect`),
          ])}
        />
      </Section>
      <Section {...inForce} name="encounters" paragraphs={2} />
      <Section {...inForce} name="duels" paragraphs={3} />
      <Section {...inForce} name="teams" paragraphs={1} />
      <Section {...inForce} name="keys" paragraphs={1} />
      <p class="soft">{say("rules.credit")}</p>
    </div>
  );
}
