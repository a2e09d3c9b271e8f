/** Joins short texts into pieces that are each worth a write. */
export function* inChunks(texts: Iterable<string>, ending = ''): Generator<string> {
  let chunk = '';
  for (const text of texts) {
    chunk += text + ending;
    if (chunk.length < 1 << 16) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}
