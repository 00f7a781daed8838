import { randomInt } from 'node:crypto';
import type { Random } from './random.js';

const STEPS = 2 ** 47;

export const secureRandom: Random = () => randomInt(STEPS) / STEPS;
