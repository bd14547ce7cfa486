/** The choices that are not made on the board: the game, its one rule, and where to start from. */
import { Shuffle } from "lucide-preact";
import { Caption, Segments, Switch } from "../../../../kit/controls";
import { Dialog } from "../../../../kit/Dialog";
import { language, t } from "../../../../kit/i18n";
import { isolated } from "../../../../kit/names";
import { navigateInstead } from "../../../../kit/route";
import { toast } from "../../../../kit/toast";
import type { Draft } from "../../../labyrinth/generated";
import { GATES } from "../../facts";
import { gateName } from "../../words";
import { GAMES } from "../links";
import { aside, deal, isAsDealt, putAside } from "./drafts";
import { hasSpare } from "./edits";

interface Props {
  game: string;
  draft: Draft;
  change(draft: Draft): void;
  onClose(): void;
}

function Blocked({ draft, change }: Props) {
  const choices = [null, ...GATES.keys()];
  return (
    <label class="setting">
      <Caption label={t("puzzle_editor.blocked")} help={t("puzzle_editor.blocked_help")} />
      <select
        class="field"
        value={String(draft.blocked)}
        onChange={(event) => change({ ...draft, blocked: choices[event.currentTarget.selectedIndex] })}
      >
        {choices.map((gate) => (
          <option key={gate} value={String(gate)}>
            {gate === null ? t("puzzle_editor.none_blocked") : gateName(GATES[gate])}
          </option>
        ))}
      </select>
    </label>
  );
}

function Earlier({ game, change, onClose }: Props) {
  const earlier = aside.value.filter((kept) => kept.game === game);
  const when = new Intl.DateTimeFormat(language.value, { dateStyle: "short", timeStyle: "short" });
  function takeUp(draft: Draft) {
    putAside(game, draft);
    change(draft);
    onClose();
  }
  if (!earlier.length) return null;
  return (
    <>
      <Caption label={t("puzzle_editor.earlier")} />
      {earlier.map(({ draft, at }) => (
        <button key={at} type="button" class="button earlier-draft" onClick={() => takeUp(draft)}>
          {isolated(draft.title || t("puzzle_editor.untitled"))} · {when.format(at)}
        </button>
      ))}
    </>
  );
}

export function BoardSheet(props: Props) {
  const { game, draft, change, onClose } = props;
  async function dealAnew() {
    const next = await deal(game);
    if (!isAsDealt(draft) && putAside(game, next)) toast(t("puzzle_editor.put_aside"));
    change(next);
    onClose();
  }
  return (
    <Dialog title={t("puzzle_editor.board")} onClose={onClose}>
      <Segments
        label={t("puzzle_editor.game")}
        choices={GAMES}
        value={game}
        name={(id) => t(`games.${id}.title`)}
        onChange={(id) => id === game || navigateInstead(`make/puzzle/${id}`)}
      />
      <button type="button" class="button" onClick={() => dealAnew().catch((error) => toast(error.message))}>
        <Shuffle size={20} /> {t("puzzle_editor.deal")}
      </button>
      {hasSpare(draft) ? (
        <Blocked {...props} />
      ) : (
        <Switch
          label={t("puzzle_editor.edge_only")}
          checked={draft.edge_only}
          onChange={(edge_only) => change({ ...draft, edge_only })}
        />
      )}
      <Earlier {...props} />
      <p class="soft">{t("puzzle_editor.keys")}</p>
    </Dialog>
  );
}
