import type { Person } from '../../../kit/person.js';
import type { Ruleset } from '../../../kit/ruleset.js';
import { at } from '../../../util/lists.js';
import { type Game, play } from '../engine/game.js';
import { type GameRecord, restore } from '../engine/record.js';
import { type Move, type View, viewOf } from '../engine/view.js';
import { newPractice, type Practice, type PracticeView, practice } from './practice.js';
import { startedGame, withGame } from './schema.js';

// Three prepared turns: a tile that can be deduced and a stop, a miss, and the win. The texts name these tiles.

export const PLAYER = 0;
const BOT = 1;

/**
 * After two turns the bot's row is B3 B? B5 W8 W?. The player may draw either colour: their two lowest tiles stay the
 * lowest, and no tile that is drawn says anything about the bot's last one.
 */
const OPENING: GameRecord = {
  jokers: false,
  first: PLAYER,
  rows: ['B0 W0 B8 W9'.split(' '), 'B3 B4 B5 W11'.split(' ')],
  pile: 'W6 W8 W3 W7 W1 W2 W4 W5 W10 B7 B2 B6 B1 B9 B10 B11'.split(' '),
  log: [
    ['draw', 'white'],
    ['guess', BOT, 0, 3],
    ['guess', BOT, 2, 5],
    ['stop'],
    ['draw', 'white'],
    ['guess', PLAYER, 0, 1],
  ],
};

type Guidance = 'begin' | 'deduce' | 'stop' | 'stopped' | 'risk' | 'missed' | 'finish';

/** By turn: what is said before the draw and before the guess, and that guess. A position of -1 is the row's last. */
const PLAYER_TURNS: Record<number, { beforeDraw: Guidance; beforeGuess: Guidance; position: number; face: number }> = {
  3: { beforeDraw: 'begin', beforeGuess: 'deduce', position: 1, face: 4 },
  5: { beforeDraw: 'stopped', beforeGuess: 'risk', position: -1, face: 10 },
  7: { beforeDraw: 'missed', beforeGuess: 'finish', position: -1, face: 11 },
};

/** Each of the bot's turns is a miss, so that it gains no hidden tile. */
function playBotTurn(game: Game): Game {
  const face = viewOf(game, null).turn === 4 ? 2 : 4;
  return play(play(game, { type: 'draw', color: 'black' }), { type: 'guess', seat: PLAYER, position: 1, face });
}

/** What the player is told, and the one move that they may make. Without a move they draw, and either colour will do. */
export type Task = { guidance: Guidance; move?: Extract<Move, { type: 'guess' | 'stop' }> };

export function taskIn({ turn, phase, rows }: View): Task | undefined {
  const prepared = PLAYER_TURNS[turn];
  if (!prepared || phase === 'over') return undefined;
  if (phase === 'draw') return { guidance: prepared.beforeDraw };
  if (phase === 'again') return { guidance: 'stop', move: { type: 'stop' } };
  const position = prepared.position < 0 ? at(rows, BOT).length - 1 : prepared.position;
  return { guidance: prepared.beforeGuess, move: { type: 'guess', seat: BOT, position, face: prepared.face } };
}

export const firstGame: Ruleset<Practice, PracticeView> = {
  ...practice,
  name: 'davinci-first',
  bots: {
    areToMove: (state) => practice.bots?.areToMove(state) ?? false,
    play: async (state) => withGame(state, playBotTurn(startedGame(state))),
  },
};

export function newFirstGame(player: Person): Practice {
  const seats = [
    { type: 'person', ...player },
    { type: 'bot', id: 'bot1', level: 'easy' },
  ] as const;
  return { ...newPractice(player, restore(OPENING), seats), hints: 'off' };
}
