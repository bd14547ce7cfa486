import type { ComponentChildren } from "preact";
import { t } from "../../kit/i18n";
import { PAINTS } from "./facts";
import { UNIT } from "./layout";
import { useColours } from "./look";
import "./maze.css";

interface Props {
  size: number;
  /** The width of the frame round the tiles. */
  margin: number;
  children: ComponentChildren;
}

/** A board's frame, and the well in which its tiles lie. */
export function Ground({ size, margin, children }: Props) {
  const width = size * UNIT;
  const whole = width + 2 * margin;
  return (
    <svg
      class="maze"
      style={useColours()}
      viewBox={`${-margin} ${-margin} ${whole} ${whole}`}
      role="group"
      aria-label={t("sliding.board")}
    >
      <rect class="maze-frame" x={3 - margin} y={3 - margin} width={whole - 6} height={whole - 6} rx="30" />
      <rect
        class="maze-well"
        fill={PAINTS.well}
        x="-6"
        y="-6"
        width={width + 12}
        height={width + 12}
        rx="11"
      />
      {children}
    </svg>
  );
}
