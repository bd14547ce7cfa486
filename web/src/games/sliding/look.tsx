/** Each game's colours, which the shared style sheets read as variables. */
import { createContext, type FunctionComponent } from "preact";
import { useContext } from "preact/hooks";
import type { LOOK } from "../labyrinth/generated";

type Look = Record<keyof typeof LOOK, string>;
const Colours = createContext<Record<string, string>>({});

/** The `style` of an element that holds tiles, a frame or cards. */
export const useColours = () => useContext(Colours);

export function painted<Props extends object>(
  look: Look,
  Part: FunctionComponent<Props>,
): FunctionComponent<Props> {
  const colours = Object.fromEntries(
    Object.entries(look).map(([name, colour]) => [`--${name.replace("_", "-")}`, colour]),
  );
  return (props) => (
    <Colours.Provider value={colours}>
      <Part {...props} />
    </Colours.Provider>
  );
}
