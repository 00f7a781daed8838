import { parseArgs } from 'node:util';
import { at, sum } from '../src/util/lists.js';
import { interval, type Player, pairsOutcome, seriesOutcome, timed } from './arena/match.js';
import { PLAYERS } from './arena/players.js';
import { RELEASES, releasedExpert } from './arena/released.js';

const USAGE = `Usage: npm run arena -- [PLAYER PLAYER [PLAYER [PLAYER]]] [--games 1000] [--seed 1] [--jokers | --pairs]
Players: ${Object.keys({ ...PLAYERS, ...RELEASES }).join(', ')}. The default line-up is expert greedy.
With --pairs the line-up has two players, and each takes both seats of a side.`;

interface Settings {
  names: string[];
  lineUp: Player[];
  games: number;
  seed: number;
  jokers: boolean;
  pairs: boolean;
}

async function readSettings(): Promise<Settings> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      games: { type: 'string', default: '1000' },
      seed: { type: 'string', default: '1' },
      jokers: { type: 'boolean', default: false },
      pairs: { type: 'boolean', default: false },
    },
  });
  const names = positionals.length > 0 ? positionals : ['expert', 'greedy'];
  if (names.length < 2 || names.length > 4) throw new Error(`A line-up has 2 to 4 players, not ${names.length}`);
  if (values.pairs) checkPairs(names, values);
  const players = new Map<string, Player>(Object.entries(PLAYERS));
  for (const [name, release] of Object.entries(RELEASES)) {
    if (names.includes(name)) players.set(name, await releasedExpert(release));
  }
  const lineUp = names.map((name) => {
    const player = players.get(name);
    if (!player) throw new Error(`There is no player called ${name}`);
    return player;
  });
  const whole = (option: 'games' | 'seed'): number => {
    if (!/^[1-9]\d{0,7}$/.test(values[option])) throw new Error(`--${option} takes a whole number from 1 to 99999999`);
    return Number(values[option]);
  };
  const games = Math.ceil(whole('games') / names.length) * names.length;
  return { names, lineUp, games, seed: whole('seed'), jokers: values.jokers, pairs: values.pairs };
}

function checkPairs(names: readonly string[], { jokers }: Pick<Settings, 'jokers'>): void {
  if (jokers) throw new Error('A game in pairs has no jokers');
  if (names.length !== 2) throw new Error(`A line-up for pairs has 2 players, not ${names.length}`);
  const unable = names.find((name) => name in RELEASES);
  if (unable) throw new Error(`${unable} does not play in pairs`);
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

function run({ names, lineUp, games, seed, jokers, pairs }: Settings): void {
  const wins = names.map(() => 0);
  const times = names.map((): number[] => []);
  const players = lineUp.map((player, index) => timed(player, at(times, index)));
  let turns = 0;
  for (let played = 1; played <= games; played++) {
    const outcome = pairs ? pairsOutcome(players, seed, played - 1) : seriesOutcome(players, jokers, seed, played - 1);
    const { winner } = outcome;
    turns += outcome.turns;
    wins[winner] = at(wins, winner) + 1;
    if (played % (process.stderr.isTTY ? 20 : 500) === 0) {
      const line = `${played} of ${games} games: ${names[0]} has won ${percent(at(wins, 0) / played)}`;
      process.stderr.write(process.stderr.isTTY ? `${line}\x1b[K\r` : `${line}\n`);
    }
  }
  if (process.stderr.isTTY) process.stderr.write('\x1b[K');
  const kind = pairs ? 'in pairs' : `${jokers ? 'with' : 'without'} jokers`;
  console.log(`${games} games from seed ${seed}, ${kind}, seats rotated, ${(turns / games).toFixed(1)} turns a game`);
  names.forEach((name, index) => {
    const won = at(wins, index);
    const [low, high] = interval(won, games).map(percent);
    const time = sum(at(times, index));
    console.log(
      `${name.padEnd(10)} ${percent(won / games).padStart(6)}  (95% interval ${low} to ${high})` +
        `  processor time ${(time / at(times, index).length).toFixed(2)} ms a move, ${(time / games).toFixed(1)} a game`,
    );
  });
}

let settings: Settings | undefined;
try {
  settings = await readSettings();
} catch (error) {
  console.error(`${error instanceof Error ? error.message : error}\n${USAGE}`);
  process.exitCode = 1;
}
if (settings) run(settings);
