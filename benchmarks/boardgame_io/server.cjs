// The peer: a four-player game with no rules, kept in memory. Arguments: a port, and its state as JSON.
const { Server } = require("boardgame.io/server");

const [port, state] = process.argv.slice(2);
const game = {
  name: "trivial",
  disableUndo: true,
  setup: () => JSON.parse(state),
  turn: { maxMoves: 1 },
  moves: {
    step: ({ G }) => {
      G.turns += 1;
    },
  },
};

Server({ games: [game], origins: [] }).run({ port: { host: "127.0.0.1", port: Number(port) } }, () =>
  console.log("ready"),
);
