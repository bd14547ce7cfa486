interface SwitchProps {
  label: string;
  help?: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

export function Caption({ label, help }: { label: string; help?: string }) {
  return (
    <span class="caption">
      <b>{label}</b>
      {help && <small class="caption-help soft">{help}</small>}
    </span>
  );
}

export function Switch({ label, help, checked, disabled, onChange }: SwitchProps) {
  return (
    <label class="setting">
      <Caption label={label} help={help} />
      <input
        type="checkbox"
        class="switch"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface SegmentsProps<T> {
  label: string;
  choices: readonly T[];
  value: T;
  name?(choice: T): string;
  onChange(choice: T): void;
}

/** One of a few choices, all in view. */
export function Segments<T>({ label, choices, value, name = String, onChange }: SegmentsProps<T>) {
  return (
    <div class="segments" role="group" aria-label={label}>
      {choices.map((choice) => (
        <button key={choice} type="button" aria-pressed={choice === value} onClick={() => onChange(choice)}>
          {name(choice)}
        </button>
      ))}
    </div>
  );
}
