import { type Answer, showPage } from '../../../kit/answers.js';
import type { TableContext } from '../../../kit/contexts.js';
import { relativeTime } from '../../../kit/words.js';
import { jobs } from '../jobs.js';
import { refuse } from '../messages/index.js';
import { hintPage, reviewPage } from '../screens/coach.js';
import type { MatchTableView } from '../screens/grid.js';
import { asBreaker } from '../table/match.js';
import type { Match } from '../table/schema.js';
import { hasHints, type MatchView, type PersonRoundView } from '../table/view.js';

const CODES_LISTED = 60;

/** The round that the viewer may have a hint for. */
export function hintedRound({ closed, view }: MatchTableView): PersonRoundView {
  const { rounds, side, settled } = view;
  const round = rounds.at(-1);
  if (side === null) refuse('not-seated');
  if (!hasHints(view)) refuse('hints-off');
  if (closed || settled) refuse('table-over');
  return round?.type === 'person' && !round.over ? round : refuse('hint-for-breaker');
}

export async function hint(
  table: TableContext<Match, MatchView>,
  depth: number,
  { listsCodes = false } = {},
): Promise<Answer> {
  const tableView = await table.loadView();
  const { rules } = tableView.view;
  const { rows } = hintedRound(tableView);
  table.countCostlyRequest();
  const known = await table.runJob(jobs.certainties, rules, rows);
  const suggestion = depth === 3 ? await table.runJob(jobs.suggestion, rules, rows) : undefined;
  const codes = listsCodes ? await table.runJob(jobs.listCandidates, rules, rows, CODES_LISTED) : undefined;
  const placement = depth > 1 || listsCodes ? 'in-place' : 'new-message';
  const mark = (match: Match): Match =>
    asBreaker(match, table.member.id, (round) => (round.hinted ? round : { ...round, hinted: true }));
  // A hint left over from an earlier round must not mark this one.
  await (placement === 'in-place' ? table.moveAtStep(mark) : table.changeAtAnyStep(mark));
  // Drawn from the rows that it was worked out for, so its button goes stale if a guess came between.
  return showPage(table, (_newest, look) => hintPage(tableView, look, { depth, known, codes, suggestion }), placement);
}

/** Refuses while a daily code that was not broken is still being played by others. */
export function checkNotWithheld({ view }: MatchTableView): void {
  const { daily, settled, rounds } = view;
  if (!settled || rounds[0]?.secret) return;
  if (daily?.endsAt) refuse('day-not-over', { when: relativeTime(daily.endsAt) });
  if (daily?.graceEndsAt) refuse('day-in-grace', { when: relativeTime(daily.graceEndsAt) });
}

export async function review(
  table: TableContext<Match, MatchView>,
  index: number,
  page: number | undefined,
): Promise<Answer> {
  const tableView = await table.loadView();
  checkNotWithheld(tableView);
  const round = tableView.view.rounds[index];
  if (round?.type !== 'person' || !round.over || !round.secret) refuse('outdated');
  table.countCostlyRequest();
  const guesses = round.rows.map(({ guess }) => guess);
  const reviewed = await table.runJob(jobs.reviewRound, tableView.view.rules, round.secret, guesses);
  return showPage(
    table,
    (_newest, look) => reviewPage(tableView, look, index, reviewed, page),
    page === undefined ? 'new-message' : 'in-place',
  );
}
