import type { GameModule, LobbyProps } from "../../games/types";
import { Caption, Switch } from "../../kit/controls";
import { hasSentence, t } from "../../kit/i18n";
import { choicesOf, isListed, optionKey, valueInWords } from "./options";

function Option({ name, module, ...lobby }: LobbyProps & { name: string; module: GameModule }) {
  const key = optionKey(module, name);
  const value = lobby.options[name];
  const caption = {
    label: t(`${key}.label`),
    help: hasSentence(`${key}.help`) ? t(`${key}.help`) : undefined,
  };
  const change = (chosen: unknown) => lobby.configure({ options: { [name]: chosen } });
  if (typeof value === "boolean")
    return <Switch {...caption} checked={value} disabled={!lobby.isHost} onChange={change} />;
  const choices = choicesOf(lobby.game, lobby.players, name, value);
  if (choices.length < 2) return null;
  return (
    <label class="setting">
      <Caption {...caption} />
      <select
        class="field"
        value={String(value)}
        disabled={!lobby.isHost}
        onChange={(event) => change(choices[event.currentTarget.selectedIndex])}
      >
        {choices.map(String).map((choice) => (
          <option key={choice} value={choice}>
            {valueInWords(key, choice)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A control for each option of the game, which offers only what the server will take. */
export function OptionsForm(props: LobbyProps & { module: GameModule }) {
  const { module, ...lobby } = props;
  return (
    <>
      {module.Lobby && <module.Lobby {...lobby} />}
      {Object.keys(lobby.options)
        .filter((name) => isListed(module, name, lobby.options))
        .map((name) => (
          <Option key={name} name={name} {...props} />
        ))}
    </>
  );
}
