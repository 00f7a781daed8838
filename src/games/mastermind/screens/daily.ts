import type { DailyWords, Solution } from '../../../kit/daily.js';
import type { Look } from '../../../kit/look.js';
import type { Reader } from '../../../kit/translator.js';
import { type Code, ROWS } from '../engine/rules.js';
import { t } from '../messages/index.js';
import { PRESETS } from '../table/boards.js';
import { pegs } from './pegs.js';

// The daily code's score is its number of guesses.

export function dailyPoints(guesses: number): number {
  return ROWS + 1 - guesses;
}

export function dailySolution(code: Code, expertScore: number): Solution {
  const answer = (look: Look): string => pegs(look, PRESETS.main, code);
  return {
    answer,
    summary: (look) => t(look, 'daily.solution', { answer: answer(look), count: expertScore }),
    expertScore,
  };
}

export function dailyWords(reader: Reader): DailyWords {
  return {
    score: (count) => (count === null ? t(reader, 'daily.unbroken') : t(reader, 'daily.guesses', { count })),
    ranking: t(reader, 'daily.ranking'),
    points: t(reader, 'daily.points', { best: dailyPoints(1), second: dailyPoints(2) }),
    post: {
      today: (day) => t(reader, 'board.dailyTitle', { day }),
      terms: (when) => t(reader, 'daily.terms', { when }),
      yesterday: t(reader, 'daily.yesterday'),
      nobodyPlayed: t(reader, 'daily.nobodyPlayed'),
      failed: t(reader, 'result.unbroken'),
    },
  };
}
