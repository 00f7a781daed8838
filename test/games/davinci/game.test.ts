import { describe, expect, test } from 'vitest';
import { legalMoves, viewOf } from '../../../src/games/davinci/engine/view.js';
import { withGame } from '../../../src/games/davinci/table/schema.js';
import { buttonsOf, textOf, waitFor } from '../../support/member.js';
import { labelsOf, playSolo, publicMessages, seatAll, tallied, useRig } from '../../support/play.js';
import { after, dealt, draw, guess, stop } from './engine/helpers.js';

const rig = useRig({ art: true });

describe('a whole game', () => {
  test.each([
    [2, false],
    [3, true],
    [4, false],
  ])('of %i members, jokers %s, is played from the panel to its end', async (count, jokers) => {
    const people = rig().company().slice(0, count);
    const table = await seatAll(rig(), people, { jokers });
    // Mostly misses, so that the piles run out and tiles must be revealed.
    while (table.view().phase !== 'over') await table.turn(table.view().turn % 5 === 0 ? 1 : 0);
    const { winner, history, out } = table.view();
    expect(history.map(({ type }) => type)).toEqual(expect.arrayContaining(['stop', 'reveal', 'out']));
    expect(out).toHaveLength(count - 1);

    const board = await people[0].waitFor(
      (it) => it.v2 && !it.ephemeral && textOf(it).endsWith(`**${people[winner].name}** wins.`),
    );
    const backs = ['back-black', 'back-white'].map((id) => rig().bot.app.screens.art.get(id).id);
    expect(textOf(board)).not.toMatch(new RegExp(backs.join('|')));
    expect(labelsOf(board)).toEqual(['Rematch', 'Review', 'All moves']);
    expect(textOf(board)).not.toMatch(/to move|rated/);
    await tallied(rig());
    expect(textOf(await people[0].command('leaderboard'))).toContain(`\`1\` **${people[winner].name}**`);
  });

  test('goes on with the same buttons after a restart in mid-turn', async () => {
    const people = rig().company().slice(0, 2);
    const table = await seatAll(rig(), people);
    await table.turn(1);
    const panel = await table.readyToGuess();
    const before = table.view(table.view().toMove);
    await rig().restart();
    expect(table.view(before.toMove)).toEqual(before);
    expect(textOf(await table.guess(panel, true))).toContain('A hit!');
  });

  test.each(['easy', 'normal', 'expert'])(
    'against %s bots runs in a DM, in one board that tells their turns',
    async (level) => {
      const alice = rig().company()[0].inDm();
      const { board, table } = await playSolo(rig(), alice, { bots: 2, level, jokers: level === 'expert' });
      await alice.waitFor((it) => it.ephemeral && labelsOf(it).includes('Hints'));
      const panel = await table.turn(0);
      expect(textOf(panel)).toMatch(/\*\*Alice\*\* \*\*missed\*\* (Owl|Fox)’s [A-D][\s\S]*-# \*\*(Owl|Fox)\*\* /);
      const moves = await alice.press(panel, 'All moves');
      while (buttonsOf(alice.current(moves)).some((it) => it.label === 'Previous' && !it.disabled))
        await alice.press(moves, 'Previous');
      expect(textOf(alice.current(moves))).toMatch(/^### All moves · page 1 of \d\n\*\*\w+\*\* drew/);
      while (table.view().phase !== 'over') await table.turn(0);
      await alice.waitFor((it) => it.id === board.id && / wins\.$/.test(textOf(it)));
      expect(publicMessages(alice)).toHaveLength(1);
      expect(textOf(alice.current(board)), 'her own last move').toMatch(/-# \*\*Alice\*\* \*\*missed\*\*/);
      expect(alice.pings()).toEqual([]);
      await alice.press(board, 'Rematch');
      await alice.waitFor((it) => !it.ephemeral && it.id !== board.id && textOf(it).includes(`**Fox** (${level} bot)`));
    },
  );
});

describe('a turn', () => {
  test('is announced by a plain message that pings one person, and becomes the board when they draw on it', async () => {
    const people = rig().company().slice(0, 3);
    const table = await seatAll(rig(), people);
    await table.turn(1);
    const [old, ping] = [await table.board(), await table.ping()];
    const player = table.onTurn();
    expect(ping).toMatchObject({ v2: false, pinged: [player.id], notification: expect.stringContaining('your turn') });
    expect(textOf(old)).toMatch(
      /\*\*hit\*\* .*\n.*hid a (black|white) tile at [A-E]\.\n.*is to draw\. The clock runs out <t:\d+:R>/,
    );
    const other = people.find((one) => one !== player);
    expect(textOf(await other.press(ping, /^Draw/))).toBe('It is not your turn.');
    expect(textOf(await player.open(ping, /^Draw/))).toContain('Pick a tile');
    await waitFor(() => !player.canSee(old));
    expect(publicMessages(player)).toMatchObject([{ id: ping.id, v2: true }]);
    expect(textOf(player.current(ping))).toContain('is to guess');
  });

  test('shows a miss on its tile, wherever the tile has moved', async () => {
    const people = rig().company().slice(0, 2);
    const table = await seatAll(rig(), people);
    const game = dealt(['B2 B4 W7 W10', 'B3 W3 B5 W11'], 'B6 B0 B1 W0');
    await rig().bot.app.tables.amend(table.address, (it) => ({ ...it, state: withGame(it.state, game) }));
    for (let turn = 0; turn < 4; turn++) await table.turn(0);
    const text = await table.text();
    const missed = table
      .view()
      .rows.flatMap((row) => row.flatMap((tile, at) => (tile.misses.length ? [[at, tile.misses[0]]] : [])));
    expect(missed.some(([at]) => at > 0)).toBe(true);
    for (const [at, face] of missed) expect(text).toContain(`${'ABCDEFG'[at]} is not ${face}`);
  });

  test('is told with the letter that was guessed and the one that the tile has now', async () => {
    const people = rig().company().slice(0, 2);
    const table = await seatAll(rig(), people);
    const game = after(
      dealt(['B1 B4 W7 W10', 'B2 W2 B3 W11'], 'B6 W0'),
      draw('black'),
      guess(1, 3, 9),
      draw('white'),
      guess(0, 0, 1),
      stop,
    );
    await rig().bot.app.tables.amend(table.address, (it) => ({ ...it, state: withGame(it.state, game) }));
    const board = await people[0].waitFor((it) => !it.ephemeral && textOf(it).includes('turn 3'));
    expect(textOf(board)).toContain('E is not 9');
    expect(textOf(await people[0].open(board, 'All moves'))).toContain('**missed** Bob’s D (now E): it is not white 9');
  });

  test('cannot be made by the wrong member, out of turn, or twice', async () => {
    const [alice, bob, carol] = rig().company();
    const table = await seatAll(rig(), [alice, bob]);
    const player = table.onTurn();
    const panel = await player.open(await table.board(), 'My tiles');
    const drawId = buttonsOf(panel)[0].custom_id;
    expect(textOf(await (player === alice ? bob : alice).forge(await table.board(), drawId))).toBe(
      'It is not your turn.',
    );
    expect(textOf(await carol.forge(await table.board(), drawId))).toContain('no seat');
    await player.press(panel, 'Draw black');
    const second = await player.pressOutdated(panel, 'Draw white');
    expect(second.id).toBe(panel.id);
    expect(textOf(second)).toContain('already moved on');
    expect(table.view().history).toHaveLength(1);
  });

  test('is typed in one command, with autocomplete', async () => {
    const people = rig().company().slice(0, 2);
    const table = await seatAll(rig(), people);
    const player = table.onTurn();
    const seat = 1 - table.view().toMove;
    const tiles = await player.autocomplete('davinci guess', 'tile');
    expect(tiles.map(({ name }) => name.split(' · ')[0])).toEqual(
      [...'ABCD'].map((at) => `${people[seat].name}’s ${at}`),
    );
    const tile = tiles[2].value;
    const numbers = await player.autocomplete('davinci guess', 'number', '', { tile });
    expect(numbers[0].name).toMatch(/^\d+ · \d+%$/);
    expect(numbers.at(-1).name).toContain('ruled out');

    const number = String(table.view(seat).rows[seat][2].face);
    const typed = async (options, who = player) =>
      textOf(await who.command('davinci guess', { tile, number, ...options }));
    expect(await typed({})).toContain('Draw a tile first');
    expect(await typed({ draw: 'white', number: '12' })).toContain('“12” is not a number from 0 to 11');
    expect(await typed({ draw: 'white', number: 'joker' })).toContain('no jokers');
    expect(await typed({ draw: 'white', tile: people[seat].name })).toContain('not a tile of an opponent');
    expect(await typed({}, people[seat])).toContain('It is not your turn.');
    expect(table.view().history).toEqual([]);
    expect(await typed({ draw: 'white' })).toContain('A hit!');
    expect(await typed({ tile: 'c' })).toContain('That tile is already open.');
  });

  test('with jokers has its placing step even where only one place is legal', async () => {
    const people = rig().company().slice(0, 2);
    const table = await seatAll(rig(), people, { jokers: true });
    const panel = await table.guess(await table.readyToGuess(), false);
    expect(table.view(table.view().toMove).aside.face).not.toBe('joker');
    expect(labelsOf(panel).filter((label) => /^(Before|After)/.test(label))).toHaveLength(1);
  });
});

describe('leaving', () => {
  test('on one’s turn opens the row with the drawn tile, and passes the turn', async () => {
    const people = rig().company().slice(0, 3);
    const table = await seatAll(rig(), people);
    await table.readyToGuess();
    const { toMove } = table.view();
    const leaver = table.onTurn();
    await leaver.press(await leaver.command('leave'), 'Leave');
    expect(table.view().rows[toMove].map(({ open }) => open)).toEqual(Array(5).fill(true));
    expect((await table.ping()).pinged).toEqual([people[(toMove + 1) % 3].id]);
  });

  test('as the last person lets the bots finish at once', async () => {
    const [alice] = rig().company();
    const { table } = await playSolo(rig(), alice, { bots: 3 });
    await alice.press(await alice.command('leave'), 'Leave');
    expect(table.view()).toMatchObject({ phase: 'over', out: { 0: 0, length: 3 } });
  });
});

describe('after the game', () => {
  async function finished() {
    const people = rig().company().slice(0, 2);
    const table = await seatAll(rig(), people);
    await table.turn(0);
    await table.turn(4);
    return {
      people,
      table,
      board: await people[0].waitFor((it) => it.v2 && !it.ephemeral && / wins\.$/.test(textOf(it))),
    };
  }

  test('each player has a review, and the turns can be replayed', async () => {
    const { people, table, board } = await finished();
    const winner = people[table.view().winner];
    const review = await winner.press(await winner.open(board, 'Review'), 'Guesses');
    expect(textOf(review)).toMatch(/hit with 4 of 4 guesses[\s\S]*Luckiest hit\*\*\n-# • Turn 2: .* at \d+%/);
    expect(textOf(await winner.select(review, 'Another player', (it) => it.label !== winner.name))).toContain(
      'hit with 0 of 1 guess',
    );
    expect(textOf(await winner.press(review, 'Replay'))).toMatch(/turn 1 of 2[\s\S]*missed/);
    expect(textOf(await winner.press(review, 'Next'))).toContain('turn 2 of 2');
  });

  test('a long review has pages, and names whoever held a tile', async () => {
    const people = rig().company().slice(0, 2);
    const table = await seatAll(rig(), people);
    let game = dealt(['B1 B4 W7 W10', 'B2 W2 B3 W11']);
    while (viewOf(game, null).phase !== 'over') {
      const view = viewOf(game, viewOf(game, null).toMove);
      const held = (move) =>
        view.rows[view.seat].some(
          (it) => !it.open && it.face === move.face && it.color === view.rows[move.seat][move.position].color,
        );
      const moves = legalMoves(view);
      const isWrong = (move) =>
        move.type === 'guess' && viewOf(game, move.seat).rows[move.seat][move.position].face !== move.face;
      game = after(game, moves.find((move) => isWrong(move) && held(move)) ?? moves.findLast(isWrong) ?? moves[0]);
    }
    await rig().bot.app.tables.amend(table.address, (it) => ({ ...it, state: withGame(it.state, game) }));
    const mistakes = await people[0].open(await table.board(), 'Review');
    const review = await people[0].press(await people[0].select(mistakes, 'Another player', 'Bob'), 'Guesses');
    expect(textOf(review)).toMatch(/page 1 of 2[\s\S]*: Bob held it\./);
    expect(textOf(await people[0].press(review, 'Next'))).toMatch(/page 2 of 2\n\*\*Bob\*\*[\s\S]*Luckiest hit/);
  });

  test('a rematch is one lobby, however many ask for it', async () => {
    const { people, board } = await finished();
    const [alice, bob] = people;
    const lobby = await bob.press(board, 'Rematch');
    expect((await alice.waitFor('you have a seat in the next game')).pinged).toEqual([alice.id]);
    expect(textOf(await alice.press(board, 'Rematch'))).toContain('You have a seat');
    await bob.waitFor((it) => it.id === lobby.id && !labelsOf(it).includes('Ready'));
    await bob.press(lobby, 'Start');
    expect(textOf(await alice.press(board, 'Rematch'))).toContain('turn 1');
  });

  test('a rematch whose lobby has emptied is opened anew', async () => {
    const { people, board } = await finished();
    const [alice, bob] = people;
    const emptied = await bob.press(board, 'Rematch');
    await bob.press(emptied, /^Leave/);
    expect(textOf(await alice.press(board, 'Rematch'))).toContain('1. **Alice** (host)');
  });
});
