// boardgame.io on PostgreSQL, with a game that has a quest's state and next to no rules: node server.js URL PORT

const { Server } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");

const [url, port] = process.argv.slice(2);

const game = {
  name: "quest",
  setup: (_, state) => ({ ...state, answer: null }),
  moves: {
    answer({ G }, options) {
      G.answer = options;
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
  // Otherwise it would store and send further copies of the state.
  disableUndo: true,
};

const db = new PostgresStore(url, { logging: false, pool: { max: 10 } });
Server({ games: [game], db, origins: false }).run({ port: { host: "127.0.0.1", port: Number(port) } });
