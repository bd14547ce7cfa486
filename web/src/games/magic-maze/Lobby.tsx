import { Check } from "lucide-preact";
import { useContext } from "preact/hooks";
import { api } from "../../connection/api";
import { isLocal } from "../../connection/device";
import { useLoaded } from "../../kit/hooks";
import { inLanguage, listOf, t } from "../../kit/i18n";
import { HeldPass } from "../../kit/pass";
import type { LobbyProps } from "../types";
import { campaignOf, SCENARIOS, wins } from "./campaign";
import type { Outline } from "./generated";
import { Switches } from "./Switches";
import type { Switch } from "./types";

interface Listed {
  title: string;
  lesson: string;
  size: string;
  rules: readonly Switch[];
  /** Who has won it on this device. */
  group?: string[];
}

function builtIn(options: LobbyProps["options"]): Listed[] {
  const { title, lesson, size, rules } = campaignOf(options);
  return SCENARIOS.map((number) => ({
    title: title(number),
    lesson: lesson(number),
    size: size(number),
    rules: rules(number),
    group: wins.value[number],
  }));
}

const ofPack = ({ name, lesson, rules, tiles, timers }: Outline, index: number): Listed => ({
  title: t("magic.campaign.title", { number: index + 1, name: name ? inLanguage(name) : "" }),
  lesson: lesson ? inLanguage(lesson) : "",
  size: t("magic.campaign.size", { tiles, count: timers }),
  rules,
});

function Scenarios({ options, content, isHost, configure, listed }: LobbyProps & { listed: Listed[] }) {
  const chosen = Number(options.scenario ?? 1);
  const mixed = options.rules as Switch[] | null;
  const { title, lesson, size, rules, group } = listed[chosen - 1];
  const isOwnMix = (wanted: Switch[]) => [...wanted].sort().join() !== [...rules].sort().join();
  return (
    <section class="mm mm-campaign" aria-label={t("magic.option.scenario.label")}>
      <h3>{mixed ? t("magic.campaign.mixed") : title}</h3>
      <p aria-live="polite">
        {mixed ? t("magic.campaign.mixed_help", { title }) : lesson} {!mixed && <b>{size}</b>}
      </p>
      <div class="mm-scenarios">
        {listed.length > 1 &&
          listed.map((each, index) => (
            <button
              key={index}
              type="button"
              class={each.group ? "mm-won" : ""}
              title={each.title}
              aria-label={each.group ? t("magic.campaign.won", { title: each.title }) : each.title}
              aria-pressed={index + 1 === chosen}
              disabled={!isHost}
              onClick={() => configure({ options: { scenario: index + 1, rules: null } })}
            >
              {index + 1}
              {each.group && <Check aria-hidden="true" />}
            </button>
          ))}
      </div>
      {!content && (
        <small>
          {t("magic.campaign.progress", { count: listed.filter((each) => each.group).length })}
          {group?.length ? ` ${t("magic.campaign.group", { names: listOf(group) })}` : ""}
        </small>
      )}
      <Switches
        rules={mixed ?? rules}
        disabled={!isHost}
        onChange={(wanted) => configure({ options: { rules: isOwnMix(wanted) ? wanted : null } })}
      />
    </section>
  );
}

export function Lobby(lobby: LobbyProps) {
  const { game, content, options } = lobby;
  const { place } = useContext(HeldPass);
  const onDevice = !!place && "table" in place && isLocal(place.table);
  const { value: outlines, error } = useLoaded(
    async () => (content ? api<Outline[]>(`outlines/${game}/${content}`, { onDevice }) : null),
    [content],
  );
  const { value: upload } = useLoaded(
    async () => (lobby.isHost || content ? import("./making/OwnTiles") : null),
    [lobby.isHost, content],
  );
  const listed = content ? outlines?.map(ofPack) : builtIn(options);
  return (
    <>
      {listed?.[Number(options.scenario ?? 1) - 1] ? (
        <Scenarios {...lobby} listed={listed} />
      ) : (
        <p role="status">{error?.message ?? t("site.loading")}</p>
      )}
      {!onDevice && upload && <upload.default {...lobby} />}
    </>
  );
}
