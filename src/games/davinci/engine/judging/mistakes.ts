import { advise } from '../advice.js';
import { possibleGuesses } from '../odds.js';
import { recordOf, restore } from '../record.js';
import type { Game, LogEntry } from '../state.js';
import { isSameSpot } from '../tiles.js';
import { legalMoves, type Move, type View, viewOf } from '../view.js';
import type { Decision } from './appraisal.js';
import { appraise, winChance } from './win-chance.js';

export interface JudgedMove {
  readonly move: Decision;
  /** The estimated chance to win the game after this move. */
  readonly winChance: number;
  /** For a guess: its exact odds. */
  readonly odds?: number;
}

export interface Judgement {
  readonly made: JudgedMove;
  /** What the coach would have done. */
  readonly advised: JudgedMove;
  /** How much lower the chance to win is after the move that was made; 0 if it is no lower. */
  readonly cost: number;
}

/** A decision in a game, with all that its maker knew. */
export interface PastDecision {
  /** How many steps of the game's log came before it. */
  readonly step: number;
  readonly view: View;
  readonly move: Decision;
}

export type Mistake = Judgement & Omit<PastDecision, 'move'>;

/** A smaller cost could be the estimate's own error. */
export const LEAST_MISTAKE = 0.03;
const MOST_MISTAKES = 3;

function isDecision(move: Move): move is Decision {
  return move.type === 'guess' || move.type === 'stop' || move.type === 'reveal';
}

/** Compares a legal move of the viewer with the coach's. Undefined if the position cannot be appraised. */
export function judgeDecision(view: View, move: Decision): Judgement | undefined {
  const appraisal = appraise(view);
  const { move: advice } = advise(view);
  if (!appraisal || !isDecision(advice)) return undefined;
  const guesses = possibleGuesses(view);
  const judged = (one: Decision): JudgedMove => {
    const estimate = { move: one, winChance: winChance(appraisal, one) };
    if (one.type !== 'guess') return estimate;
    const guess = guesses.find((it) => isSameSpot(it, one) && it.face === one.face);
    return { ...estimate, odds: guess?.probability ?? 0 };
  };
  const made = judged(move);
  const advised = judged(advice);
  // The coach takes every certain tile, so their order is no matter.
  return { made, advised, cost: made.odds === 1 ? 0 : Math.max(0, advised.winChance - made.winChance) };
}

export function isMistake({ cost }: Judgement): boolean {
  return cost >= LEAST_MISTAKE;
}

/** The seat's costliest mistakes, the worst first. */
export function costliestMistakes(game: Game, seat: number): Mistake[] {
  return decisionsOf(game, seat)
    .flatMap(({ step, view, move }) => {
      const judgement = judgeDecision(view, move);
      return judgement && isMistake(judgement) ? [{ step, view, ...judgement }] : [];
    })
    .sort((a, b) => b.cost - a.cost)
    .slice(0, MOST_MISTAKES);
}

/** What the seat chose itself where it had a choice. Moves by the clock, or by a bot that took the seat over, are not among them. */
export function decisionsOf(game: Game, seat: number): PastDecision[] {
  return recordOf(game).log.flatMap((logged, step) => {
    const move = decisionIn(logged);
    if (!move) return [];
    const view = viewOf(gameBefore(game, step), seat);
    return legalMoves(view).length > 1 && !view.left.includes(seat) ? [{ step, view, move }] : [];
  });
}

/** The game as it stood after so many steps of its log. */
export function gameBefore(game: Game, step: number): Game {
  const record = recordOf(game);
  return restore({ ...record, log: record.log.slice(0, step) });
}

export function decisionIn(step: LogEntry): Decision | undefined {
  if (step[0] === 'guess') return { type: 'guess', seat: step[1], position: step[2], face: step[3] };
  if (step[0] === 'reveal') return { type: 'reveal', position: step[1] };
  return step[0] === 'stop' ? { type: 'stop' } : undefined;
}
