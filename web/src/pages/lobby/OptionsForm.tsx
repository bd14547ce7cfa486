import { site } from "../../connection/api";
import type { GameModule, LobbyProps } from "../../games/types";
import { Caption, Switch } from "../../kit/controls";
import { hasSentence, t } from "../../kit/i18n";

interface Schema {
  type?: string;
  enum?: (string | number)[];
  minimum?: number;
  maximum?: number;
}

interface OptionProps {
  /** The key under which this option's sentences stand. */
  text: string;
  schema: Schema;
  value: unknown;
  disabled: boolean;
  onChange(value: unknown): void;
}

function Option({ text, schema, value, disabled, onChange }: OptionProps) {
  const caption = {
    label: t(`${text}.label`),
    help: hasSentence(`${text}.help`) ? t(`${text}.help`) : undefined,
  };
  if (schema.type === "boolean")
    return <Switch {...caption} checked={!!value} disabled={disabled} onChange={onChange} />;
  const choices = schema.enum;
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: one of the two controls is always inside
    <label class="setting">
      <Caption {...caption} />
      {choices ? (
        <select
          class="field"
          value={String(value)}
          disabled={disabled}
          onChange={(event) => onChange(choices[event.currentTarget.selectedIndex])}
        >
          {choices.map((choice) => (
            <option key={choice} value={choice}>
              {t(`${text}.${choice}`)}
            </option>
          ))}
        </select>
      ) : (
        <input
          key={value}
          class="field"
          type="number"
          required
          min={schema.minimum}
          max={schema.maximum}
          step={schema.type === "integer" ? 1 : "any"}
          defaultValue={String(value)}
          disabled={disabled}
          onChange={({ currentTarget: field }) => field.reportValidity() && onChange(field.valueAsNumber)}
        />
      )}
    </label>
  );
}

/** A control for each option of the game, from the schema that the server gives. */
export function OptionsForm({ module, ...lobby }: LobbyProps & { module: GameModule }) {
  const schemas = site.value?.games.find(({ id }) => id === lobby.game)?.options ?? {};
  return (
    <>
      {module.Lobby && <module.Lobby {...lobby} />}
      {Object.keys(lobby.options)
        .filter((name) => name in schemas && !module.ownOptions?.includes(name))
        .map((name) => (
          <Option
            key={name}
            text={`${module.namespace}.option.${name}`}
            schema={schemas[name]}
            value={lobby.options[name]}
            disabled={!lobby.isHost}
            onChange={(value) => lobby.configure({ options: { [name]: value } })}
          />
        ))}
    </>
  );
}
