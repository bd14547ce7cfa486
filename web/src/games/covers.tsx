/** The box art of each game: the `cover.tsx` in its folder, on a canvas of 320 by 150 that is cut to fit. */
import type { ComponentType } from "preact";

// Each game's colour.
import.meta.glob("./*/generated.css", { eager: true });
const scenes = import.meta.glob<ComponentType>("./*/cover.tsx", { import: "default", eager: true });

export function Cover({ game }: { game: string }) {
  const Scene = scenes[`./${game}/cover.tsx`];
  return (
    <svg
      class="cover"
      viewBox="0 0 320 150"
      preserveAspectRatio="xMidYMid slice"
      stroke-linejoin="round"
      stroke-linecap="round"
      aria-hidden="true"
    >
      {Scene && <Scene />}
    </svg>
  );
}
