import { Segments, Switch } from "./controls";
import { chooseLanguage, LANGUAGES, language, t } from "./i18n";
import { secondTap, soundOn, theme } from "./preferences";

function ownName(tag: string) {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name[0].toUpperCase() + name.slice(1);
}

/** What each person chooses for their own device. */
export function PreferenceForm() {
  return (
    <>
      <Segments
        label={t("site.language")}
        choices={LANGUAGES}
        value={language.value}
        name={ownName}
        onChange={chooseLanguage}
      />
      <Segments
        label={t("site.theme.label")}
        choices={["auto", "light", "dark"] as const}
        value={theme.value}
        name={(choice) => t(`site.theme.${choice}`)}
        onChange={(choice) => (theme.value = choice)}
      />
      <Switch label={t("site.sound")} checked={soundOn.value} onChange={(on) => (soundOn.value = on)} />
      <Switch
        label={t("site.second_tap")}
        help={t("site.second_tap_help")}
        checked={secondTap.value}
        onChange={(on) => (secondTap.value = on)}
      />
    </>
  );
}
