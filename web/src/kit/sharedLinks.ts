/** Links that hold all of a creation after their `#`. */
import { useEffect, useState } from "preact/hooks";
import { ApiError, site } from "../connection/api";
import { serverPassword } from "../connection/visits";
import { isStatic, pageUrl } from "./route";
import { shareUrl } from "./Share";

/** The address of a page, for another device to open. */
export const linkTo = (path: string) => (isStatic ? pageUrl : shareUrl)(path);

/** Counts the links that were pasted over this one: they differ only after the `#`, and so load no page. */
export function useAddressChanges() {
  const [changes, setChanges] = useState(0);
  useEffect(() => {
    const notice = () => setChanges((before) => before + 1);
    addEventListener("hashchange", notice);
    return () => removeEventListener("hashchange", notice);
  }, []);
  return changes;
}

/** Where only the host creates tables, a guest plays a creation on their own device. */
export const needsDevice = () => isStatic || (!!site.value?.host_only && !serverPassword.value);

/** So does a guest who was asked for the server's password, and has none to give. */
export const lacksPassword = (error: unknown) => error instanceof ApiError && error.key === "server.password";
