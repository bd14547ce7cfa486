import { Emblem, Icon, Shape } from "../art/symbols";
import { LOOKS, SPACE_ICONS, SPENT_KINDS } from "../generated";
import type { Kind, Square } from "../types";

const ICONS: Partial<Record<Kind, string>> = SPACE_ICONS;

/** What is painted on one cell. `idle` is for a space that does nothing for now. */
export function Space({ kind, colour, idle = false }: Pick<Square, "kind" | "colour"> & { idle?: boolean }) {
  const spent = SPENT_KINDS.some((each) => each === kind);
  const look = `mm-space mm-${kind} ${colour ? `mm-${colour}` : ""} ${spent ? "mm-spent" : idle ? "mm-idle" : ""}`;
  const filled = kind === "item" || kind === "exit";
  const icon = ICONS[kind];
  if (icon && !colour && !filled) {
    return (
      <g class={look}>
        <circle class="mm-plate" r="18.500" />
        <Icon name={icon} size={26} />
        {spent && <path class="mm-cross" d="M-14-14l28 28m0-28l-28 28" />}
        {idle && <path class="mm-bars" d="M-12-19v38m12 0v-38m12 0v38" />}
      </g>
    );
  }
  if (kind === "floor") return null;
  return (
    <g class={look}>
      {filled && <rect class="mm-plate" x="-22" y="-22" width="44" height="44" rx="3" />}
      {colour && <Shape hero={colour} class="mm-outline" scale={0.82} />}
      {colour ? (
        <Emblem hero={colour} name={icon ?? LOOKS[colour].item} size={23} />
      ) : (
        <Icon name={SPACE_ICONS.exit} size={34} />
      )}
    </g>
  );
}
