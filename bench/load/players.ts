import type { Message } from '../../src/playground/discord/index.js';
import type { OptionValues } from '../../src/playground/discord/model.js';
import { at, range } from '../../src/util/lists.js';
import { below } from '../../src/util/random.js';
import { offers } from './controls.js';
import type { Party } from './party.js';

const PEGS = 5;
const COLORS = 9;
/** An hour: the clocks run, and none ends a turn while its table waits for a scenario. */
const CLOCK = 3600;
/** How often a player asks for a hint before a guess, asks for more after one, and opens a finished game's review. */
const HINTS = 0.2;
const MORE = 0.5;
const REVIEWS = 0.2;

/** A way to play. `share` is its part of the tables in a mixed crowd, and `people` goes round table by table. */
export type Pastime = { name: string; share: number; people: number[]; play(party: Party): Promise<void> };

export const PASTIMES: Pastime[] = [
  { name: 'Mastermind match', share: 0.35, people: [1], play: (party) => mastermind(party, { mode: 'match' }) },
  {
    name: 'Mastermind, bot guesses',
    share: 0.1,
    people: [1],
    play: (party) => mastermind(party, { mode: 'bot-guesses' }),
  },
  {
    name: 'Mastermind duel',
    share: 0.05,
    people: [2],
    play: (party) => mastermind(party, { opponent: at(party.members, 1).id, clock: CLOCK }),
  },
  { name: 'Da Vinci against experts', share: 0.25, people: [1], play: davinciSolo },
  { name: 'Da Vinci among people', share: 0.25, people: [2, 3, 4], play: davinciTable },
];

/** Presses that are stored and drawn, and that take no thought. */
export const PEGS_ONLY: Pastime = {
  name: 'Pegs',
  share: 1,
  people: [1],
  async play(party) {
    await party.open('mastermind play', { mode: 'i-guess' });
    for (const _row of range(4)) await guessRow(party);
    for (;;) for (const action of ['peg', 'unpeg']) await party.press(action);
  },
};

/** For a bot that always answers with one message, which offers this action. */
export function pressing(action: string): Pastime {
  async function play(party: Party): Promise<void> {
    await party.open('help', {});
    for (;;) await party.press(action);
  }
  return { name: 'One button', share: 1, people: [1], play };
}

async function mastermind(party: Party, options: OptionValues): Promise<void> {
  for (let answer = await party.open('mastermind play', options); ; answer = await mastermindStep(party)) {
    await party.passTurn(answer);
  }
}

async function mastermindStep(party: Party): Promise<Message> {
  const { board, random } = party;
  if (offers(board, 'accept')) return party.press('accept');
  if (offers(board, 'ask-code')) {
    const code = range(PEGS).map(() => 1 + below(COLORS, random));
    return party.fillIn('ask-code', code.join(''));
  }
  const again = ['next', 'rematch'].find((action) => offers(board, action));
  if (again) {
    if (offers(board, 'review') && party.sometimes(REVIEWS)) await party.press('review');
    return party.press(again);
  }
  party.countTurn();
  if (offers(board, 'hint') && party.sometimes(HINTS)) {
    let hint = await party.press('hint');
    while (offers(hint, 'more') && party.sometimes(MORE)) hint = await party.press('more', hint);
  }
  return guessRow(party);
}

/** Random rows lie outside the stored strategies, so a suggestion after one takes a search. */
async function guessRow(party: Party): Promise<Message> {
  // The first two pegs count the rows, since a repeated guess is refused.
  const row = party.rows++;
  const pegs = [
    row % COLORS,
    Math.floor(row / COLORS) % COLORS,
    ...range(PEGS - 2).map(() => below(COLORS, party.random)),
  ];
  for (const color of pegs) await party.press(`peg:${color}`);
  return party.press('submit');
}

async function davinciSolo(party: Party): Promise<void> {
  const options = { bots: 1 + below(3, party.random), level: 'expert', hints: 'coach' };
  await party.begin(
    () => party.open('davinci solo', options),
    () => true,
  );
  await davinci(party);
}

async function davinciTable(party: Party): Promise<void> {
  await party.open('davinci new', { hints: 'odds', clock: CLOCK });
  for (party.member of party.members.slice(1)) await party.press('join');
  party.member = at(party.members, 0);
  await party.begin(
    async () => party.passTurn(await party.press('start')),
    () => party.member === party.members[0],
  );
  await davinci(party);
}

async function davinci(party: Party): Promise<void> {
  while (!offers(party.board, 'rematch')) {
    let panel = await party.openPanel(offers(party.board, 'draw') ? 'draw' : 'panel');
    // Off turn the panel offers to refresh itself.
    while (!offers(panel, 'panel') && !offers(panel, 'rematch')) panel = await davinciMove(party, panel);
    await party.passTurn(panel);
  }
  if (party.sometimes(REVIEWS)) await party.openPanel('review');
}

/** A guess names the likeliest number of a random tile, or follows the coach. */
async function davinciMove(party: Party, panel: Message): Promise<Message> {
  const forced = ['draw', 'place', 'reveal'].find((action) => offers(panel, action));
  if (forced) return party.move(forced, panel);
  if (!offers(panel, 'stop')) party.countTurn();
  else if (party.sometimes(0.5)) return party.move('stop', panel);
  let page = panel;
  if (party.sometimes(HINTS)) {
    page = await party.press('hint', panel);
    page = await party.press(offers(page, 'advice') && party.sometimes(MORE) ? 'advice' : 'odds', page);
    if (offers(page, 'stop') && !offers(page, 'guess')) return party.move('stop', page);
  }
  if (page === panel || !offers(page, 'guess')) page = await party.press('tile', page);
  return party.move('guess', page);
}
