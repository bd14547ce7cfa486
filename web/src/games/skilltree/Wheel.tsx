/** The weapon wheel turns so that the weapon in hand is at the top. */
import { Glyph } from "../../kit/art";
import { inLanguage } from "../../kit/i18n";
import { DiceRow } from "./Dice";
import { polar } from "./layout";
import type { Hero, Weapon } from "./model";
import { Amount, Picture, pathOf } from "./pictures";
import { gains, say } from "./words";

export function Wheel({ weapons, held }: { weapons: Weapon[]; held: number }) {
  const arc = 360 / weapons.length;
  const wedge = `M0 0L${polar(94, -90 - arc / 2)}A94 94 0 0 1 ${polar(94, -90 + arc / 2)}z`;
  return (
    <svg class="st-wheel" viewBox="-102 -108 204 210" role="img" aria-label={say("wheel")}>
      <circle r="100" fill="#3a2618" />
      <g class="st-slide" style={{ transform: `rotate(${-arc * held}deg)` }}>
        {weapons.map((weapon, rank) => (
          <g key={rank} transform={`rotate(${arc * rank})`}>
            <path
              d={wedge}
              fill={rank === held ? "#ffc94a" : rank < held ? "#8f7a5e" : "#f0dfbb"}
              stroke="#3a2618"
              stroke-width="2"
            />
            <Glyph d={pathOf(weapon.picture)} y={-68} size={40} fill="#33231a" />
            <text y="-29" font-size="15" font-weight="900" text-anchor="middle" fill="#33231a">
              {weapon.level}
            </text>
          </g>
        ))}
      </g>
      <circle r="20" fill="var(--accent)" stroke="#3a2618" stroke-width="4" />
      <path d="M-11-107h22L0-90z" fill="var(--accent)" stroke="#fff" stroke-width="2" />
    </svg>
  );
}

export function WeaponLine({ weapons, hero, rank }: { weapons: Weapon[]; hero: Hero; rank: number }) {
  const weapon = weapons[rank];
  return (
    <div class={rank === hero.weapon ? "st-weapon held" : "st-weapon"}>
      <Picture name={weapon.picture} size="2em" />
      <span class="grow">
        <b>{inLanguage(weapon.name)}</b>
        <DiceRow faces={weapon.dice} values={weapon.dice} />
        {gains(weapon) && <small>{say("restores", { gains: gains(weapon) })}</small>}
      </span>
      {rank > hero.weapon && (
        <span class="st-price">
          <Amount of="gold" value={hero.prices[rank]} label={say("gold")} />
          <small>{say("level", { level: weapon.level })}</small>
        </span>
      )}
    </div>
  );
}
