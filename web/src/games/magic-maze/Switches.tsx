import { Switch as Toggle } from "../../kit/controls";
import { t } from "../../kit/i18n";
import { SWITCHES } from "./generated";
import type { Switch } from "./types";

interface Props {
  rules: readonly Switch[];
  disabled?: boolean;
  onChange(rules: Switch[]): void;
}

/** Every rule that a scenario can have, to turn on or off. */
export function Switches({ rules, disabled, onChange }: Props) {
  return (
    <details class="mm-switches">
      <summary>{t("magic.campaign.switches", { number: rules.length })}</summary>
      {SWITCHES.filter((rule) => !disabled || rules.includes(rule)).map((rule) => (
        <Toggle
          key={rule}
          label={t(`magic.rule.${rule}.name`)}
          help={t(`magic.rule.${rule}.text`)}
          checked={rules.includes(rule)}
          disabled={disabled}
          onChange={(on) => onChange(SWITCHES.filter((each) => (each === rule ? on : rules.includes(each))))}
        />
      ))}
    </details>
  );
}
