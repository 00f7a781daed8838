import { finishButtons, finishText } from '../../../kit/daily-finish.js';
import { type Look, ornament } from '../../../kit/look.js';
import { isForgotten } from '../../../kit/person.js';
import { type Button, button, buttonRows, card, customId, pressId, type Screen } from '../../../kit/screen.js';
import { common, type Reader } from '../../../kit/translator.js';
import { bold, dateOf, joined, lines, relativeTime, sentences, small } from '../../../kit/words.js';
import { at } from '../../../util/lists.js';
import { ROWS } from '../engine/rules.js';
import { t } from '../messages/index.js';
import { hasTwoRounds } from '../table/outcome.js';
import type { MatchView, RoundView } from '../table/view.js';
import { enterCodeButton } from './code-entry.js';
import { type MatchTableView, type Prompt, rowNumber, sideName } from './grid.js';
import { countsKeys, keys, pegs } from './pegs.js';
import { takeBack } from './replying.js';

export function resultPrompt(tableView: MatchTableView, look: Look, round: RoundView): Prompt {
  const { view } = tableView;
  const { daily, quit, easier } = view;
  const code = round.secret ?? (round.broken ? round.rows.at(-1)?.guess : undefined);
  const canTakeBack = round.type === 'bot' && !round.hasSecret && !quit;
  const isWithheld = daily && !code;
  return {
    heading: round.broken ? t(look, 'result.broken', { count: round.rows.length }) : t(look, 'result.unbroken'),
    text: lines(
      code && t(look, 'board.code', { pegs: pegs(look, view.rules, code) }),
      quit &&
        t(look, daily && quit.why === 'left' ? 'result.gaveUp' : `result.${quit.why}`, {
          name: sideName(look, view, quit.side),
        }),
      !!daily?.expertGuesses && t(look, 'result.expert', { count: daily.expertGuesses }),
      hasTwoRounds(view) ? matchLine(view, look) : !quit && !round.broken && t(look, 'result.rowsUsed', { rows: ROWS }),
      isWithheld && withheldLine(look, view),
      finishText(tableView, look),
    ),
    controls: buttonRows(
      mainButton(tableView, look),
      daily && button(pressId(tableView, 'ranking'), t(look, 'buttons.ranking')),
      easier && easier !== 'expert' && button(pressId(tableView, 'easier'), t(look, `result.try.${easier}`)),
      ...(isWithheld ? [revealButton(tableView, look)] : reviewButtons(tableView, look)),
      canTakeBack && takeBack(tableView, look, round),
    ).concat(finishButtons(tableView, look)),
  };
}

function revealButton(tableView: MatchTableView, reader: Reader): Button {
  return button(pressId(tableView, 'reveal'), t(reader, 'daily.reveal'));
}

function withheldLine(reader: Reader, { daily }: MatchView): string {
  if (daily?.graceEndsAt) return common(reader, 'refusals.day-in-grace', { when: relativeTime(daily.graceEndsAt) });
  return daily?.endsAt
    ? t(reader, 'daily.withheldUntil', { when: relativeTime(daily.endsAt) })
    : t(reader, 'daily.withheld');
}

/** For a player who did not break a daily code, once its day is over. */
export function missedDaily(tableView: MatchTableView, look: Look): Screen {
  const { daily, rounds, rules } = tableView.view;
  const { secret } = at(rounds, 0);
  return card(
    'quiet',
    small(t(look, 'board.dailyTitle', { day: daily ? dateOf(look, daily.day) : '' })),
    secret ? t(look, 'board.code', { pegs: pegs(look, rules, secret) }) : withheldLine(look, tableView.view),
    !!daily?.expertGuesses && t(look, 'result.expert', { count: daily.expertGuesses }),
    secret ? buttonRows(...reviewButtons(tableView, look)) : buttonRows(revealButton(tableView, look)),
  );
}

function mainButton(tableView: MatchTableView, reader: Reader): Button | null {
  const { mode, daily, settled, invitation, players } = tableView.view;
  if (daily)
    return button(
      pressId(tableView, 'share'),
      t(reader, daily.shared ? 'result.shared' : 'result.share'),
      'main',
      daily.shared,
    );
  if (mode !== 'duel')
    return button(pressId(tableView, 'next'), t(reader, settled ? 'result.newGame' : 'result.yourTurn'), 'main');
  if (!settled) return enterCodeButton(tableView, reader);
  if (invitation || players.some((player) => player && isForgotten(player))) return null;
  return button(pressId(tableView, 'rematch'), t(reader, 'buttons.rematch'), 'main');
}

function reviewButtons(tableView: MatchTableView, reader: Reader): Button[] {
  const { rounds } = tableView.view;
  const reviewed = rounds.filter((round) => round.type === 'person' && round.rows.length > 0);
  return reviewed.map((round) => {
    const index = rounds.indexOf(round);
    const label =
      reviewed.length > 1 ? t(reader, 'result.reviewRound', { number: index + 1 }) : t(reader, 'buttons.review');
    return button(pressId(tableView, 'review', index), label);
  });
}

function matchLine(view: MatchView, look: Look): string {
  const counts = view.rounds.map((round) => (round.broken ? round.rows.length : ROWS + 1));
  const guesses = at(counts, 0);
  if (!view.settled) {
    if (view.mode === 'duel') return t(look, 'result.swapInDuel', { name: sideName(look, view, view.toMove) });
    const aim = guesses > ROWS ? 'result.swapAnyBreak' : guesses > 1 ? 'result.swapToBeat' : 'result.swapToDraw';
    return sentences(t(look, 'result.nowYouGuess'), t(look, aim, { guesses }));
  }
  if (view.winner === null) return t(look, view.quit ? 'result.void' : 'result.neitherBroken');
  // A loss counts in full, with help or without.
  const help = view.winner !== 1 && view.rounds.some(({ assisted }) => assisted) && t(look, 'result.withHelp');
  if (view.winner === 'draw') return sentences(t(look, 'result.drawn', { guesses }), help);
  const result = { name: sideName(look, view, view.winner), fewer: Math.min(...counts), more: Math.max(...counts) };
  return sentences(
    ornament(look, '🏆') + t(look, view.quit ? 'result.won' : 'result.wonBy', result),
    !view.quit && result.more > ROWS && t(look, 'result.unbrokenCounts', { guesses: result.more }),
    help,
  );
}

/** The keys without the colours, so it spoils nothing. */
export function sharedDaily({ view }: MatchTableView, look: Look, streak: number): Screen {
  const { rows, broken } = at(view.rounds, 0);
  const result = t(look, broken ? 'daily.broke' : 'daily.failed', {
    name: sideName(look, view, 0),
    guesses: rows.length,
    rows: ROWS,
  });
  const drawn = rows.map((row, index) => {
    const reply = keys(look, view.rules, row, countsKeys(look, view.rules, 1));
    return look.style === 'text'
      ? t(look, 'daily.row', { row: index + 1, reply })
      : `${rowNumber(index, rows.length)} ${reply}`;
  });
  return card(
    'done',
    bold(t(look, 'board.dailyTitle', { day: view.daily ? dateOf(look, view.daily.day) : '' })),
    drawn,
    joined(' · ', result, streak > 1 && t(look, 'daily.streak', { count: streak })),
    view.daily?.late && t(look, 'daily.late'),
    buttonRows(button(customId('start', 'mastermind', 'daily'), t(look, 'daily.play'), 'main')),
  );
}
