/** Several people on one device: whose seat is in view, and the cover between one's secrets and the next's. */
import { EyeOff } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Link } from "../../connection/link";
import { SeatBadge } from "../../kit/art";
import { t } from "../../kit/i18n";
import { reducedMotion } from "../../kit/preferences";
import { mustAct, type Sitting, seatName, tableOf } from "./tableOf";

/** Time to watch one's own move before the device changes hands. */
const HAND_OVER_MS = 1500;

interface Sharing {
  link: Link;
  covered: boolean;
  turnTo(link: Link): void;
  uncover(): void;
}

export function useSharedDevice(device: Sitting): Sharing {
  const { links, module } = device;
  const [chosen, choose] = useState<Link | null>(null);
  const [uncovered, setUncovered] = useState<Link | null>(null);
  const takesTurns = links.length > 1 && module.sharing !== "together";
  const due = takesTurns ? links.find((held) => mustAct(held, module)) : undefined;
  const link = chosen && links.includes(chosen) ? chosen : (due ?? links[0]);
  const next = mustAct(link, module) ? undefined : due;
  const turnTo = (other: Link) => {
    choose(other);
    if (other !== link) setUncovered(null);
  };
  useEffect(() => {
    if (!next) return;
    const timer = setTimeout(() => turnTo(next), reducedMotion() ? HAND_OVER_MS / 3 : HAND_OVER_MS);
    return () => clearTimeout(timer);
  }, [next]);

  const game = device.link.game.value;
  const secrets = !!game && !game.result && (module.hasSecrets?.(tableOf(device, game)) ?? true);
  return {
    link,
    covered: takesTurns && secrets && uncovered !== link,
    turnTo,
    uncover() {
      choose(link);
      setUncovered(link);
    },
  };
}

export function CoverScreen({ info, sharing }: Sitting & { sharing: Sharing }) {
  const seat = sharing.link.info.value?.seat ?? 0;
  const name = seatName(info.seats, seat);
  return (
    <main class="cover-screen">
      <EyeOff size={48} />
      <h1>{t("table.pass_to", { name })}</h1>
      <p>{t("table.look_away")}</p>
      <button
        type="button"
        class="button gold large"
        ref={(button) => button?.focus()}
        onClick={sharing.uncover}
      >
        <SeatBadge seat={seat} /> {t("table.i_am", { name })}
      </button>
    </main>
  );
}

export function SeatSwitcher({ links, info, module, sharing }: Sitting & { sharing: Sharing }) {
  if (links.length < 2 || module.sharing === "together") return null;
  return (
    <div class="segments switcher" role="group" aria-label={t("table.on_this_device")}>
      {links.map((link) => (
        <button
          key={link.token}
          type="button"
          aria-pressed={link === sharing.link}
          onClick={() => sharing.turnTo(link)}
        >
          {seatName(info.seats, link.info.value?.seat ?? 0)}
        </button>
      ))}
    </div>
  );
}
