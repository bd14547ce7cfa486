import { Emblem, Icon, ITEMS, Shape } from "../art/symbols";
import type { Square } from "../types";

const EMBLEMS: Record<string, string> = {
  explore: "magnifying-glass",
  teleport: "vortex",
  exit: "exit-door",
};
const DEVICES: Record<string, string> = {
  timer: "hourglass",
  used: "hourglass",
  ball: "crystal-ball",
  ball_used: "crystal-ball",
  camera: "cctv-camera",
  camera_off: "cctv-camera",
};
const SPENT = ["used", "ball_used", "camera_off"];

/** What is painted on one cell. `idle` is for a space that does nothing for now. */
export function Space({ kind, colour, idle = false }: Pick<Square, "kind" | "colour"> & { idle?: boolean }) {
  const spent = SPENT.includes(kind);
  const look = `mm-space mm-${kind} ${colour ? `mm-${colour}` : ""} ${spent ? "mm-spent" : idle ? "mm-idle" : ""}`;
  const device = DEVICES[kind];
  if (device) {
    return (
      <g class={look}>
        <circle class="mm-plate" r="18.500" />
        <Icon name={device} size={26} />
        {spent && <path class="mm-cross" d="M-14-14l28 28m0-28l-28 28" />}
        {idle && <path class="mm-bars" d="M-12-19v38m12 0v-38m12 0v38" />}
      </g>
    );
  }
  if (kind === "floor") return null;
  const filled = kind === "item" || kind === "exit";
  return (
    <g class={look}>
      {filled && <rect class="mm-plate" x="-22" y="-22" width="44" height="44" rx="3" />}
      {colour && <Shape hero={colour} class="mm-outline" scale={0.82} />}
      {colour ? (
        <Emblem hero={colour} name={EMBLEMS[kind] ?? ITEMS[colour]} size={23} />
      ) : (
        <Icon name="exit-door" size={34} />
      )}
    </g>
  );
}
