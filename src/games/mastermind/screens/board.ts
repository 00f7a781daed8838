import type { GameScreens } from '../../../kit/game.js';
import type { Look } from '../../../kit/look.js';
import { escaped } from '../../../kit/person.js';
import { hasClocks } from '../../../kit/place-traits.js';
import { button, buttonRows, type Controls, card, type Ping, pressId, type Screen } from '../../../kit/screen.js';
import { closedLine, deadlineLine } from '../../../kit/table-screens.js';
import { common, type Reader, type Values } from '../../../kit/translator.js';
import { bold, clockName, dateOf, joined, lines, listed, relativeTime, sentences, small } from '../../../kit/words.js';
import { at } from '../../../util/lists.js';
import { t } from '../messages/index.js';
import { hasTwoRounds, otherSide } from '../table/outcome.js';
import type { Invitation, Side } from '../table/schema.js';
import type { MatchView, RoundView } from '../table/view.js';
import { enterCodeButton, myCodeButton } from './code-entry.js';
import { drawRows, grid, type MatchTableView, type Prompt, sideLabel, sideName } from './grid.js';
import { guessingPrompt } from './guessing.js';
import { namedBoard, rowSummary, shortBoardName, titleOf } from './names.js';
import { replyingPrompt } from './replying.js';
import { resultPrompt } from './results.js';

export const mastermindScreens: GameScreens<MatchView> = {
  board,
  panel,
  label,
  detail,
  ping,
  leaveWarning,
  timeOutWarning: ({ view }, reader) => (view.hasFirstGuess ? t(reader, 'ping.forfeits') : null),
};

function leaveWarning({ view }: MatchTableView, reader: Reader): string {
  if (view.invitation) return t(reader, view.invitation.to === view.side ? 'leaving.declines' : 'leaving.withdraws');
  if (view.daily) return t(reader, view.daily.late ? 'leaving.round' : 'leaving.daily');
  if (!hasTwoRounds(view)) {
    const counts = view.mode === 'i-guess' && view.hasFirstGuess && !at(view.rounds, 0).assisted;
    return t(reader, counts ? 'leaving.countedRound' : 'leaving.round');
  }
  if (!view.hasFirstGuess) return t(reader, 'leaving.early');
  return sentences(t(reader, 'leaving.match'), view.mode === 'duel' && t(reader, 'leaving.rated'));
}

/** A public game has its buttons in the channel already, so a typed guess is answered with the rows alone. */
export function afterTypedGuess(tableView: MatchTableView, look: Look): Screen {
  const round = at(tableView.view.rounds, -1);
  if (tableView.private || round.over) return panel(tableView, look);
  return card(
    'play',
    small(escaped(label(tableView, look))),
    drawRows(look, tableView.view.rules, round.rows),
    myBoardRow(tableView, look),
  );
}

function board(tableView: MatchTableView, look: Look): Screen {
  const asked = prompt(tableView, look);
  return drawn(tableView, look, { ...asked, controls: [...asked.controls, ...myBoardRow(tableView, look)] });
}

/** A duel's private board has the buttons of a move only while that is its owner's. */
function panel(tableView: MatchTableView, look: Look): Screen {
  const { view } = tableView;
  const asked = prompt(tableView, look);
  if (!isDuelUnderWay(tableView) || view.side === view.toMove) return drawn(tableView, look, asked);
  const hasCode = view.side !== null && view.rounds.some((round) => round.breaker !== view.side && round.hasSecret);
  const waiting = t(look, 'duel.waitsFor', { name: sideName(look, view, view.toMove) });
  return drawn(tableView, look, {
    heading: asked.heading,
    text: lines(at(view.rounds, -1).over && asked.text, waiting),
    controls: buttonRows(
      button(pressId(tableView, 'panel'), t(look, 'buttons.refresh')),
      hasCode && myCodeButton(tableView, look),
    ),
  });
}

function isDuelUnderWay({ view, closed }: MatchTableView): boolean {
  return view.mode === 'duel' && !view.invitation && !view.settled && !closed;
}

function myBoardRow(tableView: MatchTableView, reader: Reader): Controls[] {
  return buttonRows(isDuelUnderWay(tableView) && button(pressId(tableView, 'panel'), t(reader, 'race.myBoard')));
}

/** Who plays and the score stand above the rows, so that a phone shows twelve rows together with their buttons. */
function drawn(tableView: MatchTableView, look: Look, { heading, text, controls }: Prompt): Screen {
  const { view } = tableView;
  const round = view.invitation?.status === 'open' ? undefined : view.rounds.at(-1);
  const title = view.daily
    ? t(look, 'board.dailyTitle', { day: dateOf(look, view.daily.day) })
    : titleOf(look, view.rules);
  return card(
    tableView.closed ? 'quiet' : round?.over ? 'done' : round ? 'play' : 'waiting',
    small(title),
    round && small(roles(look, view, round, round.over || tableView.closed !== null)),
    scoreLine(look, view),
    latenessLine(look, view),
    round && grid(look, view.rules, round),
    bold(heading),
    text,
    deadlineLine(look, tableView),
    controls,
  );
}

function latenessLine(reader: Reader, { daily, settled }: MatchView): string | null {
  if (daily?.late) return t(reader, 'daily.late');
  return daily?.graceEndsAt && !settled ? t(reader, 'daily.grace', { when: relativeTime(daily.graceEndsAt) }) : null;
}

function prompt(tableView: MatchTableView, look: Look): Prompt {
  const closed = closedLine(look, tableView);
  if (closed) {
    const text = sentences(closed, !tableView.view.invitation && t(look, 'result.closed'));
    return { heading: t(look, 'board.closed'), text, controls: [] };
  }
  if (tableView.view.invitation) return invitationPrompt(tableView, look, tableView.view.invitation);
  const round = at(tableView.view.rounds, -1);
  if (round.over) return resultPrompt(tableView, look, round);
  return round.type === 'bot' ? replyingPrompt(tableView, look, round) : guessingPrompt(tableView, look, round);
}

function invitationPrompt(tableView: MatchTableView, look: Look, { to, status }: Invitation): Prompt {
  const { view } = tableView;
  const [challenger, challenged] = [sideName(look, view, otherSide(to)), sideName(look, view, to)];
  const last = view.rounds.at(-1);
  const terms = !hasClocks(tableView)
    ? lines(small(t(look, 'duel.termsWithoutClock')), small(common(look, 'clock.external')))
    : small(t(look, 'duel.terms', { clock: clockName(look, view.clock) }));
  if (status === 'open' && !view.players[1]) {
    return {
      heading: t(look, 'duel.openQuestion'),
      text: lines(t(look, 'duel.openChallenge', { challenger }), terms),
      controls: buttonRows(
        button(pressId(tableView, 'take'), t(look, 'duel.accept'), 'go'),
        button(pressId(tableView, 'withdraw'), t(look, 'duel.withdraw')),
      ),
    };
  }
  if (status === 'open') {
    return {
      heading: t(look, last ? 'duel.rematchQuestion' : 'duel.question'),
      text: lines(t(look, 'duel.challenge', { challenger, challenged }), terms),
      controls: invitationButtons(tableView, look),
    };
  }
  const name = status === 'declined' ? challenged : challenger;
  if (!last) return { heading: t(look, 'duel.none'), text: t(look, `duel.${status}`, { name }), controls: [] };
  const result = resultPrompt(tableView, look, last);
  return {
    ...result,
    text: lines(
      result.text,
      t(look, status === 'declined' ? 'duel.rematchDeclined' : 'duel.rematchWithdrawn', { name }),
    ),
  };
}

function invitationButtons(tableView: MatchTableView, reader: Reader): Controls[] {
  return buttonRows(
    button(pressId(tableView, 'accept'), t(reader, 'duel.accept'), 'go'),
    button(pressId(tableView, 'decline'), t(reader, 'duel.decline')),
  );
}

function roles(reader: Reader, view: MatchView, round: RoundView, ended: boolean): string {
  const maker = otherSide(round.breaker);
  const whose = view.daily ? 'Daily' : view.players[maker] ? '' : 'Bot';
  const names = { breaker: sideName(reader, view, round.breaker), maker: sideName(reader, view, maker) };
  const help = round.type === 'person' ? 'hinted' : round.restarted ? 'restarted' : 'corrected';
  return sentences(
    t(reader, `board.${ended ? 'guessed' : 'breaking'}${whose}`, names),
    round.assisted && t(reader, `board.${help}`),
  );
}

function scoreLine(reader: Reader, view: MatchView): string | null {
  const [opening] = view.rounds;
  if (!hasTwoRounds(view) || !opening) return null;
  const { won, drawn } = view.score;
  const [first, second] = [escaped(sideLabel(reader, view, 0)), escaped(sideLabel(reader, view, 1))];
  const toBeat = opening.over && view.rounds.length > 1 && !view.settled;
  return small(
    joined(
      ' · ',
      t(reader, 'board.score', { first, second, firstWon: won[0], secondWon: won[1] }),
      drawn > 0 && t(reader, 'board.drawn', { number: drawn }),
      toBeat &&
        (opening.broken
          ? t(reader, 'board.toBeat', { guesses: opening.rows.length })
          : t(reader, 'board.anyBreakWins')),
    ),
  );
}

export function label({ view }: MatchTableView, reader: Reader): string {
  const round = view.rounds.at(-1);
  return joined(
    ' · ',
    gameName(reader, view),
    round && !round.over && t(reader, 'label.row', { row: round.rows.length + 1 }),
  );
}

function detail({ view }: MatchTableView, reader: Reader): string {
  const round = view.rounds.at(-1);
  if (!round || round.over) return '';
  const whose = view.mode !== 'duel' && t(reader, round.type === 'bot' ? 'label.botGuesses' : 'label.youGuess');
  return joined(' · ', whose, rowSummary(reader, round.rows, round.rows.length - 1));
}

function gameName(reader: Reader, view: MatchView): string {
  const { daily, mode, rules, side } = view;
  const size = shortBoardName(reader, rules);
  const [first, second] = [sideLabel(reader, view, 0), sideLabel(reader, view, 1)];
  if (daily) return t(reader, 'label.daily', { day: dateOf(reader, daily.day) });
  if (mode !== 'duel') {
    const players = side === null ? t(reader, 'label.players', { player: first, bot: second }) : second;
    return joined(' · ', namedBoard(reader, rules) ?? t(reader, 'label.size', { size }), players);
  }
  if (!view.players[1]) return t(reader, 'label.openDuel', { size, player: first });
  if (side === null) return t(reader, 'label.duel', { size, players: listed(reader, [first, second]) });
  return t(reader, 'label.duelWith', { size, opponent: side === 0 ? second : first });
}

function ping(tableView: MatchTableView, look: Look, mentions: string): Ping {
  const { view } = tableView;
  const { invitation, winner, toMove } = view;
  const naming = (side: Side): Values => ({ mentions, name: sideName(look, view, side) });
  if (invitation?.status === 'open')
    return {
      text: t(look, 'ping.challenged', naming(otherSide(toMove))),
      controls: invitationButtons(tableView, look),
    };
  if (invitation) return { text: t(look, 'ping.declined', naming(invitation.to)), controls: [] };
  if (view.settled) {
    const text =
      typeof winner === 'number'
        ? t(look, 'ping.won', naming(winner))
        : t(look, winner ? 'ping.drawn' : view.quit ? 'ping.void' : 'ping.neitherBroken', { mentions });
    return { text, controls: [] };
  }
  const next =
    view.codeWantedFrom === null
      ? button(pressId(tableView, 'board'), t(look, 'buttons.play'), 'main')
      : enterCodeButton(tableView, look);
  return { text: t(look, 'ping.move', naming(otherSide(toMove))), controls: buttonRows(next) };
}
