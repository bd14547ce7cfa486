import type { ComponentChildren } from "preact";
import { seatColour } from "../../kit/art";
import { Pairs } from "./Dice";
import { HOMELANDS, QUEST_ICONS } from "./generated";
import { FINDS, FORMS, icons, MARKERS, MarkerIcon, Medal, TREES } from "./pictures";
import { Tries } from "./quests/Lock";
import { Realm } from "./Realm";
import { say } from "./words";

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

function Section({
  name,
  paragraphs,
  children,
}: {
  name: string;
  paragraphs: number;
  children?: ComponentChildren;
}) {
  return (
    <>
      <h2>{say(`rules.${name}.title`)}</h2>
      {Array.from({ length: paragraphs }, (_, n) => (
        <p key={n}>{say(`rules.${name}.${n + 1}`)}</p>
      ))}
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

export function Rules() {
  return (
    <div class="prose st-rules">
      <Section name="goal" paragraphs={1} />
      <Section name="lap" paragraphs={2}>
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
      <Section name="levels" paragraphs={2} />
      <Section name="trees" paragraphs={2}>
        <Legend
          lines={Object.entries(FORMS).map(([form, icon]) => [
            medal(icon, "#41365c"),
            "",
            say(`form.${form}.help`),
          ])}
        />
        <Legend
          lines={Object.entries(TREES).map(([tree, look]) => [
            medal(...look),
            `${say(`tree.${tree}.name`)}.`,
            say(`tree.${tree}.about`),
          ])}
        />
      </Section>
      <Section name="fights" paragraphs={3}>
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
      <Section name="quests" paragraphs={1}>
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
      <Section name="chests" paragraphs={1}>
        <Legend
          lines={FINDS.map((icon, n) => [
            medal(icon, "#9a6a00"),
            `${say(`chest.${n + 1}.name`)}.`,
            say(`chest.${n + 1}.effect`),
          ])}
        />
      </Section>
      <Section name="encounters" paragraphs={2} />
      <Section name="duels" paragraphs={3} />
      <Section name="teams" paragraphs={1} />
      <Section name="keys" paragraphs={1} />
      <p class="soft">{say("rules.credit")}</p>
    </div>
  );
}
