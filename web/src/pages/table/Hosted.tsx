import type { ComponentChildren } from "preact";
import { isLocal, keepsGames, startDevice } from "../../connection/device";
import { useLoaded } from "../../kit/hooks";
import { t } from "../../kit/i18n";
import { Lazy, Spinner } from "../../kit/Lazy";
import { isStatic, navigateInstead } from "../../kit/route";
import { Notice } from "../Notice";

const offlineSheet = () => import("../../app/Offline");

function OnceStarted({ children }: { children: ComponentChildren }) {
  const { value, error } = useLoaded(startDevice, []);
  if (error) return <Notice text={t("site.device_failed")} retry />;
  return value ? children : <Spinner />;
}

interface Props {
  code?: string;
  /** Of a page that is about no table: only this device can answer for it. */
  onDevice?: boolean;
  children: ComponentChildren;
}

/** Shows a page once something can answer for it. */
export function Hosted({ code, onDevice = isStatic, children }: Props) {
  const needsDevice = code ? isLocal(code.toUpperCase()) : onDevice;
  if (!needsDevice) return isStatic ? <Notice text={t("site.needs_server")} /> : children;
  if (keepsGames.value) return <OnceStarted>{children}</OnceStarted>;
  return <Lazy load={offlineSheet} props={{ needed: true, onClose: () => navigateInstead("") }} />;
}
