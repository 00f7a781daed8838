import { setTimeout as sleep } from 'node:timers/promises';
import { type Action, type Channel, type Member, type Message, textsOf } from '../../src/playground/discord/index.js';
import { at, range } from '../../src/util/lists.js';
import { seededRandom } from '../../src/util/random.js';
import { SECOND } from '../../src/util/time.js';
import { idFor, pressOf } from './controls.js';
import { conclude, say, seconds, spread } from './measure.js';
import { count } from './observations.js';
import { eventually } from './program.js';
import type { Setting } from './scenarios.js';

const PLAYERS = 64;
const TABLES = PLAYERS / 4;
/** Far quicker than a real crowd gathers, which leaves the bot little time to open threads ahead. */
const BETWEEN_JOINS = 100;
const BETWEEN_ENDS = 300;
const LONGEST_SEATING = 15 * SECOND;
const LONGEST_LAG = 3 * SECOND;

export async function event({ venue }: Setting): Promise<void> {
  await venue.turnRateLimitsOn();
  console.log(`\nAn event of ${PLAYERS}, rate limits on`);
  const { discord } = venue;
  const random = seededRandom(1);
  const channel = discord.addChannel('event', discord.addServer('Event').server);
  const organiser = discord.addMember('Organiser');
  const players = range(PLAYERS).map((index) => discord.addMember(`Player ${index + 10} `.padEnd(32, 'x')));

  async function send(member: Member, where: Channel, action: Action): Promise<Message> {
    const answer = await discord.act(member, where, action).answer;
    if (answer.kind !== 'message') throw new Error(`No message came for ${JSON.stringify(action)}`);
    return answer;
  }

  await venue.startBot();
  await venue.quiet();
  const card = await send(organiser, channel, { kind: 'command', name: 'event', options: { game: 'davinci' } });
  const cardText = (): string => textsOf(discord.world.messages.get(card.id) ?? card).join('\n');
  const lags: number[] = [];

  /** Times a press until the card shows it. */
  async function untilShown(press: () => Promise<unknown>, isShown: (text: string) => boolean): Promise<void> {
    const due = performance.now();
    await Promise.all([press(), eventually(() => isShown(cardText()), cardText)]);
    lags.push(performance.now() - due);
  }

  await Promise.all(
    players.map(async (player, index) => {
      await sleep(index * BETWEEN_JOINS);
      const join = (): Promise<Message> => send(player, channel, pressOf(card, 'join', random));
      await untilShown(join, (text) => Number(/Players: (\d+)/.exec(text)?.[1]) > index);
    }),
  );
  const threads = (): Channel[] => discord.threads.filter(({ parentId }) => parentId === channel.id);
  const calledIn = ({ id }: Channel): Member[] =>
    players.filter((player) => discord.world.messagesIn(id).some(({ pinged }) => pinged.includes(player.id)));
  const began = performance.now();
  await send(organiser, channel, pressOf(card, 'start', random));
  // A table pings its first player only once its board is up.
  await eventually(
    () => threads().flatMap(calledIn).length === PLAYERS,
    () => 'every player to be called',
  );
  const seating = performance.now() - began;

  // A round outlasts the card's token, and a restart leaves none either.
  await venue.stopBot();
  await venue.startBot();
  await venue.quiet();
  let ended = 0;
  await Promise.all(
    threads().map(async (thread, index) => {
      const board = discord.world.messagesIn(thread.id).find(({ v2 }) => v2) ?? card;
      const [game, table] = idFor(board, 'leave').split(':');
      const leavers = calledIn(thread);
      const leave = (step: number): Promise<Message> => {
        const customId = [game, table, step, 'leave'].join(':');
        return send(at(leavers, step), thread, { kind: 'component', messageId: board.id, customId, forged: true });
      };
      await sleep(index * BETWEEN_ENDS);
      for (const step of [0, 1]) await leave(step);
      const number = ++ended;
      await untilShown(
        () => leave(2),
        (text) => Number(/finished: (\d+)/.exec(text)?.[1] ?? TABLES) >= number,
      );
    }),
  );

  const { errors } = venue.observed;
  if (seating > LONGEST_SEATING) count(errors, 'Seating took over 15 s');
  for (const _ of lags.filter((lag) => lag > LONGEST_LAG)) count(errors, 'A change took over 3 s to reach the card');
  say('Start to the last call', `${seconds(seating)}, in ${threads().length} threads`);
  say(`Join to card (${PLAYERS})`, spread(lags.slice(0, PLAYERS)));
  say(`End of a table to card (${TABLES})`, spread(lags.slice(PLAYERS)));
  await venue.quiet();
  await conclude(venue);
}
