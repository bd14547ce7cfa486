import { api, nearest } from "./api";

/** An editor's question to a game's Python: one of `Game.drafts`. A refusal is an `ApiError`, fit to show. */
export const askDraft = <T>(game: string, task: string, body: unknown) =>
  nearest((onDevice) => api<T>(`drafts/${game}/${task}`, { body, onDevice }));
