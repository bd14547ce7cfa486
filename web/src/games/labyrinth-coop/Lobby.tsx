/** How hard the game is, who starts, and each player's character. */
import { Caption } from "../../kit/controls";
import { t } from "../../kit/i18n";
import { LobbyPack } from "../LobbyPack";
import { First, usualOptions as usualStart } from "../sliding/Lobby";
import type { LobbyProps } from "../types";
import { PackCard } from "./deck";
import { DIFFICULTIES } from "./generated";
import { COLOURS, type Colour } from "./view";
import { characterName } from "./words";

export const usualOptions = (amongFriends: boolean) => ({
  ...usualStart(amongFriends),
  ...DIFFICULTIES.bold,
});

function Difficulty({ options, isHost, configure }: LobbyProps) {
  const levels = Object.entries(DIFFICULTIES);
  const chosen = levels.find(
    ([, { tickets, may_lose }]) => tickets === options.tickets && may_lose === options.may_lose,
  );
  return (
    <label class="setting">
      <Caption label={t("sliding.coop.difficulty.label")} help={t("sliding.coop.difficulty.help")} />
      <select
        class="field"
        value={chosen?.[0] ?? "own"}
        disabled={!isHost}
        onChange={(event) => configure({ options: levels[event.currentTarget.selectedIndex][1] })}
      >
        {levels.map(([name]) => (
          <option key={name} value={name}>
            {t(`sliding.coop.difficulty.${name}`)}
          </option>
        ))}
        {!chosen && <option value="own">{t("sliding.coop.difficulty.own")}</option>}
      </select>
    </label>
  );
}

export function Lobby(lobby: LobbyProps) {
  const { names, options, pickerOf } = lobby;
  const characters = options.characters as Colour[];
  return (
    <>
      <Difficulty {...lobby} />
      <First {...lobby} />
      {characters.slice(0, names.length).map((colour, seat) => (
        <label key={seat} class="setting">
          <Caption
            label={t("sliding.coop.character", { name: names[seat] })}
            help={options.tickets ? t(`sliding.coop.ticket.${colour}`) : undefined}
          />
          <select
            class="field"
            value={colour}
            disabled={!pickerOf(seat)}
            onChange={(event) => {
              pickerOf(seat)?.(event.currentTarget.value);
              // It changes once the server agrees: another person may have it.
              event.currentTarget.value = colour;
            }}
          >
            {COLOURS.map((choice) => (
              <option key={choice} value={choice}>
                {characterName(choice)}
              </option>
            ))}
          </select>
        </label>
      ))}
      <LobbyPack {...lobby} Card={PackCard} words="labyrinth-coop.picker" />
    </>
  );
}
