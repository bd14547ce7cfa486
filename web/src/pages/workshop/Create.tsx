import { useState } from "preact/hooks";
import { api, latestEdition } from "../../connection/api";
import { useTitle } from "../../kit/hooks";
import { t } from "../../kit/i18n";
import { navigate } from "../../kit/route";
import { toast } from "../../kit/toast";
import { create } from "../home/openTable";
import { ownWorkshops } from "./connection";
import { KeyForm } from "./Key";

const USUAL_MINUTES = 45;

export function Create() {
  const [title, setTitle] = useState("");
  const own = Object.entries(ownWorkshops.value);
  useTitle(t("workshop.create.title"));
  async function submit(event: Event) {
    event.preventDefault();
    try {
      const { code, token } = await create<{ code: string; token: string }>("workshops", {
        title,
        options: latestEdition("escape"),
      });
      ownWorkshops.value = { [code]: { title, token }, ...ownWorkshops.value };
      // The dashboard offers the plan too, so a failure here loses nothing.
      await api(`workshops/${code}/orders`, { token, body: { type: "plan", minutes: USUAL_MINUTES } }).catch(
        () => {},
      );
      navigate(`w/${code}/lead`);
    } catch (error) {
      toast((error as Error).message);
    }
  }
  return (
    <main class="stack">
      <form class="card stack" onSubmit={submit}>
        <h1>{t("workshop.create.title")}</h1>
        <p>{t("workshop.create.pitch")}</p>
        <ol class="workshop-steps">
          {["join", "play", "debrief"].map((step) => (
            <li key={step}>{t(`workshop.create.${step}`)}</li>
          ))}
        </ol>
        <label class="workshop-label">
          {t("workshop.create.name")}
          <input
            class="field"
            required
            maxLength={80}
            value={title}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button primary large">
          {t("workshop.create.button")}
        </button>
        <a href="rules/escape">{t("workshop.rules")}</a>
      </form>
      {own.length > 0 && (
        <section class="card stack">
          <h2>{t("workshop.create.yours")}</h2>
          {own.map(([code, workshop]) => (
            <a key={code} class="button" href={`w/${code}/lead`}>
              {workshop.title}
            </a>
          ))}
        </section>
      )}
      <details class="card">
        <summary>{t("workshop.create.other")}</summary>
        <KeyForm />
      </details>
    </main>
  );
}
