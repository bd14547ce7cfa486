/** Who starts, and an uneven deal. */
import { Caption, Switch } from "../../kit/controls";
import { t } from "../../kit/i18n";
import type { LobbyProps } from "../types";

export const usualOptions = (amongFriends: boolean) => ({ first: amongFriends ? "random" : 0 });

export function First({ names, options, isHost, configure }: LobbyProps) {
  const choices = ["random" as const, ...names.keys()];
  return (
    <label class="setting">
      <Caption label={t("sliding.option.first.label")} help={t("sliding.option.first.help")} />
      <select
        class="field of-names"
        value={String(options.first ?? 0)}
        disabled={!isHost}
        onChange={(event) => configure({ options: { first: choices[event.currentTarget.selectedIndex] } })}
      >
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {choice === "random" ? t("sliding.option.first.random") : names[choice]}
          </option>
        ))}
      </select>
    </label>
  );
}

/** `each` is a hand of the even deal. */
export function RaceLobby({ each, deck, ...lobby }: LobbyProps & { each: number; deck: number }) {
  const { names, options, isHost, configure } = lobby;
  const sizes = (options.handicap ?? []) as number[];
  const undealt = sizes.reduce((left, size) => left - size, deck);
  const deal = (handicap: number[] | null) => configure({ options: { handicap } });
  return (
    <>
      <First {...lobby} />
      <Switch
        label={t("sliding.option.handicap.label")}
        help={t("sliding.option.handicap.help", { deck })}
        checked={sizes.length > 0}
        disabled={!isHost}
        onChange={(uneven) => deal(uneven ? names.map(() => each) : null)}
      />
      {sizes.map((size, seat) => (
        <label key={seat} class="setting">
          <Caption label={t("sliding.option.handicap.of", { name: names[seat] })} />
          <select
            class="field"
            value={size}
            disabled={!isHost}
            onChange={(event) => deal(sizes.with(seat, Number(event.currentTarget.value)))}
          >
            {Array.from({ length: size + undealt }, (_, n) => (
              <option key={n} value={n + 1}>
                {n + 1}
              </option>
            ))}
          </select>
        </label>
      ))}
    </>
  );
}
