import type { ComponentProps } from "preact";
import { PackPicker } from "../kit/PackPicker";
import type { LobbyProps } from "./types";

type Props = LobbyProps & Pick<ComponentProps<typeof PackPicker>, "Card" | "words">;

/** The choice of a pack in a game's lobby. */
export const LobbyPack = ({ game, options, content, isHost, configure, Card, words }: Props) => (
  <PackPicker
    {...{ game, options, content, Card, words }}
    disabled={!isHost}
    onChange={(chosen) => configure({ content: chosen })}
  />
);
