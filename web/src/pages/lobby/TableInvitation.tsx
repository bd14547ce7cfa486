/** Inviting people to play or only to watch, and keeping the code off a screen that strangers see. */
import { useEffect } from "preact/hooks";
import { isLocal } from "../../connection/device";
import type { TableInfo } from "../../connection/messages";
import { Switch } from "../../kit/controls";
import { t } from "../../kit/i18n";
import { showInAddress } from "../../kit/route";
import { CopyField, Invitation, shareUrl } from "../../kit/Share";
import { stored } from "../../kit/stored";

const hidesCode = stored("hideCode", false);

export const shownCode = (info: TableInfo) =>
  hidesCode.value && !isLocal(info.code) ? info.watch_code : info.code;

export function useShownAddress(info: TableInfo | null | undefined) {
  const code = info && shownCode(info);
  useEffect(() => void (code && showInAddress(1, code)), [code]);
}

export function TableInvitation({ info, brief }: { info: TableInfo; brief?: boolean }) {
  const code = shownCode(info);
  const onlyWatching = code === info.watch_code;
  return (
    <>
      <Invitation code={code} path={`t/${code}`} help={onlyWatching ? t("site.watch_help") : undefined} />
      {!brief && info.code !== info.watch_code && (
        <details class="fold">
          <summary>{t("site.watch_link")}</summary>
          <CopyField text={shareUrl(`t/${info.watch_code}`)} label={t("site.watch_link")} />
          <Switch
            label={t("site.hide_code")}
            help={t("site.hide_code_help")}
            checked={hidesCode.value}
            onChange={(hide) => (hidesCode.value = hide)}
          />
        </details>
      )}
    </>
  );
}
