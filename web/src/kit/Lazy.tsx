import type { ComponentType } from "preact";
import { Notice } from "../pages/Notice";
import { useLoaded } from "./hooks";
import { t } from "./i18n";

export const Spinner = () => <div class="spinner" role="progressbar" aria-label={t("site.loading")} />;

/** A part of the site whose code is fetched when it is first shown. */
export function Lazy<Props extends object>(given: {
  load: () => Promise<{ default: ComponentType<Props> }>;
  props: Props;
}) {
  const { value, error } = useLoaded(given.load, [given.load]);
  if (error) return <Notice text={t("site.unreachable")} retry />;
  return value ? <value.default {...given.props} /> : <Spinner />;
}
