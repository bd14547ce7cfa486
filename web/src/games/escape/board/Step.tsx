import { t } from "../../../kit/i18n";
import { type Act, type Escape, offered } from "../types";

interface Props {
  table: Escape;
  type: Act["type"];
  label: string;
  plain?: boolean;
}

/** The button of an action that asks for no choice, while it is on offer. */
export function Step({ table, type, label, plain }: Props) {
  const [action] = offered(table, type);
  return action ? (
    <button type="button" class={plain ? "button" : "button gold"} onClick={() => table.act(action)}>
      {t(label)}
    </button>
  ) : null;
}
