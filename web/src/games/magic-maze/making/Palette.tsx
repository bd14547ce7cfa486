import { Eraser } from "lucide-preact";
import { t } from "../../../kit/i18n";
import { Shop } from "../art/Shop";
import { Badge, Picture, Shape } from "../art/symbols";
import { Passage } from "../board/Floor";
import { Space as Painted } from "../board/Space";
import { POWER_ICONS } from "../generated";
import { HEROES, type Hero } from "../types";
import { type Space, signOf, spaceOf } from "./sketch";

export type Tool = Space | "wall" | "passage" | "shop";
export interface Brush {
  tool: Tool;
  colour: Hero;
}

const TOOLS: Tool[] = [
  ...(["wall", "passage", "shop", "escalator", "timer", "ball", "camera", "floor"] as const),
  ...(["explore", "teleport", "item", "exit"] as const),
];

const colourOf = ({ tool, colour }: Brush) => spaceOf(signOf(tool as Space, colour))?.[1] ?? null;

function ToolPicture({ tool, colour }: Brush) {
  if (tool === "floor") return <Eraser aria-hidden="true" />;
  if (tool === "escalator") return <Badge name={POWER_ICONS.escalator} />;
  return (
    <Picture>
      {tool === "wall" ? (
        <path class="mm-wall" d="M-17 17v-34h34" />
      ) : tool === "passage" ? (
        <Passage
          ends={[
            [-1, -0.5],
            [0, -0.5],
          ]}
        />
      ) : tool === "shop" ? (
        <Shop variety={1} />
      ) : (
        <Painted kind={tool} colour={colourOf({ tool, colour })} />
      )}
    </Picture>
  );
}

export function Palette({ brush, choose }: { brush: Brush; choose(brush: Brush): void }) {
  const button = (name: string, pressed: boolean, next: Brush) => ({
    type: "button" as const,
    title: name,
    "aria-label": name,
    "aria-pressed": pressed,
    onClick: () => choose(next),
  });
  const hasColour = !!colourOf(brush);
  return (
    <div class="mall-palette">
      <div role="group" aria-label={t("mall.tools")}>
        {TOOLS.map((tool) => (
          <button
            key={tool}
            {...button(t(`mall.tool.${tool}.name`), tool === brush.tool, { ...brush, tool })}
          >
            <ToolPicture tool={tool} colour={brush.colour} />
          </button>
        ))}
        {HEROES.map((colour) => (
          <button
            key={colour}
            class={`mall-colour mm-${colour}`}
            {...button(t(`magic.colour.${colour}`), hasColour && colour === brush.colour, {
              tool: hasColour ? brush.tool : "explore",
              colour,
            })}
          >
            <Picture>
              <Shape hero={colour} class="mm-door" scale={0.8} />
            </Picture>
          </button>
        ))}
      </div>
      <p>
        <b>{t(`mall.tool.${brush.tool}.name`)}.</b> {t(`mall.tool.${brush.tool}.tip`)}
      </p>
    </div>
  );
}
