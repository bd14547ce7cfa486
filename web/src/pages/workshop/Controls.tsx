/** The facilitator's cards: splitting and starting, settings, messages, and the debrief. */
import { FileSpreadsheet, FileText, Pause, Play, SendHorizontal, Shuffle, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, request } from "../../connection/api";
import type { GameModule } from "../../games/types";
import { Segments, Switch } from "../../kit/controls";
import { download } from "../../kit/download";
import { language, t } from "../../kit/i18n";
import { navigate } from "../../kit/route";
import { CopyField, shareUrl } from "../../kit/Share";
import { toast } from "../../kit/toast";
import { OptionsForm } from "../lobby/OptionsForm";
import { ownWorkshops, without } from "./connection";
import type { Order, Overview } from "./types";

interface Props {
  overview: Overview;
  order: Order;
}

export function Splitter({ overview, order }: Props) {
  const [size, setSize] = useState(5);
  const [mixed, setMixed] = useState(true);
  const nobody = overview.people.length === 0;
  const split = overview.tables.length > 0;
  return (
    <section class="card stack">
      <h2>{t("workshop.split.title")}</h2>
      <b>{t("workshop.split.size")}</b>
      <Segments label={t("workshop.split.size")} choices={[4, 5, 6, 7, 8]} value={size} onChange={setSize} />
      <Switch
        label={t("workshop.split.mix")}
        help={t("workshop.split.mix_help")}
        checked={mixed}
        onChange={setMixed}
      />
      <div class="row workshop-pair">
        <button
          type="button"
          class={split ? "button large" : "button primary large"}
          disabled={nobody}
          onClick={() => order({ type: "split", size, by: mixed ? "fields" : "chance" })}
        >
          <Shuffle size={20} /> {t(split ? "workshop.split.again" : "workshop.split.button")}
        </button>
        <button
          type="button"
          class="button primary large"
          disabled={nobody || !split}
          onClick={() => order({ type: "start" })}
        >
          <Play size={20} /> {t("workshop.start")}
        </button>
      </div>
    </section>
  );
}

export function Settings({ overview, order, module }: Props & { module: GameModule }) {
  return (
    <section class="card stack">
      <h2>{t("workshop.settings")}</h2>
      <OptionsForm
        module={module}
        game="escape"
        players={4}
        options={overview.options}
        content={overview.content}
        isHost
        configure={(change) => order({ type: "configure", ...change })}
      />
      <Switch
        label={t("workshop.spare")}
        help={t("workshop.spare_help")}
        checked={overview.spare_seats}
        onChange={(spare) => order({ type: "configure", spare_seats: spare })}
      />
    </section>
  );
}

export function Megaphone({ overview, order }: Props) {
  const [text, setText] = useState("");
  async function send(event: Event) {
    event.preventDefault();
    if (await order({ type: "announce", text })) setText("");
  }
  return (
    <section class="card stack">
      <h2>{t("workshop.room.title")}</h2>
      {overview.started && (
        <button
          type="button"
          class="button primary large"
          onClick={() => order({ type: "pause", paused: !overview.paused })}
        >
          {overview.paused ? <Play size={20} /> : <Pause size={20} />}
          {t(overview.paused ? "workshop.room.resume" : "workshop.room.pause")}
        </button>
      )}
      <form class="row" onSubmit={send}>
        <input
          class="field grow"
          required
          maxLength={300}
          aria-label={t("workshop.room.message")}
          placeholder={t("workshop.room.message")}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="button icon" aria-label={t("table.send")}>
          <SendHorizontal size={20} />
        </button>
      </form>
      {overview.message && (
        <div class="row">
          <p class="soft grow">{t("workshop.room.showing", { text: overview.message })}</p>
          <button type="button" class="button quiet" onClick={() => order({ type: "announce", text: "" })}>
            {t("workshop.room.withdraw")}
          </button>
        </div>
      )}
    </section>
  );
}

export function Takeaway({ overview: { code, started }, token }: { overview: Overview; token: string }) {
  const complain = (error: Error) => toast(error.message);
  async function save(format: string) {
    const reply = await request(`workshops/${code}/debrief.${format}?language=${language.value}`, { token });
    download(`debrief.${format}`, await reply.blob());
  }
  async function erase() {
    if (!confirm(t("workshop.data.delete_sure"))) return;
    await api(`workshops/${code}`, { method: "DELETE", token });
    navigate("w/new", true);
    ownWorkshops.value = without(ownWorkshops.value, code);
    toast(t("workshop.data.deleted"));
  }
  return (
    <section class="card stack">
      <h2>{t(started ? "workshop.data.debrief" : "workshop.data.title")}</h2>
      {started && (
        <>
          <p class="soft">{t("workshop.data.help")}</p>
          <div class="row workshop-pair">
            <button type="button" class="button" onClick={() => save("pdf").catch(complain)}>
              <FileText size={20} /> PDF
            </button>
            <button type="button" class="button" onClick={() => save("csv").catch(complain)}>
              <FileSpreadsheet size={20} /> CSV
            </button>
          </div>
        </>
      )}
      <details>
        <summary>{t("workshop.data.other_device")}</summary>
        <p class="soft">{t("workshop.data.other_device_help")}</p>
        <CopyField text={shareUrl(`w/${code}/lead#key=${token}`)} label={t("workshop.data.other_device")} />
      </details>
      <button type="button" class="button workshop-danger" onClick={() => erase().catch(complain)}>
        <Trash2 size={18} /> {t("workshop.data.delete")}
      </button>
    </section>
  );
}
