import type { DailyWords } from '../../../kit/daily.js';
import { finishButtons, finishText, streakToShare } from '../../../kit/daily-finish.js';
import type { GameScreens } from '../../../kit/game.js';
import type { Look } from '../../../kit/look.js';
import { nameOf, type Person } from '../../../kit/person.js';
import { explainButton, giveUpButton } from '../../../kit/puzzles.js';
import type { TableView } from '../../../kit/ruleset.js';
import { button, buttonRows, card, customId, pressId, type Screen } from '../../../kit/screen.js';
import { closedLine } from '../../../kit/table-screens.js';
import { common, type Reader } from '../../../kit/translator.js';
import { bold, dateOf, joined, lines, relativeTime, sentences, small, stopwatch } from '../../../kit/words.js';
import { t } from '../messages/index.js';
import { type AttemptView, DAILY_ID, dailyPoints } from '../table/daily.js';
import { framedPanel } from './puzzle.js';

type AttemptTableView = TableView<AttemptView>;

export const dailyScreens: GameScreens<AttemptView> = {
  board: panel,
  panel,
  label: ({ view }, reader) => titleOf(reader, view),
  leaveWarning: ({ view }, reader) => t(reader, view.late ? 'puzzle.leaving' : 'daily.leaving'),
};

function titleOf(reader: Reader, { day }: AttemptView): string {
  return t(reader, 'daily.title', { day: dateOf(reader, day) });
}

function panel(tableView: AttemptTableView, look: Look): Screen {
  const { view } = tableView;
  return framedPanel(tableView, look, {
    title: titleOf(look, view),
    status: statusLine(look, view),
    help: [...(view.isWithheld ? [] : [explainButton(tableView, look)]), giveUpButton(tableView, look)],
    outcome: lines(
      closedLine(look, tableView) ??
        sentences(t(look, view.duration === null ? 'puzzle.givenUp' : 'puzzle.solved'), resultWords(look, view)),
      view.isWithheld && t(look, 'daily.withheld'),
      view.late && small(t(look, 'daily.late')),
      finishText(tableView, look),
    ),
    endControls: [
      ...buttonRows(
        canShare(tableView) && button(pressId(tableView, 'share'), t(look, 'share.button'), 'main'),
        explainButton(tableView, look),
        tableView.place !== 'dm' && button(pressId(tableView, 'ranking'), t(look, 'buttons.ranking')),
      ),
      ...finishButtons(tableView, look),
    ],
  });
}

export function canShare({ view, place }: AttemptTableView): boolean {
  return view.outcome !== null && !view.shared && place !== 'dm';
}

/** Whether the attempt counts, and how it stands. */
function statusLine(reader: Reader, { late, graceEndsAt, wrongChecks }: AttemptView): string {
  if (late) return small(t(reader, 'daily.late'));
  if (graceEndsAt) return t(reader, 'daily.grace', { when: relativeTime(graceEndsAt) });
  return small(wrongChecks > 0 ? scoreWords(reader, wrongChecks) : t(reader, 'daily.rankingInBrief'));
}

function scoreWords(reader: Reader, wrongChecks: number | null): string {
  return wrongChecks === null ? t(reader, 'daily.unsolved') : t(reader, 'daily.wrongChecks', { count: wrongChecks });
}

function resultWords(reader: Reader, { wrongChecks, duration }: AttemptView): string | undefined {
  return duration === null ? undefined : joined(' · ', scoreWords(reader, wrongChecks), stopwatch(duration));
}

/** It has the result and the streak, and nothing of the tiles. */
export function sharedAttempt(tableView: AttemptTableView, look: Look, player: Person): Screen {
  const { view } = tableView;
  const streak = streakToShare(tableView);
  return card(
    'done',
    bold(titleOf(look, view)),
    joined(' · ', nameOf(look, player), resultWords(look, view) ?? scoreWords(look, null)),
    streak > 1 && common(look, 'finish.streak', { count: streak }),
    view.late && small(t(look, 'daily.late')),
    buttonRows(button(customId(DAILY_ID, 'play'), t(look, 'daily.play'), 'main')),
  );
}

export function dailyWords(reader: Reader): DailyWords {
  return {
    score: (wrongChecks) => scoreWords(reader, wrongChecks),
    ranking: t(reader, 'daily.ranking'),
    points: t(reader, 'daily.points', { best: dailyPoints(0), cost: dailyPoints(0) - dailyPoints(1) }),
    post: {
      today: (day) => t(reader, 'daily.title', { day }),
      terms: (when) => t(reader, 'daily.terms', { when }),
      yesterday: t(reader, 'daily.yesterday'),
      failed: t(reader, 'daily.unsolved'),
    },
  };
}
