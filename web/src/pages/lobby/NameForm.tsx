import { useState } from "preact/hooks";
import { t } from "../../kit/i18n";
import { toast } from "../../kit/toast";

interface Props {
  initial?: string;
  label?: string;
  button: string;
  primary?: boolean;
  submit(name: string): Promise<unknown>;
}

export function NameForm({ initial = "", label = t("lobby.your_name"), button, primary, submit }: Props) {
  const [name, setName] = useState(initial);
  const [busy, setBusy] = useState(false);
  async function send(event: Event) {
    event.preventDefault();
    setBusy(true);
    await submit(name.trim()).then(
      () => setName(initial),
      (error) => toast(error.message),
    );
    setBusy(false);
  }
  return (
    <form class="row" onSubmit={send}>
      <input
        class="field grow"
        required
        maxLength={32}
        autocomplete="nickname"
        aria-label={label}
        placeholder={label}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <button type="submit" class={primary ? "button primary" : "button"} disabled={busy}>
        {button}
      </button>
    </form>
  );
}
