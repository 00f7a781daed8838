import { at, sum } from '../../../../util/lists.js';
import type { View } from '../view.js';
import { type Appraisal, appraiseAlone, type Decision } from './appraisal.js';
import { CALIBRATION } from './calibration.js';
import { appraiseInPairs } from './pairs-appraisal.js';

/** The viewer must be on turn. Undefined on the rare occasions when the expert's sample of worlds is empty. */
export function appraise(view: View): Appraisal | undefined {
  return view.pairs ? appraiseInPairs(view) : appraiseAlone(view);
}

/** The viewer's chance to win after a move: how often players of all strengths went on to win from such inputs. */
export function winChance({ kind, inputs }: Appraisal, move: Decision): number {
  const logit = sum([...inputs(move), 1].map((input, index) => input * at(CALIBRATION[kind], index)));
  return 1 / (1 + Math.exp(-logit));
}
