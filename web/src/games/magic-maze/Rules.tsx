import { MicOff } from "lucide-preact";
import { t } from "../../kit/i18n";
import { Figure, HeroPicture } from "./art/Figure";
import { Eyes, PawnPicture, Picture, PowerGlyph } from "./art/symbols";
import { Floor } from "./board/Floor";
import { campaignOf, SCENARIOS } from "./campaign";
import { SWITCHES } from "./generated";
import { bounds, centre, translate, viewBox } from "./geometry";
import { Sand } from "./panel/Glass";
import { Entry, floorPicture, SwitchEntry } from "./RuleEntry";
import { type Cell, HEROES, type Hero, type Kind, type Plan, type Power, type Square } from "./types";

const square = (at: Cell, open: string, kind: Kind = "floor", colour: Hero | null = null): Square => ({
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
  const { name: nameOf, lesson, size } = campaignOf({ edition: 2 });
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
            <HeroPicture hero={hero} />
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
            <Figure hero="green" />
          </g>
        </svg>
        <figcaption>{t("magic.rules.example")}</figcaption>
      </figure>
      <Entry name="rules.move">{power("north")}</Entry>
      <Entry name="rules.explore">{floorPicture("explore", "red")}</Entry>
      <Entry name="rules.teleport">{floorPicture("teleport", "blue")}</Entry>
      <Entry name="rules.escalator">{power("escalator")}</Entry>
      <h2>{t("magic.rules.heist")}</h2>
      <Entry name="rules.theft">{floorPicture("item", "yellow")}</Entry>
      <Entry name="rules.exit">{floorPicture("exit")}</Entry>
      <Entry name="rules.sand">
        <Sand left={0.6} />
      </Entry>
      <Entry name="rules.timer">{floorPicture("timer")}</Entry>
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
      <Entry name="rules.bots" />
      <Entry name="rules.solo" />
      <h2>{t("magic.rules.campaign")}</h2>
      {SWITCHES.map((rule) => (
        <SwitchEntry key={rule} rule={rule} />
      ))}
      <ol>
        {SCENARIOS.map((number) => (
          <li key={number}>
            <b>{nameOf(number)}</b> {lesson(number)} {size(number)}
          </li>
        ))}
      </ol>
      <p>
        <small>{t("magic.rules.credit")}</small>
      </p>
    </div>
  );
}
