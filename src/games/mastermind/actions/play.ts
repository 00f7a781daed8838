import { actionsOn, anyStep, repeatable } from '../../../kit/actions.js';
import { type Answer, showInPanel, showPage, showPanel, showReadably, showTable } from '../../../kit/answers.js';
import { anyText, indexBelow, optional } from '../../../kit/arguments.js';
import type { TableContext } from '../../../kit/contexts.js';
import { streakToShare } from '../../../kit/daily-finish.js';
import type { TableType } from '../../../kit/game.js';
import { stepped } from '../../../kit/private-table.js';
import type { Reader } from '../../../kit/translator.js';
import { ROWS, type Rules } from '../engine/rules.js';
import { formatCode } from '../engine/typed-code.js';
import { refuse } from '../messages/index.js';
import { afterTypedGuess, mastermindScreens } from '../screens/board.js';
import { codeForm, ownCode } from '../screens/code-entry.js';
import { readCode } from '../screens/faults.js';
import type { MatchTableView } from '../screens/grid.js';
import { sharedDaily } from '../screens/results.js';
import { PEG_RANGE } from '../table/boards.js';
import { againstBot, asBreaker, changeCode, correctReply, enterCode } from '../table/match.js';
import {
  accept,
  decline,
  markShared,
  nextRound,
  offerRematch,
  playEasier,
  takeOpenDuel,
  unmarkShared,
} from '../table/modes.js';
import {
  begin,
  checkNewGuess,
  confirmCheck,
  cycleKey,
  draftedGuess,
  enterReply,
  startFrom,
  startOver,
  withGuess,
} from '../table/rounds.js';
import { mastermind } from '../table/ruleset.js';
import type { BotRound, Match, PersonRound } from '../table/schema.js';
import { DAILY_ID } from '../table/standing.js';
import type { MatchView } from '../table/view.js';
import { checkNotWithheld, hint, hintedRound, review } from './coach.js';
import { draftActions } from './draft.js';

type Context = TableContext<Match, MatchView>;

const action = actionsOn<Match, MatchView>();
const hole = indexBelow(PEG_RANGE.most);
const keyCount = indexBelow(PEG_RANGE.most + 1);
const row = indexBelow(ROWS);

const wholeReply = action([keyCount, keyCount], (table, black, white) =>
  tellBot(table, (round, rules) => enterReply(round, rules, { black, white })),
);

export const matchTable: TableType<Match, MatchView> = {
  ruleset: mastermind,
  screens: mastermindScreens,
  checkHint: (tableView) => void hintedRound(tableView),
  review({ view: { rounds, side } }) {
    const own = rounds.findIndex(
      (round) =>
        round.type === 'person' && round.breaker === side && round.over && round.secret && round.rows.length > 0,
    );
    return own < 0 ? undefined : ['review', own];
  },
  actions: {
    ...draftActions(draft),
    copy: action([row], (table, index) =>
      draft(table, (round) => startFrom(round, round.rows[index]?.guess ?? refuse('unknown-control'))),
    ),
    submit: action([], (table) =>
      move(table, (match) =>
        stepped(asBreaker(match, table.member.id, (round) => withGuess(round, draftedGuess(round)))),
      ),
    ),
    guess: action([anyText], async (table, digits) => {
      await table.moveAtStep((match) => {
        const guess = readCode(table.reader, digits, match.rules);
        return stepped(asBreaker(match, table.member.id, (round) => withGuess(round, guess)));
      });
      return showInPanel(table, afterTypedGuess);
    }),

    'in-head': action([], (table) => tellBot(table, (round) => begin(round, null))),
    key: repeatable(
      action([hole], (table, index) => move(table, (match) => againstBot(match, (round) => cycleKey(round, index)))),
    ),
    enter: action([], (table) => tellBot(table, enterReply)),
    reply: wholeReply,
    'reply-high': wholeReply,
    correct: action([row], (table, index) => move(table, (match) => correctReply(match, index))),
    'confirm-check': action([], (table) => tellBot(table, confirmCheck)),
    restart: action([], (table) => tellBot(table, (_round, rules) => startOver(rules, table.random))),

    'ask-code': action([], askCode),
    code: action([anyText], async (table, text) => {
      await table.moveAtStep((match) => enterCode(match, table.member.id, readCode(table.reader, text, match.rules)));
      // Shown back, so that a slip of the finger is seen and can be mended. A bot has played its round by now.
      const round = (await table.loadView()).view.rounds.at(-1);
      return round?.type === 'bot' && round.hasSecret ? showTable(table) : [showTable(table), showPage(table, ownCode)];
    }),
    'my-code': anyStep(action([], (table) => showPage(table, ownCode))),
    'ask-change': action([], async (table) => {
      const tableView = await table.loadView();
      if (tableView.view.side === null) refuse('not-seated');
      return tableView.view.mayChangeCode
        ? { type: 'form', form: codeForm(tableView, await table.look(), 'change-code') }
        : refuse('code-is-fixed');
    }),
    'change-code': action([anyText], async (table, text) => {
      await table.changeAtAnyStep((match) =>
        changeCode(match, table.member.id, readCode(table.reader, text, match.rules)),
      );
      // A private game has no board that would follow by itself, so its panel takes the place of what was pressed.
      return (await table.loadView()).private
        ? [showPanel(table), showPage(table, ownCode)]
        : showPage(table, ownCode, 'in-place');
    }),

    next: action([], (table) => move(table, (match) => nextRound(match, table.random))),
    easier: action([], (table) => move(table, (match) => playEasier(match, table.random))),
    accept: action([], async (table) => {
      await table.moveAtStep((match) => accept(match, table.member.id));
      return showReadably(table);
    }),
    decline: action([], (table) => move(table, (match) => decline(match, table.member.id))),
    take: action([], async (table) => {
      await table.changeAtAnyStep((match) => takeOpenDuel(match, table.member));
      return showReadably(table);
    }),
    withdraw: action([], async (table) => {
      if ((await table.loadView()).view.side !== 0) refuse('not-challenger');
      return move(table, (match) => decline(match, table.member.id));
    }),
    rematch: action([], rematch),

    hint: anyStep(action([], (table) => hint(table, 1))),
    more: action([indexBelow(4)], (table, depth) => hint(table, depth)),
    codes: action([indexBelow(4)], (table, depth) => hint(table, depth, { listsCodes: true })),
    review: anyStep(action([indexBelow(2), optional(row)], review)),
    reveal: anyStep(
      action([], async (table) => {
        checkNotWithheld(await table.loadView());
        return showTable(table);
      }),
    ),
    share: action([], share),
    ranking: anyStep(
      action([], async (table) => {
        const ranking = await table.ranking(DAILY_ID, (await table.loadView()).view.daily?.day);
        return showPage(table, () => ranking);
      }),
    ),
  },
};

/** The press that a typed guess stands for. It refuses whatever the press would, and says why in this game's terms. */
export function typedGuess(
  { view, closed }: MatchTableView,
  reader: Reader,
  text: string,
): [action: string, digits: string] {
  const { rounds, side, rules, invitation, mode, settled } = view;
  const round = rounds.at(-1);
  if (invitation?.status === 'open') refuse('not-accepted');
  if (closed || !round || (settled && (mode === 'duel' || mode === 'daily'))) refuse('table-over');
  if (round.over) refuse(mode === 'duel' ? 'no-code-yet' : 'round-over');
  if (round.type === 'bot') refuse('bot-is-guessing');
  if (round.breaker !== side) refuse('not-your-turn');
  if (!round.hasSecret) refuse('no-code-yet');
  const guess = readCode(reader, text, rules);
  checkNewGuess(round, guess);
  return ['guess', formatCode(guess)];
}

async function move(table: Context, rule: (match: Match) => Match): Promise<Answer> {
  await table.moveAtStep(rule);
  return showTable(table);
}

function draft(table: Context, change: (round: PersonRound, rules: Rules) => PersonRound): Promise<Answer> {
  return move(table, (match) => asBreaker(match, table.member.id, (round) => change(round, match.rules)));
}

function tellBot(table: Context, change: (round: BotRound, rules: Rules) => BotRound): Promise<Answer> {
  return move(table, (match) => stepped(againstBot(match, (round) => change(round, match.rules))));
}

async function askCode(table: Context): Promise<Answer> {
  const tableView = await table.loadView();
  const { side, codeWantedFrom } = tableView.view;
  if (side === null) refuse('not-seated');
  if (codeWantedFrom === null || tableView.closed) refuse('outdated');
  return side === codeWantedFrom
    ? { type: 'form', form: codeForm(tableView, await table.look(), 'code') }
    : refuse('not-your-turn');
}

async function rematch(table: Context): Promise<Answer> {
  const { players, side, invitation } = (await table.loadView()).view;
  const opponent = players[1 - (side ?? refuse('not-seated'))] ?? refuse('outdated');
  if (!invitation) await table.checkCompany([{ ...opponent, bot: false }]);
  await table.changeAtAnyStep((match) => offerRematch(match, table.member.id));
  return showTable(table);
}

/** Stored before it is posted, so that neither a second tap nor a restart can post it again. */
async function share(table: Context): Promise<Answer> {
  const tableView = await table.loadView();
  const { daily } = tableView.view;
  if (daily?.shared) return showTable(table);
  table.countCostlyRequest();
  const look = await table.publicLook();
  const streak = streakToShare(tableView);
  await table.amend(markShared);
  return { type: 'public', screen: sharedDaily(tableView, look, streak), ifUnposted: () => table.amend(unmarkShared) };
}
