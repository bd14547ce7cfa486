/** Before a game: a figure for each player or team, and the group's own cards. */
import type { ComponentChildren } from "preact";
import { LobbyPack } from "../LobbyPack";
import type { LobbyProps } from "../types";
import { HeroMedal } from "./art/Figure";
import { FIGURES } from "./generated";
import type { Ability } from "./model";
import { AbilityLeaflet } from "./TreeView";
import { say } from "./words";

type Figure = keyof typeof FIGURES;
const ANY_TREE = "#55606b";
const NAMES = Object.keys(FIGURES) as Figure[];

function Figures({ names, teams, options, pickerOf }: LobbyProps) {
  const figures = [...new Set([...(options.figures as Figure[]), ...NAMES])];
  const heroOf = teams.map((team, seat) => team ?? seat);
  return [...new Set(heroOf)].map((hero) => {
    const seats = heroOf.flatMap((other, seat) => (other === hero ? [seat] : []));
    const pick = seats.map(pickerOf).find(Boolean);
    const figure = figures[hero];
    const name = seats.length > 1 ? say("team_of", { name: names[hero] }) : names[hero];
    return (
      <label key={hero} class="st-figure-choice">
        <HeroMedal hero={hero} homeland={FIGURES[figure]} crowned={false} />
        <b>{say("figure.of", { name })}</b>
        <select
          class="field"
          value={figure}
          disabled={!pick}
          onChange={({ currentTarget }) => {
            pick?.(currentTarget.value);
            // It changes once the server agrees: another person may have it.
            currentTarget.value = figure;
          }}
        >
          {NAMES.map((choice) => (
            <option key={choice} value={choice}>
              {say(`figure.${FIGURES[choice]}`)}
            </option>
          ))}
        </select>
      </label>
    );
  });
}

function PackCard({ card, children }: { card: Record<string, unknown>; children: ComponentChildren }) {
  if (!card.ability) return <>{children}</>;
  return (
    <div class="pack-fields">
      <small class="soft">{String(card.place)}</small>
      <AbilityLeaflet ability={card.ability as Ability} colour={ANY_TREE} explained />
    </div>
  );
}

export function Lobby(lobby: LobbyProps) {
  const { options } = lobby;
  return (
    <>
      {options.edition === 2 && <Figures {...lobby} />}
      <LobbyPack {...lobby} Card={PackCard} />
    </>
  );
}
