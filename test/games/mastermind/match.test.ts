import { describe, expect, test } from 'vitest';
import { possibleReplies, score } from '../../../src/games/mastermind/engine/rules.js';
import { range } from '../../../src/util/lists.js';

import { buttonsOf, selectsOf, textOf } from '../../support/member.js';
import {
  action,
  addressOf,
  breakIn,
  digits,
  enterCode,
  labelsOf,
  letBotBreak,
  publicMessages,
  secretOf,
  tableOf,
  useRig,
  wrongFor,
} from '../../support/play.js';

const rig = useRig();
const roundOf = async (driver, board) => (await tableOf(rig(), driver, board)).state.rounds.at(-1);

async function replyTruly(driver, board, code) {
  const { black, white } = score(code, (await roundOf(driver, board)).move.guess);
  return driver.select(
    board,
    (menu) => menu.options.some((it) => it.value === `${black}:${white}`),
    `${black} black, ${white} white`,
  );
}

describe('a match', () => {
  test('is a pair of rounds in one message, the bot guessing first, with a running score', async () => {
    const [alice] = rig().company();
    const board = await alice.command('mastermind play');
    expect(board.ephemeral).toBe(false);
    expect(labelsOf(board)).toEqual(['Enter my code', 'Keep it in my head']);
    expect(textOf(board)).toMatch(/cyan \(9\)[\s\S]*right colour, wrong place/);

    await enterCode(alice, board, '9 1 5 4 3');
    const rows = await letBotBreak(alice, board);
    const played = (await roundOf(alice, board)).rows;
    expect(played).toMatchObject(played.map(({ guess }) => score([8, 0, 4, 3, 2], guess)));
    expect([played.length, digits(played.at(-1).guess)]).toEqual([rows, '91543']);
    expect(textOf(alice.current(board))).toContain('Now it is your turn to guess');
    expect(alice.messages()).toHaveLength(1);

    await alice.press(board, 'New game: you guess');
    await breakIn(rig(), alice, board, 2);
    const result = await alice.waitFor((it) => it.id === board.id && textOf(it).includes('wins the match'));
    expect(textOf(result)).toContain(`**Alice** wins the match, 2 to ${rows}`);
    expect(textOf(await alice.press(board, 'New game'))).toMatch(/Alice 1 – 0 Expert bot[\s\S]*Choose a code/);
    expect(publicMessages(alice)).toHaveLength(1);
  });

  test('that is lost shows the code and offers the next easier level', async () => {
    const [alice] = rig().company();
    const board = await alice.command('mastermind play');
    await enterCode(alice, board, '11111');
    const rows = await letBotBreak(alice, board);
    await alice.press(board, 'New game: you guess');
    const secret = await secretOf(rig(), alice, board);
    for (let row = 0; row < 12; row++) await alice.command('mastermind guess', { code: wrongFor(secret, row) });
    const result = await alice.waitFor((it) => it.id === board.id && textOf(it).includes('Not broken'));
    expect(textOf(result)).toMatch(new RegExp(`The code was[\\s\\S]*Expert bot\\*\\* wins the match, ${rows} to 13`));
    expect(textOf(await alice.press(board, 'Try the normal bot'))).toContain('Alice 0 – 0 Normal bot');
  });

  test('is lost by leaving after the first guess, and not before', async () => {
    const [alice] = rig().company();
    const board = await alice.command('mastermind play');
    await alice.press(await alice.command('leave'), 'Leave');
    await alice.waitFor('the match does not count');
    await alice.press(board, 'New game');
    await alice.press(board, 'Keep it in my head');
    await alice.press(await alice.command('leave'), 'Stay');
    expect(textOf(alice.current(board))).toContain('Guess 1 of 12');
    await alice.press(await alice.command('leave'), 'Leave');
    await alice.waitFor('Alice 0 – 1 Expert bot');
  });

  test('takes one code, however often its form was opened, and none that cannot be read', async () => {
    const [alice] = rig().company();
    const board = await alice.command('mastermind play');
    expect(textOf(await enterCode(alice, board, '123'))).toContain('5 pegs, and that has 3');
    const forms = [await alice.press(board, 'Enter my code'), await alice.press(board, 'Enter my code')];
    await alice.submitModal(forms[1], '11111');
    await alice.submitModal(forms[0], '22222');
    await alice.waitFor('already moved on');
    expect(await secretOf(rig(), alice, board)).toEqual([0, 0, 0, 0, 0]);
  });

  test('does not always open alike', async () => {
    const [alice] = rig().company();
    const openings = new Set();
    for (let game = 0; game < 4; game++) {
      const board = await alice.press(await alice.command('mastermind play'), 'Keep it in my head');
      openings.add(digits((await roundOf(alice, board)).move.guess));
    }
    expect(openings.size).toBe(4);
  });
});

describe('when the bot guesses', () => {
  async function inHead(options = {}) {
    const [alice] = rig().company();
    const board = await alice.command('mastermind play', { mode: 'bot-guesses', ...options });
    return { alice, board: await alice.press(board, 'Keep it in my head') };
  }

  test('a hole cycles white, black, empty, and the order of the keys means nothing', async () => {
    const { alice, board } = await inHead();
    for (const now of ['0 black, 1 white', '1 black, 0 white', '0 black, 0 white']) {
      expect(textOf(await alice.press(board, action('key', 3)))).toContain(`Now: **${now}**`);
    }
    for (const hole of [4, 4, 1]) await alice.press(board, action('key', hole));
    await alice.press(board, 'Enter result');
    expect((await roundOf(alice, board)).rows).toMatchObject([{ black: 1, white: 1 }]);
  });

  test('a reply that cannot occur is refused, and one that was entered can be taken back', async () => {
    const { alice, board } = await inHead();
    const { guess } = (await roundOf(alice, board)).move;
    for (const hole of [0, 0, 1, 1, 2, 2, 3, 3, 4]) await alice.press(board, action('key', hole));
    expect(textOf(await alice.press(board, 'Enter result'))).toContain(
      'No code gives 4 in the right place and 1 in the wrong place',
    );
    expect(textOf(await alice.select(board, /whole reply/, '5 black, 0 white'))).toContain('Broken in 1 guess');
    expect(textOf(await alice.press(board, 'Correct my last reply'))).toContain('corrected: sets no records');
    expect(await roundOf(alice, board)).toMatchObject({ rows: [], move: { guess } });
    expect(textOf(alice.current(board))).toContain('Now: **5 black, 0 white**');
  });

  async function contradiction() {
    const { alice, board } = await inHead();
    while (!textOf(alice.current(board)).includes('No code fits'))
      await alice.select(board, /whole reply/, '0 black, 0 white');
    return { alice, board };
  }

  test('a contradiction in which every row is a suspect says so, and leads with the check', async () => {
    const { alice, board } = await contradiction();
    const { move, rows } = await roundOf(alice, board);
    expect(move.suspects).toHaveLength(rows.length);
    expect(textOf(alice.current(board))).toContain('**Any of the rows** may be the wrong one');
    expect([...alice.current(board).components[0].components.flatMap((it) => it.components ?? [])][0].label).toBe(
      'Check with my code',
    );
  });

  test('a contradiction names the suspects, and correcting a row discards the later ones', async () => {
    const { alice, board } = await contradiction();
    await rig().bot.app.tables.amend(addressOf(alice, board), (it) => {
      const rounds = [{ ...it.state.rounds[0], move: { type: 'contradiction', suspects: [0, 2] } }];
      return { ...it, state: { ...it.state, rounds } };
    });
    await alice.waitFor('The reply in **row 1 or 3** may be wrong');
    expect(textOf(await alice.select(board, 'Correct a row', /^Row 2/))).toContain('Guess 2 of 12');
  });

  test('the code shows which reply was wrong and what it should have been', async () => {
    const { alice, board } = await contradiction();
    const { rows } = await roundOf(alice, board);
    const mistyped = await enterCode(alice, board, digits(rows[1].guess), 'Check with my code');
    expect(textOf(mistyped)).toMatch(
      /Row 2: you gave 0 black, 0 white, and the code gives 5 black[\s\S]*Nothing has changed yet/,
    );
    await alice.waitFor((it) => it.ephemeral && textOf(it).includes(digits(rows[1].guess)));
    expect(await roundOf(alice, board)).toMatchObject({ rows, corrected: false, secret: null });
    await enterCode(alice, board, digits(rows[0].guess), 'Change my code');
    await alice.waitFor('play goes on from row 1');
    const text = textOf(await alice.press(board, 'Go on from row 1'));
    expect(text).toContain('Broken in 1 guess');
  });

  test('starting over is marked', async () => {
    const { alice, board } = await contradiction();
    expect(textOf(await alice.press(board, 'Start over'))).toMatch(/restarted: sets no records[\s\S]*Choose a code/);
  });

  test('it says when a guess cannot be the code, and five black keys for that guess are a contradiction', async () => {
    const { alice, board } = await inHead();
    await alice.select(board, /whole reply/, '4 black, 0 white');
    expect(textOf(alice.current(board))).toContain('cannot be your code');
    expect(textOf(await alice.select(board, /whole reply/, '5 black, 0 white'))).toContain('No code fits');
  });

  test.each([
    [{ board: 'classic', level: 'easy' }, [5, 0, 5, 2]],
    [{ board: 'super', level: 'normal' }, [7, 7, 0, 1, 2]],
    [{ board: 'bulls-and-cows' }, [9, 0, 4, 2]],
    [{ pegs: 3, colors: 2 }, [1, 0, 1]],
    [{ pegs: 6, colors: 10 }, [9, 9, 0, 3, 4, 7]],
  ])('it breaks a code on %o, with every reply on offer', async (options, code) => {
    const { alice, board } = await inHead(options);
    const { rules } = (await tableOf(rig(), alice, board)).state;
    expect(selectsOf(board).flatMap((menu) => menu.options)).toHaveLength(possibleReplies(rules).length);
    while (labelsOf(alice.current(board)).includes('Enter result')) await replyTruly(alice, board, code);
    expect((await roundOf(alice, board)).rows.at(-1).guess).toEqual(code);
  });
});

describe('when a person guesses', () => {
  async function guessing(options = {}) {
    const [alice, bob] = rig().company();
    return { alice, bob, board: await alice.command('mastermind play', { mode: 'i-guess', ...options }) };
  }

  test('a row is filled, changed, shortened, copied and submitted', async () => {
    const { alice, board } = await guessing();
    for (const color of [0, 1, 2, 3]) await alice.press(board, action('peg', color));
    expect(textOf(await alice.press(board, 'Submit'))).toContain('not full yet');
    await alice.press(board, 'Undo');
    await alice.press(board, action('hole', 0));
    for (const color of [8, 6, 7]) await alice.press(board, action('peg', color));
    expect(textOf(await alice.press(board, action('peg', 0)))).toContain('The row is full');
    await alice.press(board, 'Submit');
    await alice.select(board, 'Start from an earlier row', 'Row 1: 92378');
    expect(await roundOf(alice, board)).toMatchObject({ rows: [{ guess: [8, 1, 2, 6, 7] }], draft: [8, 1, 2, 6, 7] });
  });

  test('five quick taps on one unchanged message all count, and a double submit once', async () => {
    const { alice, board } = await guessing();
    await Promise.all([4, 0, 4, 8, 2].map((color) => alice.pressOutdated(board, action('peg', color))));
    expect(textOf(alice.current(board))).toContain('🍇🔵🍇💎❤️');
    expect((await alice.doubleTap(board, 'Submit')).silent).toBe(true);
    expect((await roundOf(alice, board)).rows).toMatchObject([{ guess: [4, 0, 4, 8, 2] }]);
  });

  test('an earlier guess is refused, typed or pressed, and costs no row', async () => {
    const { alice, board } = await guessing();
    for (const code of ['11111', '22222']) await alice.command('mastermind guess', { code });
    expect(textOf(await alice.command('mastermind guess', { code: '2 2 2 2 2' }))).toContain('in row 2 already');
    await alice.waitFor((it) => it.id === board.id && textOf(it).includes('Guess 3'));
    await alice.select(board, 'Start from an earlier row', /^Row 1/);
    expect(textOf(await alice.press(board, 'Submit'))).toContain('in row 1 already');
    expect((await roundOf(alice, board)).rows).toHaveLength(2);
  });

  test('a board of digits never speaks of colours or pegs', async () => {
    const { alice, board } = await guessing({ board: 'bulls-and-cows' });
    const said = [
      board,
      await alice.press(board, action('hole', 1)),
      await alice.press(await alice.command('hint'), 'What is certain?'),
    ];
    for (const code of ['12', 'x123']) said.push(await alice.command('mastermind guess', { code }));
    const opening = await alice.command('mastermind play', { board: 'bulls-and-cows' });
    const form = await alice.press(opening, 'Enter my code');
    expect([...said.map(textOf), textOf(opening), form.inputs[0].label].join()).not.toMatch(/colou?r|peg/i);
  });

  test('another member’s press gets a private answer and changes nothing', async () => {
    const { alice, bob, board } = await guessing();
    const before = await tableOf(rig(), alice, board);
    for (const button of [action('peg', 1), 'Submit', 'Hint']) {
      expect(await bob.press(board, button)).toMatchObject({
        ephemeral: true,
        content: expect.stringContaining('no seat'),
      });
    }
    expect((await tableOf(rig(), alice, board)).state).toEqual(before.state);
  });

  test('a guess that cannot be read costs no row, and the answer names the cause', async () => {
    const { alice, board } = await guessing();
    expect(textOf(await alice.command('mastermind guess', { code: '1234' }))).toContain('5 pegs, and that has 4');
    expect(textOf(await alice.command('mastermind guess', { code: 'red teal 1 2 3' }))).toContain('“teal”');
    expect((await roundOf(alice, board)).rows).toEqual([]);
  });

  test('without repeats a colour is used once, and the chosen one of six pegs is marked', async () => {
    const { alice, board } = await guessing({ pegs: 6, colors: 10, repeats: false });
    for (const color of [9, 1]) await alice.press(board, action('peg', color));
    expect(textOf(await alice.press(board, action('peg', 9)))).toContain('0 can be used only once');
    const chosen = await alice.press(board, action('hole', 1));
    expect(
      buttonsOf(chosen)
        .filter(action('hole'))
        .map(({ style }) => style),
    ).toEqual([1, 3, 1, 1, 1, 1]);
    await alice.press(board, action('peg', 9));
    expect((await roundOf(alice, board)).draft).toEqual([1, 9, null, null, null, null]);
  });

  test('a hint comes in private steps and marks the round', async () => {
    const { alice, board } = await guessing();
    const count = await alice.command('hint');
    expect(count.ephemeral).toBe(true);
    expect(textOf(count)).toContain('**59,049 codes** still fit');
    expect(textOf(count)).not.toMatch(/certain|Try/);
    expect(textOf(await alice.press(count, 'What is certain?'))).toContain('No colour is certain');
    expect(textOf(await alice.press(count, 'Suggest a guess'))).toContain('Try ');
    await alice.press(count, 'Play this guess');
    await alice.waitFor(
      (it) => it.id === board.id && /a hint was used: sets no records[\s\S]*Guess 2 of 12/.test(textOf(it)),
    );
  });

  test('a hint left over from one round does not mark the next', async () => {
    const { alice, board } = await guessing();
    const hint = await alice.command('hint');
    await alice.press(await breakIn(rig(), alice, board, 1), 'New game');
    // The round's end has removed it, unless its token had expired.
    expect(textOf(await alice.forge(await alice.command('help'), buttonsOf(hint)[0].custom_id))).toContain(
      'already moved on',
    );
    expect((await roundOf(alice, board)).hinted).toBe(false);
  });

  test('the review tells skill from luck, and which row ruled a guess out', async () => {
    const { alice, board } = await guessing();
    const secret = await secretOf(rig(), alice, board);
    const absent = range(9).find((color) => !secret.includes(color));
    await alice.command('mastermind guess', { code: digits(Array(5).fill(absent)) });
    await alice.command('mastermind guess', { code: digits([absent, ...secret.slice(1)]) });
    const review = await alice.press(await breakIn(rig(), alice, board, 1), 'Review');
    expect(review.ephemeral).toBe(true);
    expect(textOf(review)).toMatch(/Row 1 · 59,049 codes to .*\n.*\nSkill \*\*\d+%\*\* · .*luck/);
    expect(textOf(review)).toMatch(
      /Row 2[\s\S]*Skill \*\*\d\d?%[\s\S]*Better: [^\d`]+, [\s\S]*row 1 rules it out[\s\S]*took [1-7] guess/,
    );
  });

  test('a private game is seen by nobody else, and /board brings it back', async () => {
    const { alice, bob, board } = await guessing({ private: true });
    await alice.press(board, action('peg', 2));
    alice.dismiss(board);
    expect(textOf(await alice.command('board'))).toContain('❤️🎯');
    expect(bob.messages()).toEqual([]);
    expect(
      textOf(await bob.forge(await bob.command('help'), buttonsOf(board)[0].custom_id.replace('hole', 'panel'))),
    ).toContain('no seat');
  });
});

test.each([
  [{ pegs: 7 }, '3 to 6 pegs, not 7'],
  [{ pegs: 2 }, '3 to 6 pegs, not 2'],
  [{ colors: 11 }, '2 to 10 colours, not 11'],
  [{ colors: 4, repeats: false }, '5 pegs need at least 5 colours'],
  [{ clock: 60 }, 'is for duels'],
])('%o is refused in words', async (options, words) => {
  const [alice] = rig().company();
  expect(await alice.command('mastermind play', options)).toMatchObject({
    ephemeral: true,
    content: expect.stringContaining(words),
  });
});
