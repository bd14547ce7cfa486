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
  if (kind === "tile") return <TilePicture sketch={(card as { sketch: Sketch }).sketch} />;
  const { name, lesson, rules } = card as OwnScenario;
  return (
    <p class="pack-fields">
      <b>{name ? inLanguage(name) : t("magic.option.scenario.label")}</b> {lesson && inLanguage(lesson)}{" "}
      <span class="soft">{listOf(rules.map((rule) => t(`magic.rule.${rule}.name`)))}</span>
    </p>
  );
}

export default function OwnTiles({ game, options, content, configure }: LobbyProps) {
  return (
    <div class="mm mm-own-tiles stack">
      <PackPicker
        {...{ game, options, content, Card }}
        words="mall.picker"
        onChange={(chosen) => configure({ content: chosen, options: { scenario: 1, rules: null } })}
      />
      <a class="button" href={pageUrl("make/mall")} target="_blank" rel="noopener">
        <PencilRuler size={18} /> {t("home.make.mall")}
      </a>
    </div>
  );
}
