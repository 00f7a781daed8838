import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { HostError } from '../util/host-error.js';

export const longestLineMb = 16;
export const longestLine = longestLineMb * 2 ** 20;
/** Well within the 512 MB that a string can hold. */
const largestPieceMb = 256;

export type Line = {
  number: number;
  text: string;
  /** Some of its bytes are not text in the backup's encoding. */
  undecodable: boolean;
};

/** The lines that are not blank, trimmed. */
export async function* linesOf(file: string, input: AsyncIterable<Buffer>): AsyncIterable<Line> {
  let number = 1;
  for await (const piece of piecesOf(file, input)) {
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

/**
 * Whole lines, a few at a time, so that a large backup takes little memory. Only valid UTF-8 can safely be cut at a line
 * feed's byte, so anything else stays in one piece.
 */
async function* piecesOf(file: string, input: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  let chunks: Buffer[] = [];
  let size = 0;
  let canBeCut = true;
  for await (const chunk of input) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > largestPieceMb * 2 ** 20) {
      throw new HostError(`${file} is not UTF-8, which a backup of over ${largestPieceMb} MB must be.`);
    }
    if (!canBeCut || (!chunk.includes('\n') && size <= longestLine)) continue;
    const bytes = Buffer.concat(chunks);
    const end = bytes.lastIndexOf('\n') + 1 || size;
    canBeCut = isUtf8(bytes.subarray(0, end));
    if (!canBeCut) continue;
    chunks = [bytes.subarray(end)];
    size -= end;
    yield bytes.subarray(0, end);
  }
  yield Buffer.concat(chunks);
}
