// The Manhattan distance as a user would write it.
export const heuristics = [
  {
    name: 'my-manhattan',
    consistent: true,
    prepare({ columns, goal }) {
      const cells = goal.length;
      const away = new Uint8Array(cells * cells);
      for (let tile = 1; tile < cells; tile++) {
        const home = goal.indexOf(tile);
        for (let cell = 0; cell < cells; cell++) {
          const rows = Math.abs(Math.floor(home / columns) - Math.floor(cell / columns));
          away[tile * cells + cell] = rows + Math.abs((home % columns) - (cell % columns));
        }
      }
      return {
        estimate(tiles) {
          let sum = 0;
          for (let cell = 0; cell < cells; cell++) sum += away[tiles[cell] * cells + cell];
          return sum;
        },
        update: (_tiles, before, tile, from, to) => before - away[tile * cells + from] + away[tile * cells + to],
      };
    },
  },
];
