import { Check } from "lucide-preact";
import { listOf, t } from "../../kit/i18n";
import type { LobbyProps } from "../types";
import { campaignOf, SCENARIOS, wins } from "./campaign";

export function Lobby({ options, isHost, configure }: LobbyProps) {
  const chosen = Number(options.scenario ?? 1);
  const won = wins.value;
  const { title, lesson, size } = campaignOf(options);
  const group = won[chosen];
  return (
    <section class="mm mm-campaign" aria-label={t("magic.option.scenario.label")}>
      <h3>{title(chosen)}</h3>
      <p aria-live="polite">
        {lesson(chosen)} <b>{size(chosen)}</b>
      </p>
      <div class="mm-scenarios">
        {SCENARIOS.map((number) => (
          <button
            key={number}
            type="button"
            class={won[number] ? "mm-won" : ""}
            title={title(number)}
            aria-label={won[number] ? t("magic.campaign.won", { title: title(number) }) : title(number)}
            aria-pressed={number === chosen}
            disabled={!isHost}
            onClick={() => configure({ options: { ...options, scenario: number } })}
          >
            {number}
            {won[number] && <Check aria-hidden="true" />}
          </button>
        ))}
      </div>
      <small>
        {t("magic.campaign.progress", { count: SCENARIOS.filter((number) => won[number]).length })}
        {group?.length ? ` ${t("magic.campaign.group", { names: listOf(group) })}` : ""}
      </small>
    </section>
  );
}
