import type { ComponentChildren, SVGAttributes } from "preact";
import { useMemo } from "preact/hooks";
import { Icon } from "../art/symbols";
import { Floor } from "../board/Floor";
import { ENTRANCE, POWER_ICONS, type Sketch } from "../generated";
import { bounds, centre, doorstep, translate, viewBox } from "../geometry";
import type { Door } from "../types";
import { cellsWith, planOf } from "./sketch";
import "./tile.css";

const WAY_IN = { ...ENTRANCE, at: [...ENTRANCE.at] } as Door;

interface Props extends SVGAttributes<SVGSVGElement> {
  sketch: Sketch;
  children?: ComponentChildren;
}

/** One tile as a game would show it, with an arrow at its entrance. */
export function TilePicture({ sketch, children, ...given }: Props) {
  const { box, drawn } = useMemo(() => {
    const plan = planOf(sketch, 1);
    const ends = cellsWith(sketch, "escalator");
    const drawn = (
      <>
        <Floor plan={plan} entrance={WAY_IN} />
        {!plan.doors.some(({ side }) => side === WAY_IN.side) && (
          <path class="mm-way-in" d="M-13-7l13-14l13 14z" transform={translate(centre(doorstep(WAY_IN)))} />
        )}
        {ends.length !== 2 &&
          ends.map((end) => (
            <g key={`${end}`} class="mm-loose-end" transform={translate(centre(end))}>
              <Icon name={POWER_ICONS.escalator} size={30} />
            </g>
          ))}
      </>
    );
    return { box: viewBox(bounds(plan, 0.42)), drawn };
  }, [sketch]);
  return (
    <svg class="mm-tile-picture" viewBox={box} aria-hidden="true" {...given}>
      {drawn}
      {children}
    </svg>
  );
}
