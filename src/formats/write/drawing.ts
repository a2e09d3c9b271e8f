/** A bordered grid in the user's own numbers, with an empty cell for the blank. */
export function drawBoard(tiles: Uint8Array, columns: number, blank = 0): string[] {
  const width = String(tiles.length - 1).length;
  const label = (tile: number): string => (tile === 0 ? '' : String(tile === blank ? 0 : tile)).padStart(width);
  const rule = `+${`${'-'.repeat(width + 2)}+`.repeat(columns)}`;
  const lines = [rule];
  for (let start = 0; start < tiles.length; start += columns) {
    lines.push(`| ${Array.from(tiles.subarray(start, start + columns), label).join(' | ')} |`, rule);
  }
  return lines;
}
