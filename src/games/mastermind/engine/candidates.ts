import { keep } from './kernel.js';
import { type CodeSet, type Packed, packOn, packReply, strategyName, unpack } from './packed.js';
import { type Code, checkHistory, codeCount, type Row, type Rules } from './rules.js';

/** All boards together hold about 11 MB of codes. */
const boards = new Map<string, CodeSet>();

/** Every code of the board, in the order of a dictionary. */
export function allCodes(rules: Rules): CodeSet {
  const codes = boards.get(strategyName(rules)) ?? listCodes(rules);
  boards.set(strategyName(rules), codes);
  return codes;
}

function listCodes(rules: Rules): CodeSet {
  const { pegs, colors, repeats } = rules;
  const codes = new Uint32Array(codeCount(rules));
  let count = 0;
  const extend = (start: Packed, position: number, banned: number): void => {
    for (let color = 0; color < colors; color++) {
      if ((banned >> color) & 1) continue;
      const code = start | (color << (4 * position));
      if (position === pegs - 1) codes[count++] = code;
      else extend(code, position + 1, repeats ? 0 : banned | (1 << color));
    }
  };
  extend(0, 0, 0);
  return codes;
}

/** The codes that fit the rows, which the caller has checked. */
export function candidates(rules: Rules, rows: readonly Row[], among: CodeSet = allCodes(rules)): CodeSet {
  return rows.reduce((codes, row) => keep(rules, codes, packOn(rules, row.guess), packReply(row)), among);
}

export function countCandidates(rules: Rules, rows: readonly Row[]): number {
  checkHistory(rules, rows);
  return candidates(rules, rows).length;
}

/** The first `limit` codes that fit, in the order of a dictionary. */
export function listCandidates(rules: Rules, rows: readonly Row[], limit: number): Code[] {
  checkHistory(rules, rows);
  if (!(limit >= 0) || Math.floor(limit) !== limit) {
    throw new RangeError(`limit must be a whole number, 0 or more, not ${limit}`);
  }
  return Array.from(candidates(rules, rows).subarray(0, limit), (code) => unpack(rules, code));
}

/** For a history that no code fits: the rows (from 0) whose reply, changed alone, would mend it. */
export function suspectRows(rules: Rules, rows: readonly Row[]): number[] {
  checkHistory(rules, rows);
  const suspects: number[] = [];
  let fitSoFar = allCodes(rules);
  for (const [index, row] of rows.entries()) {
    const fit = candidates(rules, [row], fitSoFar);
    if (fit.length === fitSoFar.length) continue;
    // Only a code that this row is the first to rule out can fit all the others, so no code is tried twice.
    if (candidates(rules, rows.slice(index + 1), without(fitSoFar, fit)).length > 0) suspects.push(index);
    fitSoFar = fit;
  }
  return fitSoFar.length > 0 ? [] : suspects;
}

/** `some` are among `codes`, in the same order. */
function without(codes: CodeSet, some: CodeSet): CodeSet {
  const rest = new Uint32Array(codes.length - some.length);
  let skipped = 0;
  codes.forEach((code, index) => {
    if (code === some[skipped]) skipped++;
    else rest[index - skipped] = code;
  });
  return rest;
}
