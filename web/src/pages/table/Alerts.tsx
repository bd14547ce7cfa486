/** The switch by which a player asks to be told of their turn while the page is closed. */
import { useState } from "preact/hooks";
import { api } from "../../connection/api";
import { isLocal } from "../../connection/device";
import type { Subscription } from "../../connection/messages";
import { Switch } from "../../kit/controls";
import { language, t } from "../../kit/i18n";
import { toast } from "../../kit/toast";
import type { Sitting } from "./tableOf";

/** A browser with no way to its push service never answers. */
const PATIENCE_MS = 15_000;

const keyOf = ({ options }: PushSubscription) =>
  btoa(String.fromCharCode(...new Uint8Array(options.applicationServerKey ?? [])))
    .replace(/[+/]/g, (sign) => (sign === "+" ? "-" : "_"))
    .replaceAll("=", "");

async function subscribe() {
  const { key } = await api<{ key: string }>("push-key");
  const { pushManager } = await navigator.serviceWorker.ready;
  const earlier = await pushManager.getSubscription();
  // The server has a new database, and with it a new key.
  if (earlier && keyOf(earlier) !== key) await earlier.unsubscribe();
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const { endpoint, keys } = made.toJSON();
  return { endpoint, keys, language: language.value } as unknown as Subscription;
}

export function AlertSwitch({ links, info }: Sitting) {
  const [asking, setAsking] = useState(false);
  if (info.seat === null || info.real_time || !info.open_ended || isLocal(info.code)) return null;
  const canPush = "PushManager" in window && "serviceWorker" in navigator;

  async function change(wanted: boolean) {
    setAsking(wanted);
    try {
      if (wanted && (await Notification.requestPermission()) !== "granted")
        return toast(t("table.alerts.blocked"));
      const late = new Promise<never>((_, reject) => wanted && setTimeout(reject, PATIENCE_MS));
      const subscription = wanted ? await Promise.race([subscribe(), late]) : null;
      for (const link of links) link.send({ type: "alerts", subscription });
    } catch {
      toast(t("table.alerts.failed"));
    } finally {
      setAsking(false);
    }
  }

  const isOn = info.seats[info.seat].alerts;
  const help = canPush ? "help" : isSecureContext ? "install_first" : "needs_https";
  return (
    <Switch
      label={t("table.alerts.label")}
      help={t(`table.alerts.${help}`)}
      checked={isOn || asking}
      disabled={asking || !(canPush || isOn)}
      onChange={change}
    />
  );
}
