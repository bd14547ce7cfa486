/** The lobby's upload of tiles and scenarios. */
import { PencilRuler } from "lucide-preact";
import { inLanguage, listOf, loadSentences, t } from "../../../kit/i18n";
import { PackPicker } from "../../../kit/PackPicker";
import { pageUrl } from "../../../kit/route";
import type { LobbyProps } from "../../types";
import type { OwnScenario, Sketch } from "../generated";
import { TilePicture } from "./TilePicture";

await loadSentences("games/magic_maze/making");

function Card({ kind, card }: { kind: string; card: object }) {
  if (kind === "tile") {
    const { sketch, number } = card as { sketch: Sketch; number: number };
    return (
      <figure class="mm-pack-tile">
        <TilePicture sketch={sketch} />
        <figcaption>{t("mall.picker.tile", { number })}</figcaption>
      </figure>
    );
  }
  const { name, lesson, rules } = card as OwnScenario;
  return (
    <div class="pack-fields">
      <b>{name ? inLanguage(name) : t("magic.option.scenario.label")}</b>
      {lesson && <p>{inLanguage(lesson)}</p>}
      <p class="soft">{listOf(rules.map((rule) => t(`magic.rule.${rule}.name`)))}</p>
    </div>
  );
}

export default function OwnTiles({ game, options, content, isHost, configure }: LobbyProps) {
  return (
    <div class="mm mm-own-tiles stack">
      <PackPicker
        {...{ game, options, content, Card }}
        disabled={!isHost}
        words="mall.picker"
        onChange={(chosen) => configure({ content: chosen, options: { scenario: 1, rules: null } })}
      />
      <a class="button" href={pageUrl("make/mall")} target="_blank" rel="noopener">
        <PencilRuler size={18} /> {t("home.make.mall")}
      </a>
    </div>
  );
}
