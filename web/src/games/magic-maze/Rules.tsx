import { MicOff } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { t } from "../../kit/i18n";
import { Badge, PawnPicture, Picture, PowerGlyph, Token } from "./art";
import { Floor, Passage } from "./board/Floor";
import { Space } from "./board/Space";
import { SCENARIOS } from "./campaign";
import { bounds, centre, translate, viewBox } from "./geometry";
import { Sand } from "./panel/Glass";
import { Eyes } from "./panel/Team";
import { type Cell, HEROES, type Hero, type Plan, type Power, type Square } from "./types";

const TWISTS = [
  "face_up",
  "no_pawn",
  "no_talk",
  "swapped_items",
  "no_teleports",
  "one_per_tile",
  "shifting",
  "two_malls",
];

const square = (at: Cell, open: string, kind = "floor", colour: Hero | null = null): Square => ({
  at,
  open,
  kind,
  colour,
  escalator: null,
});
const EXAMPLE: Plan = {
  tiles: [{ number: 1, at: [0, 0], start: false, tint: null }],
  doors: [{ at: [0, 2], side: "N", colour: "green" }],
  passages: [],
  cells: [
    square([0, 2], "E", "explore", "green"),
    square([0, 3], "SW"),
    square([1, 0], "S", "item", "red"),
    square([1, 3], "NS"),
    square([2, 0], "NE"),
    square([2, 1], "ESW"),
    square([2, 2], "EW"),
    square([2, 3], "NSW"),
    square([3, 1], "N", "teleport", "blue"),
    square([3, 3], "N", "timer"),
  ],
};
const ROUTE: [Cell, Power][] = [
  [[2, 1], "east"],
  [[2, 2], "east"],
  [[2, 3], "north"],
  [[1, 3], "north"],
  [[0, 3], "west"],
];

export function Rules() {
  const space = (kind: string, colour: Hero | null = null) => (
    <Picture class="mm-on-floor">
      <Space kind={kind} colour={colour} />
    </Picture>
  );
  const power = (name: Power) => (
    <Picture class="mm-on-card">
      <PowerGlyph power={name} />
    </Picture>
  );
  return (
    <div class="mm mm-rules prose">
      <p class="mm-cast">
        {HEROES.map((hero) => (
          <span key={hero}>
            <Picture>
              <Token hero={hero} />
            </Picture>
            {t(`magic.hero.${hero}`)}
          </span>
        ))}
      </p>
      <p>{t("magic.rules.story")}</p>
      <h2>{t("magic.rules.actions")}</h2>
      <p>{t("magic.rules.cards")}</p>
      <figure>
        <svg viewBox={viewBox(bounds(EXAMPLE, 0.5))} aria-hidden="true">
          <Floor plan={EXAMPLE} />
          {ROUTE.map(([at, direction]) => (
            <g key={`${at}`} class="mm-route" transform={translate(centre(at))}>
              <PowerGlyph power={direction} size={22} />
            </g>
          ))}
          <g transform={translate(centre([2, 0]))}>
            <Token hero="green" />
          </g>
        </svg>
        <figcaption>{t("magic.rules.example")}</figcaption>
      </figure>
      <Entry name="rules.move">{power("north")}</Entry>
      <Entry name="rules.explore">{space("explore", "red")}</Entry>
      <Entry name="rules.teleport">{space("teleport", "blue")}</Entry>
      <Entry name="rules.escalator">{power("escalator")}</Entry>
      <h2>{t("magic.rules.heist")}</h2>
      <Entry name="rules.theft">{space("item", "yellow")}</Entry>
      <Entry name="rules.exit">{space("exit")}</Entry>
      <Entry name="rules.sand">
        <Sand left={0.6} />
      </Entry>
      <Entry name="rules.timer">{space("timer")}</Entry>
      <h2>{t("magic.rules.silence")}</h2>
      <Entry name="rules.talk">
        <MicOff class="mm-on-card" aria-hidden="true" />
      </Entry>
      <Entry name="rules.pawn">
        <PawnPicture class="mm-on-card" />
      </Entry>
      <Entry name="rules.stare">
        <Eyes />
      </Entry>
      <h2>{t("magic.rules.playing")}</h2>
      <Entry name="rules.touch" />
      <Entry name="rules.keyboard" />
      <Entry name="rules.sharing" />
      <Entry name="rules.solo" />
      <h2>{t("magic.rules.campaign")}</h2>
      <Entry name="rule.own_exits">{space("exit", "green")}</Entry>
      <Entry name="rule.pass_cards">
        <Badge name="card-draw" class="mm-on-card" />
      </Entry>
      <Entry name="rule.passages">
        <Picture class="mm-on-floor">
          <Passage
            ends={[
              [-1, -0.5],
              [0, -0.5],
            ]}
          />
        </Picture>
      </Entry>
      <Entry name="rule.elf_talk">{space("explore", "green")}</Entry>
      <Entry name="rule.crystal_ball">{space("ball")}</Entry>
      <Entry name="rule.cameras">{space("camera")}</Entry>
      {TWISTS.map((rule) => (
        <Entry key={rule} name={`rule.${rule}`} />
      ))}
      <ol>
        {SCENARIOS.map((number) => (
          <li key={number}>
            <b>{t(`magic.scenario.${number}.name`)}</b> {t(`magic.scenario.${number}.lesson`)}
          </li>
        ))}
      </ol>
      <p>
        <small>{t("magic.rules.credit")}</small>
      </p>
    </div>
  );
}

function Entry({ name, children }: { name: string; children?: ComponentChildren }) {
  return (
    <div class="mm-entry">
      {children}
      <p>
        <b>{t(`magic.${name}.name`)}</b> {t(`magic.${name}.text`)}
      </p>
    </div>
  );
}
