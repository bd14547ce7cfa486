/** The facilitator's cards: splitting and starting, options, and steering the room. */
import { Flag, Pause, Play, SendHorizontal, Shuffle } from "lucide-preact";
import { useState } from "preact/hooks";
import type { GameModule } from "../../games/types";
import { Segments, Switch } from "../../kit/controls";
import { t } from "../../kit/i18n";
import { OptionsForm } from "../lobby/OptionsForm";
import type { Live } from "./connection";
import { PlanChoice, TimeControls } from "./Time";
import type { Overview, Steering } from "./types";

export function Splitter({ overview, order }: Steering) {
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
      <PlanChoice overview={overview} order={order} />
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

export function Settings({ overview, order, module }: Steering & { module: GameModule }) {
  return (
    <section class="card stack">
      <h2>{t("workshop.settings")}</h2>
      <OptionsForm
        names={[]}
        teams={[]}
        pickerOf={() => undefined}
        // The cards have a section of their own.
        module={{ ...module, Lobby: undefined }}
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

export function Megaphone({ overview, order }: Steering) {
  const [text, setText] = useState("");
  async function send(event: Event) {
    event.preventDefault();
    if (await order({ type: "announce", text })) setText("");
  }
  return (
    <>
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
    </>
  );
}

/** All that is needed while the tables play. */
export function Running({ live, ...props }: Steering & { live: Live<Overview> }) {
  const { overview, order } = props;
  return (
    <section class="card stack" aria-label={t("workshop.room.title")}>
      <TimeControls live={live} order={order} />
      <div class="row workshop-pair">
        <button
          type="button"
          class="button primary large"
          onClick={() => order({ type: "pause", paused: !overview.paused })}
        >
          {overview.paused ? <Play size={20} /> : <Pause size={20} />}
          {t(overview.paused ? "workshop.room.resume" : "workshop.room.pause")}
        </button>
        <button
          type="button"
          class="button large"
          onClick={() => confirm(t("workshop.room.end_sure")) && order({ type: "end" })}
        >
          <Flag size={20} /> {t("workshop.room.end")}
        </button>
      </div>
      <Megaphone {...props} />
    </section>
  );
}
