export type { PuzzleLevel } from '../../../util/deduction.js';
export type { Random } from '../../../util/random.js';
export { InputError, type TextSpan as Place } from '../../../util/typed-text.js';
export { type Advice, advise } from './advice.js';
export { chooseMove, type Level } from './bots/choose.js';
export { type Cause, type DeductionStep as Step, type Explanation, explainPosition } from './deduction.js';
export { type Game, leave, newGame, play, timeOut } from './game.js';
export { type Exposure, exposure, type PossibleCodes, possibleCodes, type Reason, whyNot } from './hints.js';
export type { Fault } from './notation/faults.js';
export { type FaceOdds, type Guess, type TileOdds, tileOdds } from './odds.js';
export { type BrokenRule, brokenRule, makePuzzle, type Puzzle } from './puzzle.js';
export {
  type GameReview,
  type PlayerReview,
  type ReplayTurn,
  type ReviewedTile,
  replay,
  reviewGame,
} from './review.js';
export { partnerOf } from './sides.js';
export type { Event, Phase } from './state.js';
export type { Color, Face, Position, SeenTile, Spot } from './tiles.js';
export { formatPosition, parsePosition } from './typed-table.js';
export { legalMoves, type Move, type View, viewOf } from './view.js';
