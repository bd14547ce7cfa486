import { Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { ApiError, api, request } from "../../connection/api";
import { eveningAt } from "../../connection/evening";
import type { FinishedGame, TableInfo } from "../../connection/messages";
import { passFor, tableAt } from "../../connection/visits";
import { loadGame } from "../../games/registry";
import { useLoaded, useTitle } from "../../kit/hooks";
import { t } from "../../kit/i18n";
import { Spinner } from "../../kit/Lazy";
import { Masthead } from "../../kit/Masthead";
import { useShownAddress } from "../lobby/TableInvitation";
import { Notice } from "../Notice";
import { Hosted } from "../table/Hosted";
import { Player, replayOf, type Source } from "./Player";
import { useSeatsKept } from "./useSeatsKept";

const MAX_BYTES = 4 * 1024 * 1024;

async function sourceOf(record: Blob, played?: FinishedGame): Promise<Source> {
  const revealed = await replayOf(record, "revealed");
  return { record, revealed, played, module: await loadGame(revealed.game) };
}

/** The server says what is wrong with a record in a programmer's words. */
async function sourceOfFile(file: File): Promise<Source> {
  if (file.size > MAX_BYTES) throw new Error(t("server.too_large", { limit: MAX_BYTES / 1024 }));
  const parsed = await new Response(file).json().catch(() => null);
  if (!parsed?.inputs) throw new Error(t("replay.not_a_record"));
  return sourceOf(file).catch((error) => {
    throw error instanceof ApiError && error.key === "server.bad_input"
      ? new Error(t("replay.damaged"))
      : error;
  });
}

function OfTable({ code }: { code: string }) {
  useSeatsKept(code);
  const { value, error } = useLoaded(async () => {
    const token = passFor(code);
    const info = await api<TableInfo>(`tables/${code}`, { token });
    const played = (await eveningAt(code, location.search)).games.at(-1);
    if (!played) throw new Error(t("server.no_record"));
    const record = await request(`tables/${code}/record?game=${played.number}`, { token });
    return { info, source: await sourceOf(await record.blob(), played) };
  }, [code]);
  useShownAddress(value?.info);
  if (error) return <Notice text={error.message} />;
  return value ? <Player source={value.source} back={`t/${code}`} /> : <Spinner />;
}

function OfFile() {
  const [file, setFile] = useState<File>();
  const { value, error } = useLoaded(async () => file && sourceOfFile(file), [file]);
  if (value) return <Player source={value} back="./" />;
  return (
    <div class="page narrow">
      <Masthead />
      <main class="card stack">
        <h1>{t("home.open_record")}</h1>
        <p>{t("replay.upload_help")}</p>
        <label class="button primary large">
          <Upload /> {t(file && !error ? "site.loading" : "replay.upload")}
          <input
            class="sr-only"
            type="file"
            accept=".json,application/json"
            onChange={(event) => setFile(event.currentTarget.files?.[0])}
          />
        </label>
        {error && (
          <p class="refusal" role="alert">
            {error.message}
          </p>
        )}
      </main>
    </div>
  );
}

export default function ReplayPage({ code }: { code?: string }) {
  useTitle(t("ending.replay"));
  return <Hosted code={code}>{code ? <OfTable code={tableAt(code)} /> : <OfFile />}</Hosted>;
}
