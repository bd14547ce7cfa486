/** A clearing: the team among its treasures by day, or the goblins among theirs by night. */
import { Backdrop, Party, Place, Spoils } from "../sliding/scenery";
import { Goblin } from "./art";
import { COLOURS, type CoopTable, LIVERIES } from "./view";

const FIR = "M0-38 13-16H7L19 4H10L23 26H-23L-10 4H-19L-7-16H-13z";
const BUSH = "M-26 14a10 10 0 0 1 6-16 11 11 0 0 1 20-2 11 11 0 0 1 20 2 10 10 0 0 1 6 16z";

export function Finale({ table: { view }, happy }: { table: CoopTable; happy: boolean }) {
  return (
    <Backdrop>
      <rect width="300" height="100" fill={happy ? "#ffe9a8" : "#1c2148"} />
      <circle cx="150" cy="46" r="58" fill={happy ? "#fff6d6" : "#2c3468"} />
      <circle cx="150" cy="46" r="38" fill={happy ? "#ffd24d" : "#f3efd0"} />
      {[8, 38, 66, 92, 208, 234, 262, 292].map((x, index) => (
        <Place key={x} x={x} y={index % 2 ? 42 : 34}>
          <path d={FIR} fill={(happy ? ["#4f9a4a", "#2f7440"] : ["#1d4046", "#142e38"])[index % 2]} />
        </Place>
      ))}
      <path d="M0 58q150 14 300 0v42H0z" fill={happy ? "#8cc556" : "#2f5540"} />
      {happy &&
        COLOURS.map((colour, index) => (
          <Place key={colour} x={[22, 66, 234, 278][index]} y={40}>
            <Place x={0} y={-8} scale={0.36} turn={index < 2 ? 10 : -10}>
              <Goblin colour={colour} />
            </Place>
            <Place x={0} y={2} scale={0.8}>
              <path d={BUSH} fill="#3f8a3c" stroke="#1d4a22" />
            </Place>
          </Place>
        ))}
      <Spoils
        hoard="castle"
        treasures={happy ? view.collected_cards : view.stolen_cards}
        gap={happy ? 60 : 74}
      />
      {happy ? (
        <Party
          liveries={view.characters.map((colour) => LIVERIES[colour])}
          x={150}
          y={58}
          scale={view.characters.length > 2 ? 0.54 : 0.72}
        />
      ) : (
        COLOURS.map((colour, index) => (
          <Place
            key={colour}
            x={103 + 31.5 * index}
            y={index % 2 ? 50 : 60}
            scale={0.55}
            turn={index % 2 ? 10 : -10}
          >
            <Goblin colour={colour} />
          </Place>
        ))
      )}
    </Backdrop>
  );
}
