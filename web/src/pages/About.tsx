import { site } from "../connection/api";
import { useTitle } from "../kit/hooks";
import { t } from "../kit/i18n";
import { Masthead } from "../kit/Masthead";

export default function About() {
  useTitle(t("about.title"));
  return (
    <div class="page narrow">
      <Masthead />
      <main class="card prose">
        <h1>{t("about.title")}</h1>
        <p>{t("about.unofficial")}</p>
        <h2>{t("about.designers")}</h2>
        {site.value?.games.map(({ id }) => (
          <p key={id}>
            <b>{t(`games.${id}.title`)}.</b> {t(`games.${id}.credit`)}
          </p>
        ))}
        <h2>{t("about.art_title")}</h2>
        <p>{t("about.art")}</p>
        <p>{t("about.offline")}</p>
        <h2>{t("about.privacy_title")}</h2>
        <p>{t("about.privacy")}</p>
      </main>
    </div>
  );
}
