import { type Look, withinLimit } from '../../../kit/look.js';
import { stepButtons } from '../../../kit/puzzles.js';
import { card, type Screen } from '../../../kit/screen.js';
import { nearestPage } from '../../../kit/table-screens.js';
import { bold, lines, listed, sentences, small } from '../../../kit/words.js';
import { at, range } from '../../../util/lists.js';
import { type Conflict, type Explanation, type Fact, type Reason, type Step, strongest } from '../engine/reasons.js';
import { t } from '../messages/index.js';
import type { PuzzleView } from '../table/puzzle.js';
import { peg, pegs } from './pegs.js';
import { puzzleRows, type SeenPuzzle } from './puzzle.js';

/** One step of the deduction, from 1, under the rows and what the steps before it have shown. */
export function stepPage(seen: SeenPuzzle, look: Look, { steps, code }: Explanation, asked: number): Screen {
  const { view } = seen;
  const number = nearestPage(asked, steps.length);
  const earlier = steps.slice(0, number - 1).flatMap(({ facts }) => facts);
  return withinLimit(look, (fitting) =>
    card(
      'hint',
      puzzleRows(fitting, view),
      [earlier.length > 0 ? t(look, 'steps.soFar') : '', ...soFar(fitting, view, earlier)].map(small),
      bold(t(look, 'puzzle.step', { step: number, steps: steps.length })),
      stepLines(fitting, view, at(steps, number - 1)),
      number === steps.length && t(look, 'steps.code', { pegs: pegs(fitting, view.board, code) }),
      stepButtons(seen, look, number, steps.length),
    ),
  );
}

/** The facts without those that later ones have made redundant. */
function soFar(look: Look, view: PuzzleView, facts: readonly Fact[]): string[] {
  const placed = facts.filter((fact) => fact.type === 'peg').filter(({ holds }) => holds);
  const absent = facts.filter((fact) => fact.type === 'color' && !fact.holds && fact.times === 1);
  const matters = (fact: Fact): boolean => {
    const isAbsent = absent.some(({ color }) => color === fact.color);
    if (fact.type === 'peg')
      return fact.holds || !(isAbsent || placed.some(({ position }) => position === fact.position));
    return !fact.holds || placed.filter(({ color }) => color === fact.color).length < fact.times;
  };
  const distinct = [...new Map(facts.map((fact) => [JSON.stringify(fact), fact])).values()];
  return conclusions(look, view, strongest(distinct).filter(matters));
}

function stepLines(look: Look, view: PuzzleView, { reason, facts }: Step): string {
  const shown = conclusions(look, view, facts).map((conclusion) => `→ ${conclusion}`);
  if (reason.type !== 'suppose') return lines(reasonWords(look, view, reason), ...shown);
  const { supposed, steps, conflict } = reason;
  const values = {
    peg: peg(look, view.board, supposed.color),
    place: supposed.type === 'peg' ? supposed.position + 1 : 0,
  };
  return lines(
    t(look, `steps.suppose.${supposed.type === 'peg' ? 'placed' : supposed.holds ? 'present' : 'absent'}`, values),
    ...steps.map((step) => stepLines(look, view, step).replace(/^/gm, '> ')),
    sentences(conflictWords(look, view, conflict), t(look, 'steps.suppose.refuted')),
    ...shown,
  );
}

function reasonWords(look: Look, { board, rows }: PuzzleView, reason: Exclude<Reason, { type: 'suppose' }>): string {
  if (reason.type === 'cover' || reason.type === 'compare') {
    const values = { first: reason.rows[0] + 1, second: reason.rows[1] + 1, length: board.pegs };
    if (reason.type === 'cover') return t(look, 'steps.cover', values);
    return sentences(
      t(look, `steps.${reason.of}.${reason.more === 0 ? 'same' : 'more'}`, { ...values, count: reason.more }),
      t(look, 'steps.difference'),
    );
  }
  const { type, clue, given } = reason;
  const known = listed(
    look,
    given.map(({ color }) => peg(look, board, color)),
  );
  switch (clue.type) {
    case 'peg':
      return t(look, 'steps.lastForPlace', { place: clue.position + 1 });
    case 'length':
      return t(look, type === 'needed' ? 'steps.justEnough' : 'steps.allKnown', { pegs: known });
    case 'color': {
      const [least] = given;
      const values = { peg: peg(look, board, clue.color), count: least?.type === 'color' ? least.times : 0 };
      return t(look, type === 'needed' ? 'steps.lastPlaces' : 'steps.fewPlaces', values);
    }
    default: {
      const { black, white } = at(rows, clue.row);
      const count = clue.type === 'blacks' ? black : black + white;
      const how = count === 0 ? 'none' : count === board.pegs ? 'all' : type === 'needed' ? 'needed' : 'known';
      return t(look, `steps.${clue.type}.${how}`, { row: clue.row + 1, count, pegs: known });
    }
  }
}

function conflictWords(look: Look, { board }: PuzzleView, { clue, excess }: Conflict): string {
  return t(look, `steps.conflict.${clue.type}.${excess ? 'many' : 'few'}`, {
    row: 'row' in clue ? clue.row + 1 : 0,
    place: 'position' in clue ? clue.position + 1 : 0,
    peg: 'color' in clue ? peg(look, board, clue.color) : '',
  });
}

/** A sentence for each group of facts of one kind. */
function conclusions(look: Look, { board }: PuzzleView, facts: readonly Fact[]): string[] {
  const colors = facts.filter((fact) => fact.type === 'color');
  const places = facts.filter((fact) => fact.type === 'peg');
  const about = (some: readonly Fact[], joint?: 'or'): { pegs: string; count: number } => ({
    pegs: listed(
      look,
      some.toSorted((a, b) => a.color - b.color).map(({ color }) => peg(look, board, color)),
      joint,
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
      const values = { place: position + 1, pegs: about(some, 'or').pegs };
      return some.length > 0 ? t(look, holds ? 'steps.placed' : 'steps.notPlaced', values) : [];
    }),
  );
  return [...byTimes, ...byPlace];
}
