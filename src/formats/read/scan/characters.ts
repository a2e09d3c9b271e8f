const PIECE_LENGTH = 2 ** 16;

/**
 * Changes a text piece by piece, since one replacement with millions of matches takes many times the text's memory.
 * A piece ends at a line end if one is near, and never inside a CRLF.
 */
export function changeInPieces(text: string, change: (piece: string) => string): string {
  const pieces: string[] = [];
  for (let start = 0; start < text.length; ) {
    const most = start + PIECE_LENGTH;
    const end = most + text.slice(most, most + 1000).indexOf('\n') + 1;
    pieces.push(change(text.slice(start, end)));
    start = end;
  }
  return pieces.join('');
}

/** One kind of line end and one kind of space, with no invisible marks. */
export function normalise(text: string): string {
  if (!/[^\n\t -~]/.test(text)) return text;
  return changeInPieces(text, (piece) =>
    piece
      .split(/\r{1,2}\n|[\r\f\v\u0085\u2028\u2029]/)
      .join('\n')
      .replace(/[\ufeff\u200b\u200e\u200f\u2060]/g, '')
      .replace(/[^\S\n\t ]/g, ' '),
  );
}
