/** The winners stand crowned under the tree of skills, and whoever lost the duel lies beside it. */
import { Glyph } from "../../../kit/art";
import { type Game, winningHeroes } from "../model";
import { lookOf, pathOf } from "../pictures";
import { Figure } from "./Figure";
import { Landscape } from "./Landscape";

/** Where the winner's abilities hang, from the middle outwards. */
const FRUIT = [
  [-105, 78],
  [105, 78],
  [-160, 112],
  [160, 112],
  [-168, 58],
  [168, 58],
  [-220, 96],
  [220, 96],
];
const LEAVES = [
  [-205, 92, 58],
  [205, 92, 58],
  [-135, 70, 72],
  [135, 70, 72],
  [-55, 40, 76],
  [55, 40, 76],
];

export function Finale({ table, happy }: { table: Game; happy: boolean }) {
  const { heroes, trees, skills } = table.view;
  const winners = winningHeroes(table);
  const others = heroes.flatMap((_, hero) => (winners.includes(hero) ? [] : [hero]));
  const first = heroes[winners[0] ?? 0];
  const tree = trees[first.leader];
  const learnt = skills[first.leader].learnt.slice(-FRUIT.length).reverse();
  return (
    <svg viewBox="0 0 900 300" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Landscape land={first.homeland} />
      <g transform="translate(450)" stroke="#24150c" stroke-width="4" stroke-linejoin="round">
        <path d="M-85 235q50-25 45-90l-90-40 14-16 96 26h40l96-26 14 16-90 40q-5 65 45 90z" fill="#7a4e2a" />
        {LEAVES.map(([x, y, r]) => (
          <circle key={x} cx={x} cy={y} r={r} stroke-width="8" />
        ))}
        {LEAVES.map(([x, y, r]) => (
          <g key={x} stroke="none">
            <circle cx={x} cy={y} r={r} fill={happy ? "#35873f" : "#a8622a"} />
            <circle cx={x - 8} cy={y - 12} r={r - 16} fill={happy ? "#55ad4f" : "#cf8a35"} />
          </g>
        ))}
        {tree &&
          learnt.map((slot, n) => (
            <g key={slot} transform={`translate(${FRUIT[n]})`} stroke="none">
              <circle r="24" fill={lookOf(tree, tree.primary)[1]} stroke="#ffc94a" />
              <Glyph d={pathOf(tree.abilities[slot].picture)} size={32} fill="#fff" />
            </g>
          ))}
      </g>
      {!happy && <path d="M0 0h900v300H0z" fill="#141a33" opacity="0.4" />}
      {others.map((hero, n) => {
        const x = [185, 715, 80][n];
        const pose = heroes[hero].lp ? `translate(${x} 250)` : `translate(${x + 50} 228) rotate(-80)`;
        return (
          <g key={hero} transform={`${pose} scale(0.85)`}>
            <Figure hero={hero} homeland={heroes[hero].homeland} />
          </g>
        );
      })}
      {winners.map((hero, n) => (
        <g key={hero} transform={`translate(${450 + 140 * (n - (winners.length - 1) / 2)} 244) scale(1.3)`}>
          <Figure hero={hero} homeland={heroes[hero].homeland} crowned />
        </g>
      ))}
    </svg>
  );
}
