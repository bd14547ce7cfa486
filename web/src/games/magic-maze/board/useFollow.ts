/** Whom the camera follows: the hero that the player is busy with, and else the one that others are moving. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { centre, same, TILE, UNIT } from "../geometry";
import { cellOf, type Offer } from "../play/offers";
import type { Play } from "../play/usePlay";
import { HEROES, type Heist, type Hero } from "../types";
import { waitOf } from "../words";
import type { Camera } from "./useCamera";

/** How long the camera stays with the player's last touch, and with a hero whom another has just moved. */
const OWN_MS = 5000;
const OTHERS_MS = 2000;

export function useAttention(table: Heist, play: Play) {
  const [watched, watch] = useState<{ hero: Hero | null }>({
    hero: HEROES.find((hero) => play.places[hero]) ?? null,
  });
  const heldUntil = useRef(0);
  function attend(hero: Hero | null, ms: number) {
    heldUntil.current = Math.max(heldUntil.current, performance.now() + ms);
    watch({ hero });
  }
  useLayoutEffect(() => {
    if (play.choice) attend(play.choice.hero, OWN_MS);
  }, [play.choice]);

  const before = useRef(table.view.heroes);
  useLayoutEffect(() => {
    const { heroes } = table.view;
    const explorer = table.events.find((event) => event.key === "magic.explored")?.values.hero;
    const moved = HEROES.find((hero) => heroes[hero] && !same(heroes[hero], before.current[hero]));
    before.current = heroes;
    const active = waitOf(table.mark)?.hero ?? explorer ?? moved;
    const gone = watched.hero && !heroes[watched.hero];
    const free = table.mode === "replay" || (performance.now() > heldUntil.current && !play.aim);
    if (gone) attend(active ?? HEROES.find((hero) => heroes[hero]) ?? null, 0);
    else if (active && (free || active === watched.hero)) attend(active, OTHERS_MS);
  }, [table.view]);

  return {
    watched,
    /** The player looks elsewhere, or at a hero whom they do not choose. */
    lookAt: (hero: Hero | null) => attend(hero, OWN_MS),
  };
}

interface Scene {
  table: Heist;
  play: Play;
  lit: Offer[];
  watched: { hero: Hero | null };
  /** A finger is on the board, which must then hold still. */
  touched: boolean;
}

export function useFollow(camera: Camera, { table, play, lit, watched, touched }: Scene) {
  const { doors } = table.view;
  const main = play.aim ? cellOf(play.aim, doors) : watched.hero && play.places[watched.hero];
  useLayoutEffect(() => {
    if (!main || touched || !camera.measured) return;
    const walks = lit.filter(({ action }) => action.hero === watched.hero && action.type !== "teleport");
    const laid = table.events
      .filter((event) => event.key === "magic.explored")
      .map(({ values }) => values.at);
    const corners = laid.map(centre).flatMap(({ x, y }) => [
      { x, y },
      { x: x + TILE - UNIT, y: y + TILE - UNIT },
    ]);
    camera.show(centre(main), [...walks.map((offer) => centre(cellOf(offer, doors))), ...corners]);
  }, [watched, `${main}`, touched, camera.width, camera.height, camera.showsAll]);
}
