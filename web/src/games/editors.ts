/** The page on which each game's own creations are made. Its sentence is `home.make.<what>`. */
export const EDITORS = [
  { game: "labyrinth", what: "puzzle", path: "make/puzzle/labyrinth" },
  { game: "labyrinth-travel", what: "puzzle", path: "make/puzzle/labyrinth-travel" },
  { game: "magic-maze", what: "mall", path: "make/mall" },
];
