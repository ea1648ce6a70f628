/** Blends what `read` gives at the four corners around a place, in a lattice whose corners are `apart`. */
export function bilinear(x: number, z: number, apart: number, read: (column: number, row: number) => number): number {
  const column = Math.floor(x / apart);
  const row = Math.floor(z / apart);
  const east = x / apart - column;
  const south = z / apart - row;
  const alongNorth = read(column, row) * (1 - east) + read(column + 1, row) * east;
  const alongSouth = read(column, row + 1) * (1 - east) + read(column + 1, row + 1) * east;
  return alongNorth * (1 - south) + alongSouth * south;
}
