/** A server with a password stores and prints packs only for a host or a facilitator. */
import { createContext } from "preact";

export interface Pass {
  /** Names the table or workshop at which the token counts. */
  place?: { table: string } | { workshop: string };
  token?: string;
}

export const HeldPass = createContext<Pass>({});
