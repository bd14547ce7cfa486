/** The facilitator's key: saving it, and getting back in with it. */
import { Check, Download, KeyRound } from "lucide-preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type ApiError, api } from "../../connection/api";
import { tidyCode } from "../../connection/visits";
import { download } from "../../kit/download";
import { t } from "../../kit/i18n";
import { navigate, route } from "../../kit/route";
import { CopyField, shareUrl } from "../../kit/Share";
import { GONE, type Live, ownWorkshops, useLive } from "./connection";
import type { Overview } from "./types";

/** A link has the key after the `#`, which no server sees. */
const keyInAddress = () => new URLSearchParams(location.hash.slice(1)).get("key");

/** A key as it was made, however it was written down. Those of release 0.1.0 are longer, and stay as they are. */
function tidyKey(typed: string): string {
  const letters = typed.replace(/[\s.\-–]/g, "");
  const groups = /^[a-z]{24}$/i.test(letters) && letters.toUpperCase().match(/..../g);
  return groups ? groups.join("-") : typed.replace(/[^\w-]/g, "");
}

function keep(code: string, title: string, token: string) {
  const known = ownWorkshops.peek()[code];
  // A key that came from outside this browser is saved there.
  const saved = known?.token === token ? known.saved : true;
  ownWorkshops.value = { ...ownWorkshops.peek(), [code]: { title, token, saved } };
}

/** The workshop as its facilitator sees it, by the key in the address or else by the one that is stored. */
export function useOverview(code: string): Live<Overview> & { token: string; locked: boolean } {
  const [offered, offer] = useState(keyInAddress);
  const token = (offered && tidyKey(offered)) || ownWorkshops.value[code]?.token || "none";
  const live = useLive<Overview>(code, "dashboard", token);
  const refused = live.error?.key === GONE;
  useEffect(() => {
    const look = () => offer((before) => keyInAddress() ?? before);
    addEventListener("hashchange", look);
    return () => removeEventListener("hashchange", look);
  }, []);
  useEffect(() => {
    if (live.value && !refused) keep(code, live.value.title, token);
    if (offered && (live.value || refused)) {
      history.replaceState(history.state, "", location.pathname);
      offer(null);
    }
  }, [!live.value, refused, token, offered]);
  return { ...live, token, locked: refused && !offered };
}

/** Takes a key, or a whole link. Without `code`, it asks for that too. */
export function KeyForm({ code }: { code?: string }) {
  const [typedCode, setTypedCode] = useState("");
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  async function open(event: Event) {
    event.preventDefault();
    const link = typed.match(/\/w\/([a-z-]+)\/\w+#key=([\w-]+)/i);
    const named = link?.[1] ?? code ?? typedCode;
    if (!named.trim()) return setProblem(t("workshop.key.needs_code"));
    const [wanted, token] = [tidyCode(named), tidyKey(link?.[2] ?? typed)];
    try {
      keep(wanted, (await api<Overview>(`workshops/${wanted}/dashboard`, { token })).title, token);
      if (wanted !== code || !route.value[2]) navigate(`w/${wanted}/lead`);
    } catch (error) {
      setProblem((error as ApiError).key === GONE ? t("workshop.key.wrong") : (error as Error).message);
    }
  }
  const exact = { class: "field", autocomplete: "off", autocapitalize: "none", spellcheck: false } as const;
  return (
    <form class="stack" onSubmit={open}>
      {!code && (
        <label class="workshop-label">
          {t("workshop.key.code")}
          <input {...exact} value={typedCode} onInput={(event) => setTypedCode(event.currentTarget.value)} />
        </label>
      )}
      <label class="workshop-label">
        {t("workshop.key.ask")}
        <input {...exact} required value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
      </label>
      <p class="workshop-problem" role="alert">
        {problem}
      </p>
      <button type="submit" class="button primary large">
        <KeyRound size={20} /> {t("workshop.key.open")}
      </button>
      <p class="soft">
        {t("workshop.key.lost")} <code>mazehall workshop key {code ?? "CODE"}</code>
      </p>
    </form>
  );
}

export function LockedOut({ code }: { code: string }) {
  return (
    <section class="card stack workshop-locked">
      <h1>{t("site.dead_end")}</h1>
      <p>{t(GONE)}</p>
      <h2>{t("workshop.create.other")}</h2>
      <KeyForm code={code} />
    </section>
  );
}

interface KeyProps {
  overview: Overview;
  token: string;
}

export function WaysBack({ overview: { code, title }, token }: KeyProps) {
  const link = shareUrl(`w/${code}/lead#key=${token}`);
  const text = t("workshop.key.file_text", { title, link, code, key: token });
  const save = () => download(`mazehall-${code}.txt`, new Blob([text], { type: "text/plain;charset=utf-8" }));
  return (
    <div class="workshop-ways">
      <div class="stack">
        <b>{t("workshop.key.link")}</b>
        <CopyField text={link} label={t("workshop.key.link")} />
      </div>
      <div class="stack">
        <b>{t("workshop.key.file")}</b>
        <button type="button" class="button" onClick={save}>
          <Download size={18} /> {t("workshop.key.download")}
        </button>
      </div>
      <div class="stack">
        <b>{t("workshop.key.write")}</b>
        <dl class="workshop-written">
          <dt>{t("workshop.key.code")}</dt>
          <dd>{code}</dd>
          <dt>{t("workshop.key.key")}</dt>
          <dd class="workshop-key">{token}</dd>
        </dl>
      </div>
    </div>
  );
}

/** Stays at the top of the dashboard until the facilitator says that the key is safe. */
export function SaveKey({ overview, token }: KeyProps) {
  const { code, title } = overview;
  // Meanwhile the address has the key, so that a bookmark of this very page is a way back.
  useLayoutEffect(() => history.replaceState(history.state, "", `${location.pathname}#key=${token}`));
  function done() {
    history.replaceState(history.state, "", location.pathname);
    ownWorkshops.value = { ...ownWorkshops.value, [code]: { title, token, saved: true } };
  }
  return (
    <section class="card stack workshop-save">
      <h2>
        <KeyRound size={22} /> {t("workshop.key.title")}
      </h2>
      <p>{t("workshop.key.why")}</p>
      <WaysBack overview={overview} token={token} />
      <button type="button" class="button gold large" onClick={done}>
        <Check size={20} /> {t("workshop.key.saved")}
      </button>
    </section>
  );
}
