import type { Look } from '../../../kit/look.js';
import { listed } from '../../../kit/words.js';
import { at, range } from '../../../util/lists.js';
import type { Board } from '../engine/likely-boards.js';
import { type Fact, strongest } from '../engine/reasons.js';
import { t } from '../messages/index.js';
import { peg } from './pegs.js';

const ORDINALS = ['second', 'third', 'fourth', 'fifth', 'sixth'] as const;

/** The pegs that some facts are about, as in "🔵, a second 🔵 and 🟩 in place 3". */
export function namedPegs(look: Look, board: Board, facts: readonly Fact[]): string {
  const named = (fact: Fact): string => {
    const shown = peg(look, board, fact.color);
    if (fact.type === 'peg') return t(look, 'steps.peg.inPlace', { peg: shown, place: fact.position + 1 });
    return fact.times === 1 ? shown : t(look, `steps.peg.${at(ORDINALS, fact.times - 2)}`, { peg: shown });
  };
  return listed(look, facts.map(named));
}

/** A sentence for each group of facts of one kind. */
export function factSentences(look: Look, board: Board, facts: readonly Fact[]): string[] {
  const colors = facts.filter((fact) => fact.type === 'color');
  const places = facts.filter((fact) => fact.type === 'peg');
  const about = (some: readonly Fact[]): { pegs: string; count: number } => ({
    pegs: listed(
      look,
      some.toSorted((a, b) => a.color - b.color).map(({ color }) => peg(look, board, color)),
    ),
    count: some.length,
  });
  const byTimes = range(board.pegs).flatMap((before) =>
    [true, false].flatMap((holds) => {
      const some = colors.filter((fact) => fact.times === before + 1 && fact.holds === holds);
      if (some.length === 0) return [];
      if (before === 0) return t(look, holds ? 'steps.present' : 'steps.absent', about(some));
      return t(look, holds ? 'steps.atLeast' : 'steps.atMost', { ...about(some), count: before + Number(holds) });
    }),
  );
  const byPlace = range(board.pegs).flatMap((position) =>
    [true, false].flatMap((holds) => {
      const some = places.filter((fact) => fact.position === position && fact.holds === holds);
      const values = { place: position + 1, pegs: about(some).pegs };
      return some.length > 0 ? t(look, holds ? 'steps.placed' : 'steps.notPlaced', values) : [];
    }),
  );
  return [...byTimes, ...byPlace];
}

/** The same for the facts of several steps, without those that later ones have made redundant. */
export function knownSoFar(look: Look, board: Board, facts: readonly Fact[]): string[] {
  const placed = facts.filter((fact) => fact.type === 'peg').filter(({ holds }) => holds);
  const absent = facts.filter((fact) => fact.type === 'color' && !fact.holds && fact.times === 1);
  const matters = (fact: Fact): boolean => {
    const isAbsent = absent.some(({ color }) => color === fact.color);
    if (fact.type === 'peg')
      return fact.holds || !(isAbsent || placed.some(({ position }) => position === fact.position));
    return !fact.holds || placed.filter(({ color }) => color === fact.color).length < fact.times;
  };
  const distinct = [...new Map(facts.map((fact) => [JSON.stringify(fact), fact])).values()];
  return factSentences(look, board, strongest(distinct).filter(matters));
}
