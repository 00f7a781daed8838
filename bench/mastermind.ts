import { benchLevels, benchLive, benchQuick, benchReview, benchStored, benchUnstored } from './mastermind/play.js';
import { benchEntropyTree, benchKernel } from './mastermind/speed.js';
import { MACHINE } from './measure.js';

const PARTS: Record<string, () => void> = {
  kernel: benchKernel,
  tree: benchEntropyTree,
  stored: benchStored,
  levels: benchLevels,
  quick: benchQuick,
  unstored: benchUnstored,
  live: benchLive,
  review: benchReview,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`There is no part ${unknown}. Choose among: ${Object.keys(PARTS).join(', ')}`);
  process.exit(2);
}

console.log(`Mastermind on ${MACHINE}. Times are processor time.`);
for (const [name, run] of Object.entries(PARTS)) if (asked.length === 0 || asked.includes(name)) run();
