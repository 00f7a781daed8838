import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { HostError } from '../util/host-error.js';

export const longestLineMb = 16;
export const longestLine = longestLineMb * 2 ** 20;
/** A string holds at most 512 MB, so a larger backup than this is decoded in pieces. Only the first can be UTF-16. */
const pieceSize = 64 * 2 ** 20;

export type Line = {
  number: number;
  text: string;
  /** Some of its bytes are not text in the backup's encoding. */
  undecodable: boolean;
};

/** The lines that are not blank, trimmed. */
export async function* linesOf(file: string, input: AsyncIterable<Buffer>): AsyncIterable<Line> {
  let number = 1;
  for await (const piece of piecesOf(input)) {
    // In valid UTF-8, a replacement character is one that a member typed.
    const badCharacter = isUtf8(piece) ? /\0/ : /[\0\ufffd]/;
    const lines = legacyHookDecode(piece).split(/\r\n?|\n/);
    for (const [index, line] of lines.entries()) {
      if (index > 0) number++;
      if (line.length > longestLine) {
        throw new HostError(`Line ${number} of ${file} is longer than ${longestLineMb} MB, the limit for a backup.`);
      }
      const text = line.trim();
      if (text !== '') yield { number, text, undecodable: badCharacter.test(text) };
    }
  }
}

/** Each piece ends with a whole line, unless it has no line feed at all. */
async function* piecesOf(input: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  let chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of input) {
    chunks.push(chunk);
    size += chunk.length;
    if (size < pieceSize) continue;
    const bytes = Buffer.concat(chunks);
    const end = bytes.lastIndexOf('\n') + 1 || size;
    chunks = [bytes.subarray(end)];
    size -= end;
    yield bytes.subarray(0, end);
  }
  yield Buffer.concat(chunks);
}
