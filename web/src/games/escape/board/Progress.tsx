/** The deadline track, and the path of tiles behind the team. */
import { useState } from "preact/hooks";
import { Icon } from "../../../kit/art";
import { Dialog } from "../../../kit/Dialog";
import { t } from "../../../kit/i18n";
import { TileFace } from "../art/faces";
import { icons } from "../art/icons";
import { BOXES_PER_LINE } from "../generated";
import type { View } from "../types";
import "../styles/progress.css";

const MOST_BOXES = 31;

const boxesLeft = ({ fail_at, marker }: View) =>
  t("escape.boxes_left", { count: Math.max(0, fail_at - marker) });

export function Track({ marker, end, crossed }: { marker: number; end: number; crossed: number }) {
  // A long track shows the stretch around the marker.
  const first = Math.max(0, Math.min(marker - 10, end + 1 - MOST_BOXES));
  const boxes = Array.from({ length: Math.min(end + 1, MOST_BOXES) }, (_, place) => first + place);
  const at = Math.min(marker, end);
  return (
    <span class="esc-track" role="img" aria-label={t("escape.track", { marker, end })}>
      {boxes.map((box) => (
        <span key={box} class={box === end ? "end" : box <= at ? "past" : box >= end - 4 ? "late" : ""}>
          {box > 0 && box < end && box % BOXES_PER_LINE === 0 && (
            <i class={box / BOXES_PER_LINE <= crossed ? "used" : ""}>
              <Icon d={icons.conversation} size="78%" />
            </i>
          )}
          {box === end && <Icon d={icons["locked-door"]} size="85%" />}
        </span>
      ))}
      <b style={{ left: `${((at - first + 0.5) / boxes.length) * 100}%` }}>{at}</b>
    </span>
  );
}

/** The track in the strip. A tap opens the path too, for which a phone's board has no room. */
export function Deadline({ view }: { view: View }) {
  const [open, setOpen] = useState(false);
  const track = <Track marker={view.marker} end={view.fail_at} crossed={view.lines_crossed} />;
  return (
    <>
      <button type="button" class="esc-deadline" onClick={() => setOpen(true)}>
        {track}
        <span class="esc-boxes-left">{boxesLeft(view)}</span>
      </button>
      {open && (
        <Dialog title={t("escape.progress")} onClose={() => setOpen(false)}>
          {track}
          <Path view={view} />
        </Dialog>
      )}
    </>
  );
}

export function Path({ view }: { view: View }) {
  return (
    <section class="esc-progress" aria-label={t("escape.progress")}>
      <p class="esc-counts">
        <span>{t("escape.tiles_left", { count: view.tiles_left })}</span>
        <span class="esc-box-count">{boxesLeft(view)}</span>
      </p>
      <div class="esc-path">
        {view.path.map((room, place) => (
          <TileFace key={place} {...room} />
        ))}
        {Array.from({ length: view.tiles_left }, (_, place) => (
          <span key={`ahead ${place}`} class="esc-ahead" aria-hidden="true">
            <TileFace tile={place === view.tiles_left - 1 ? "exit" : null} />
          </span>
        ))}
      </div>
    </section>
  );
}
