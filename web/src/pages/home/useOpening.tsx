import { useState } from "preact/hooks";
import { isCutOff } from "../../connection/api";
import { keepsGames } from "../../connection/device";
import { Lazy } from "../../kit/Lazy";
import { isStatic } from "../../kit/route";
import { spendTap } from "../../kit/taps";
import { toast } from "../../kit/toast";

export const offlineSheet = () => import("../../app/Offline");

/** False where only this device can host. */
export const hasServer = () => !isStatic && !(isCutOff.value && keepsGames.value);

/** Runs what opens a table, once at a time. Where that needs the download, `sheet` asks for it first. */
export function useOpening(needsDevice = isStatic) {
  const [busy, setBusy] = useState(false);
  const [postponed, postpone] = useState<{ resume(): void } | null>(null);
  function attempt(open: () => Promise<unknown>) {
    if (needsDevice && !keepsGames.value) return postpone({ resume: () => attempt(open) });
    postpone(null);
    setBusy(true);
    const opening = open().catch((error) => {
      toast(error.message);
      setBusy(false);
    });
    spendTap(opening);
  }
  const sheet = postponed && (
    <Lazy
      load={offlineSheet}
      props={{ needed: true, onKept: postponed.resume, onClose: () => postpone(null) }}
    />
  );
  return { busy, attempt, sheet };
}
