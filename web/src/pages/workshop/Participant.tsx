/** Joining a workshop, and waiting for a table. */
import { useEffect, useState } from "preact/hooks";
import { ApiError, api } from "../../connection/api";
import { forget, remember } from "../../connection/visits";
import { useLoaded, useTitle } from "../../kit/hooks";
import { t } from "../../kit/i18n";
import { Spinner } from "../../kit/Lazy";
import { playerName } from "../../kit/preferences";
import { navigate } from "../../kit/route";
import { toast } from "../../kit/toast";
import { Closing } from "./Closing";
import { GONE, memberships, useLive, without } from "./connection";
import { LockedOut } from "./Key";
import { Notices } from "./Message";
import type { Outline, Place } from "./types";

const WAITING_MS = 3000;
const ENDED_MS = 5000;

function Join({ code }: { code: string }) {
  const { value: workshop, error } = useLoaded(() => api<Outline>(`workshops/${code}`), [code]);
  const [name, setName] = useState(playerName.value);
  const [field, setField] = useState("");
  const [busy, setBusy] = useState(false);
  useTitle(workshop?.title ?? "");
  async function join(event: Event) {
    event.preventDefault();
    setBusy(true);
    try {
      const { token } = await api<{ token: string }>(`workshops/${code}/people`, { body: { name, field } });
      playerName.value = name.trim();
      memberships.value = { ...memberships.value, [code]: token };
    } catch (refusal) {
      toast((refusal as Error).message);
    }
    setBusy(false);
  }
  if (error instanceof ApiError && error.key === GONE) return <LockedOut code={code} />;
  if (!workshop) return error ? <p class="card">{error.message}</p> : <Spinner />;
  return (
    <form class="card stack" onSubmit={join}>
      <h1>{workshop.title}</h1>
      <p>{t(workshop.ended ? "workshop.join.ended" : "workshop.join.welcome")}</p>
      <label class="workshop-label">
        {t("lobby.your_name")}
        <input
          class="field"
          required
          maxLength={32}
          autocomplete="nickname"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <label class="workshop-label">
        {t("workshop.join.field")}
        <input
          class="field"
          maxLength={60}
          placeholder={t("workshop.join.field_example")}
          value={field}
          onInput={(event) => setField(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button primary large" disabled={busy}>
        {t("workshop.join.button")}
      </button>
      {workshop.started && !workshop.ended && <p class="soft">{t("workshop.join.back")}</p>}
      <p class="soft">{t("workshop.join.privacy")}</p>
      <p>
        <a href={`w/${code}/lead`}>{t("workshop.join.dashboard")}</a>
      </p>
    </form>
  );
}

function Waiting({ code, token }: { code: string; token: string }) {
  const live = useLive<Place>(code, "me", token, ({ ended }) => (ended ? ENDED_MS : WAITING_MS));
  const { value: place, error } = live;
  const seated = place?.seat != null && place.table_code;
  useTitle(place?.title ?? "");
  useEffect(() => {
    if (error?.key === GONE) memberships.value = without(memberships.value, code);
    else if (seated) {
      forget(seated);
      remember(seated, "escape", { token });
      if (!place.ended) navigate(`t/${seated}`, true);
    }
  }, [seated, error]);
  if (!place) return error ? <p class="card">{error.message}</p> : <Spinner />;
  if (place.ended) return <Closing live={live} place={place} />;
  const unseated = place.damaged ? "damaged" : place.table ? "left" : "late";
  const step = place.started ? unseated : place.table ? "placed" : "waiting";
  return (
    <>
      <Notices live={live} />
      <div class="card stack" aria-live="polite">
        <h1>{place.title}</h1>
        {place.table && <p class="workshop-number">{t("workshop.table", { table: place.table })}</p>}
        <p>{seated ? t("site.loading") : t(`workshop.wait.${step}`, { name: place.name })}</p>
        <ul class="plain-list">
          {place.mates.map((mate, index) => (
            <li key={index}>
              <b>{mate.name}</b> <span class="soft">{mate.field}</span>
            </li>
          ))}
        </ul>
        <p class="soft">{error?.message ?? t("workshop.joined", { count: place.people })}</p>
        <a href="rules/escape" target="_blank" rel="noopener">
          {t("workshop.rules")}
        </a>
      </div>
    </>
  );
}

export function Participant({ code }: { code: string }) {
  const token = memberships.value[code];
  return <main class="stack">{token ? <Waiting code={code} token={token} /> : <Join code={code} />}</main>;
}
