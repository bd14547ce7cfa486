import { Icon } from "../../kit/art";
import { t } from "../../kit/i18n";
import { TileFace } from "./art/faces";
import { ABILITY_ICONS } from "./art/icons";
import { PlayingCard } from "./art/PlayingCard";
import { Portrait } from "./art/Portrait";
import { Track } from "./board/Progress";
import type { Escape } from "./types";

const TILES = ["chamber", "bridge", "empty", "exit"] as const;
const PORTRAITS = ["rabbit", "duck", "mouse", "raccoon", "fish", "yak", "robin", "zebra"];

const Part = ({ name }: { name: string }) => (
  <>
    <h2>{t(`escape.rules.${name}.title`)}</h2>
    <p>{t(`escape.rules.${name}.text`)}</p>
  </>
);

export function InForce({ table }: { table: Escape }) {
  const { fail_at, penalty } = table.view;
  return <p>{t("escape.in_force", { end: fail_at, penalty })}</p>;
}

export function Rules() {
  return (
    <div class="prose esc-rules">
      <Part name="goal" />
      <Track marker={4} end={22} crossed={1} />
      <Part name="round" />
      {TILES.map((tile) => (
        <p key={tile} class="esc-entry">
          <TileFace tile={tile} />
          <span>
            <b>{t(`escape.tile.${tile}`)}.</b> {t(`escape.rules.tile.${tile}`)}
          </span>
        </p>
      ))}
      <Part name="challenge" />
      <figure>
        <div class="esc-example">
          {["AS", "5H", "6D", "4C"].map((card) => (
            <PlayingCard key={card} card={card} />
          ))}
        </div>
        <figcaption class="soft">{t("escape.rules.example")}</figcaption>
      </figure>
      <p>{t("escape.rules.talk")}</p>
      <p>{t("escape.rules.after")}</p>
      <Part name="discussion" />
      <Part name="abilities" />
      {Object.entries(ABILITY_ICONS).map(([ability, icon], place) => (
        <p key={ability} class="esc-entry">
          <Portrait of={PORTRAITS[place]} />
          <span>
            <Icon d={icon} size="1.1em" /> <b>{t(`escape.ability.${ability}.name`)}.</b>{" "}
            {t(`escape.ability.${ability}.text`)}
          </span>
        </p>
      ))}
      <Part name="bots" />
      <Part name="keys" />
    </div>
  );
}
