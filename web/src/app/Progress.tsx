/** The player's record against each level of bot, and the way to take it all to another device. */
import { Download, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { site } from "../connection/api";
import { LEVELS } from "../connection/messages";
import { Dialog } from "../kit/Dialog";
import { download } from "../kit/download";
import { loadSentences, t } from "../kit/i18n";
import { packProgress, unpackProgress } from "./carrying";
import { daysAgo, outcomes } from "./progress";
import "./progress.css";

await loadSentences("local");

function Record() {
  const all = Object.values(outcomes.value);
  const games = site.value?.games.filter(({ id }) => all.some(({ game }) => game === id)) ?? [];
  if (!games.length) return <p>{t("progress.none")}</p>;
  function score(id: string, wanted: string) {
    const played = all.filter(({ game, level }) => game === id && level === wanted);
    const won = played.filter((outcome) => outcome.won).length;
    return played.length ? t("progress.score", { won, played: played.length }) : "–";
  }
  return (
    <table class="bot-record">
      <caption>{t("progress.caption")}</caption>
      <thead>
        <tr>
          <td />
          {LEVELS.map((level) => (
            <th key={level} scope="col">
              {t(`lobby.bot.${level}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {games.map(({ id }) => (
          <tr key={id}>
            <th scope="row">{t(`games.${id}.title`)}</th>
            {LEVELS.map((level) => (
              <td key={level}>{score(id, level)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export default function Progress({ onClose }: { onClose(): void }) {
  const [said, say] = useState<{ text: string; failed?: boolean }>();
  const fail = ({ message }: Error) => say({ text: message, failed: true });
  const save = () => packProgress().then((file) => download(`mazehall-${daysAgo(0)}.json`, file), fail);
  function load(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) unpackProgress(file).then(() => say({ text: t("progress.added") }), fail);
    input.value = "";
  }
  return (
    <Dialog title={t("home.progress")} onClose={onClose}>
      <Record />
      <p class="soft">{t("progress.carry_help")}</p>
      <div class="sheet-foot progress-foot">
        {said && (
          <p class={said.failed ? "refusal" : undefined} role="alert">
            {said.text}
          </p>
        )}
        <button type="button" class="button" onClick={save}>
          <Download size={20} /> {t("progress.export")}
        </button>
        <label class="button">
          <Upload size={20} /> {t("progress.import")}
          <input
            class="sr-only"
            type="file"
            accept=".json,application/json"
            onChange={(event) => load(event.currentTarget)}
          />
        </label>
      </div>
    </Dialog>
  );
}
