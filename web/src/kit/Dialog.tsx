import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "./i18n";
import { useBackCloses } from "./route";
import { shieldLastTap } from "./taps";

/** A title stays in view, so a longer one, such as a list of winners, is set small. */
const LONG_TITLE = 40;

interface Props {
  title: string;
  onClose(): void;
  /** A picture above the title. */
  banner?: ComponentChildren;
  wide?: boolean;
  children: ComponentChildren;
}

/** A modal that is open for as long as it is rendered. */
export function Dialog({ title, onClose, banner, wide, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useBackCloses(onClose);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    // Else the focus, and its ring, would go to the button that closes the sheet.
    dialog.current?.focus();
    shieldLastTap();
    return () => {
      shieldLastTap();
      setTimeout(() => document.activeElement === document.body && opener?.focus());
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself
    <dialog
      ref={dialog}
      class={wide ? "dialog wide" : "dialog"}
      aria-label={title}
      tabIndex={-1}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      {banner}
      <div class="stack">
        <div class="row sheet-head">
          <h2 class={title.length > LONG_TITLE ? "grow long" : "grow"}>{title}</h2>
          <button type="button" class="button quiet icon" aria-label={t("site.close")} onClick={onClose}>
            <X />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
