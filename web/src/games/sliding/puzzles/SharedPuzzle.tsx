/** Where a puzzle's link leads: straight on to a table with it. */
import { useMemo, useState } from "preact/hooks";
import { isCutOff, site } from "../../../connection/api";
import { useLoaded } from "../../../kit/hooks";
import { loadSentences, t } from "../../../kit/i18n";
import { Spinner } from "../../../kit/Lazy";
import { lacksPassword, needsDevice, useAddressChanges } from "../../../kit/sharedLinks";
import { Notice } from "../../../pages/Notice";
import { Hosted } from "../../../pages/table/Hosted";
import { GAMES, isBadLink, playMade, readCode } from "./links";
import { SENTENCES } from "./made";

await loadSentences(SENTENCES);

function Opening({ game, code, onRefused }: { game: string; code: string; onRefused(): void }) {
  const { error } = useLoaded(async () => {
    await playMade(game, await readCode(game, code)).catch((refusal) => {
      if (lacksPassword(refusal)) onRefused();
      throw refusal;
    });
  }, [code]);
  return error ? <Notice text={error.message} retry={!isBadLink(error)} /> : <Spinner />;
}

export default function SharedPuzzle({ game }: { game: string }) {
  const code = useMemo(() => location.hash.slice(1), [useAddressChanges()]);
  const [refused, setRefused] = useState(false);
  if (!GAMES.includes(game) || !code) return <Notice text={t("puzzle_editor.damaged_link")} />;
  if (!site.value && !isCutOff.value) return <Spinner />;
  return (
    <Hosted onDevice={refused || needsDevice()}>
      <Opening game={game} code={code} onRefused={() => setRefused(true)} />
    </Hosted>
  );
}
