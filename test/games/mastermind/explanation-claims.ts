import { explainRows } from '../../../src/games/mastermind/engine/deduction.js';
import { score } from '../../../src/games/mastermind/engine/rules.js';
import { knownSoFar } from '../../../src/games/mastermind/screens/fact-words.js';
import { colorNames } from '../../../src/games/mastermind/screens/pegs.js';
import { stepLines } from '../../../src/games/mastermind/screens/step-words.js';
import { range } from '../../../src/util/lists.js';
import { IN_WORDS } from './claims.js';
import { everyCode } from './engine/helpers.js';

const ORDINALS = ['second', 'third', 'fourth', 'fifth', 'sixth'];
const AMOUNT = '(\\d) (?:peg|digit)s?';
const ROW = 'Row (\\d+) got (\\d) black, (\\d) white, so';

// A peg as a sentence names it is `{ color, times }` for "a second 3", or `{ color, place }` for "3 in place 2".

const colorOf = (text) => (/\d/.test(text) ? (Number(text) + 9) % 10 : colorNames(IN_WORDS).indexOf(text));
const items = (list) => list.split(/, | and | or /);
const pegsIn = (list) =>
  items(list).map((item) => {
    const [, ordinal, peg, place] = /^(?:a (\w+) )?(\w+)(?: in place (\d))?$/.exec(item);
    return place
      ? { color: colorOf(peg), place: place - 1 }
      : { color: colorOf(peg), times: ORDINALS.indexOf(ordinal) + 2 };
  });
const timesIn = (code, color) => code.filter((one) => one === color).length;
const has = (code, { color, times, place }) => (times ? timesIn(code, color) >= times : code[place] === color);
const countIn = (code, pegs) => pegs.filter((peg) => has(code, peg)).length;
const nameOf = ({ color, times, place }) => `${color} ${times} ${place}`;
const isAmong = (pegs) => (peg) => pegs.some((one) => nameOf(one) === nameOf(peg));
const areSame = (some, others) => some.length === others.length && some.every(isAmong(others));
/** Without a second 3 there is no third. */
const notRuledOut = (pegs, out) =>
  pegs.filter(
    (peg) =>
      !out.some((one) => one.color === peg.color && (one.times ? one.times <= peg.times : one.place === peg.place)),
  );

/**
 * Reads a puzzle's explanation as a player does, from its English words alone, with a `read` from `checkSentences`.
 * A sentence must hold in every code that agrees with the conclusions before it and with the replies that its own step
 * has quoted. Checking against all the rows would prove little, as just one code fits them. Gives the codes left.
 */
export function readExplanation(read, board, rows) {
  const everyPeg = range(board.colors).flatMap((color) =>
    range(board.repeats ? board.pegs : 1).map((before) => ({ color, times: before + 1 })),
  );
  /** The codes that the conclusions so far allow, and the same from before a supposition. */
  let codes = everyCode(board);
  let beforeSupposing: number[][] | undefined;
  /** What the present step has said. */
  const newStep = () => ({ codes, quoted: [], lists: [], present: [], out: [], places: undefined, concluded: false });
  let step = newStep();

  const always = (holds) => codes.every(holds);
  const reason =
    (claim) =>
    (...values) => {
      if (step.concluded) step = newStep();
      return claim(...values);
    };
  const conclusion =
    (holds) =>
    (...values) => {
      step.concluded = true;
      codes = codes.filter((code) => holds(code, ...values));
      return step.codes.every((code) => holds(code, ...values));
    };
  const quote = (of, amount?) => (number, black, white, said) => {
    const { guess, ...reply } = rows[number - 1];
    const count = amount ?? Number(said);
    const keys = (one) => one.black + (of === 'keys' ? one.white : 0);
    const pegs = guess.map((color, place) =>
      of === 'keys' ? { color, times: timesIn(guess.slice(0, place + 1), color) } : { color, place },
    );
    step.quoted.push({ number, pegs, count });
    step.codes = step.codes.filter((code) => keys(score(code, guess)) === keys(reply));
    return reply.black === Number(black) && reply.white === Number(white) && count === keys(reply);
  };
  const present = (list) => {
    step.present = pegsIn(list);
    return always((code) => countIn(code, step.present) === step.present.length);
  };
  const out = (list) => {
    step.out = pegsIn(list);
    return always((code) => countIn(code, step.out) === 0);
  };
  const onlyIn = (peg, places) => {
    step.places = places;
    return always((code) => code.every((color, place) => color !== colorOf(peg) || places.includes(place)));
  };
  const suppose = (holds) => {
    beforeSupposing = codes;
    codes = codes.filter(holds);
    supposed = holds;
    step = newStep();
    return true;
  };
  let supposed: (code) => boolean;
  const shared = () => step.quoted[0].pegs.filter(isAmong(step.quoted[1].pegs));
  const listsDifferBy = (count) =>
    step.quoted[0].count - step.quoted[1].count === count &&
    step.codes.every((code) => countIn(code, step.lists[0]) - countIn(code, step.lists[1]) === count);
  const hasJust = (pegs) =>
    step.codes.every((code) =>
      areSame(
        step.lists.flat().filter((peg) => has(code, peg)),
        pegs,
      ),
    );
  const isImpossible = (byCounting) => byCounting && step.codes.length === 0;

  const reasons = {
    [`${ROW} nothing of that row is in the code\\.`]: quote('keys', 0),
    [`${ROW} the code has exactly ${AMOUNT} of that row\\.`]: quote('keys'),
    [`${ROW} all of that row is in the code\\.`]: quote('keys', board.pegs),
    [`${ROW} it has nothing in the right place\\.`]: quote('blacks', 0),
    [`${ROW} it has exactly ${AMOUNT} in the right place\\.`]: quote('blacks'),
    'Already known to be in the code: (.+)': (list) => !beforeSupposing && present(list),
    'Already ruled out: (.+)': (list) => !beforeSupposing && out(list),
    'The code would have: (.+)': (list) => beforeSupposing && present(list),
    'This would be ruled out: (.+)': (list) => beforeSupposing && out(list),
    [`That already makes ${AMOUNT}\\.`]: (count) =>
      step.present.every(isAmong(step.quoted[0].pegs)) &&
      [step.present.length, step.quoted[0].count].every((one) => one === Number(count)),
    [`That leaves just ${AMOUNT} of the row\\.`]: (count) =>
      [notRuledOut(step.quoted[0].pegs, step.out).length, step.quoted[0].count].every((one) => one === Number(count)),
    'That fills the code\\.': () => step.present.length === board.pegs,
    'What is not ruled out is just enough to fill the code\\.': () =>
      notRuledOut(everyPeg, step.out).length === board.pegs,
    'All else is ruled out for place (\\d)\\.': (place) => always((code) => code[place - 1] === codes[0][place - 1]),
    '(.+) is ruled out everywhere but in places? (.+)\\.': (peg, list) =>
      onlyIn(
        peg,
        items(list).map((place) => place - 1),
      ),
    '(.+) is ruled out in every place\\.': (peg) => onlyIn(peg, []),
    'What the two rows share counts the same in both\\.': () => shared().length > 0,
    'Only in row (\\d+): (.+)': (number, list) => {
      const row = step.quoted[step.lists.length];
      step.lists.push(pegsIn(list));
      return (
        row.number === number &&
        areSame(
          pegsIn(list),
          row.pegs.filter((peg) => !isAmong(shared())(peg)),
        )
      );
    },
    'So the code has equally many from these two lists\\.': () => listsDifferBy(0),
    [`So the code has ${AMOUNT} more from the first list than from the second\\.`]: (count) =>
      listsDifferBy(Number(count)),
    'That works only if, from both lists, the code has just this: (.+)': (list) => hasJust(pegsIn(list)),
    'That works only if the code has nothing from either list\\.': () => hasJust([]),
    'The two rows share nothing\\.': () => shared().length === 0,
    'All that the two rows share is ruled out: (.+)': (list) => areSame(pegsIn(list), shared()) && out(list),
    'So together they hold the whole code\\.': () =>
      step.codes.every(
        (code) => countIn(code, everyPeg.filter(isAmong(step.quoted.flatMap(({ pegs }) => pegs)))) === board.pegs,
      ),
    'Suppose that place (\\d) is (.+)\\.': (place, peg) => suppose((code) => code[place - 1] === colorOf(peg)),
    'Suppose that (.+) is not in the code\\.': (peg) => suppose((code) => !code.includes(colorOf(peg))),
    'Suppose that (.+) is in the code\\.': (peg) => suppose((code) => code.includes(colorOf(peg))),
    'Then nothing would be left for place (\\d)\\.': () => codes.length === 0,
    [`The code has ${AMOUNT} in all\\.`]: (count) => {
      step.quoted.push({ pegs: everyPeg, count: Number(count) });
      return Number(count) === board.pegs;
    },
    'That is too many\\.': () =>
      isImpossible(step.present.filter(isAmong(step.quoted[0].pegs)).length > step.quoted[0].count),
    'That leaves too few\\.': () =>
      isImpossible(notRuledOut(step.quoted[0].pegs, step.out).length < step.quoted[0].count),
    'These two statements contradict each other\\.': () =>
      isImpossible(step.present.length > (step.places?.length ?? step.out[0].times - 1)),
    'So the supposition is wrong\\.': () => {
      const isRefuted = step.codes.length === 0;
      [codes, beforeSupposing] = [beforeSupposing, undefined];
      step = { ...newStep(), codes: codes.filter((code) => !supposed(code)) };
      return isRefuted;
    },
  };
  const eachColor = (list, holds) => items(list).map(colorOf).every(holds);
  const facts = {
    '(.+) (?:is|are) not in the code\\.': (code, list) => eachColor(list, (color) => !code.includes(color)),
    '(.+) (?:is|are) in the code\\.': (code, list) => eachColor(list, (color) => code.includes(color)),
    'In the code at least (\\d) times: (.+)': (code, least, list) =>
      eachColor(list, (color) => timesIn(code, color) >= least),
    'In the code at most (once|\\d times): (.+)': (code, most, list) =>
      eachColor(list, (color) => timesIn(code, color) <= (Number(most[0]) || 1)),
    'Ruled out for place (\\d): (.+)': (code, place, list) => eachColor(list, (color) => code[place - 1] !== color),
    'Place (\\d) is (.+)\\.': (code, place, peg) => code[place - 1] === colorOf(peg),
  };
  const claimsOf = (patterns, claim, prefix = '') =>
    Object.fromEntries(Object.entries(patterns).map(([pattern, check]) => [prefix + pattern, claim(check)]));
  const inStep = { ...claimsOf(facts, conclusion, '→ '), ...claimsOf(reasons, reason) };
  const inSummary = claimsOf(
    facts,
    (holds) =>
      (...values) =>
        always((code) => holds(code, ...values)),
  );

  const { steps } = explainRows(board, rows);
  for (const [index, one] of steps.entries()) {
    const earlier = steps.slice(0, index).flatMap(({ facts }) => facts);
    for (const sentence of knownSoFar(IN_WORDS, board, earlier)) read(sentence, inSummary);
    read(stepLines(IN_WORDS, { board, rows }, one).replace(/^> /gm, ''), inStep);
  }
  return codes;
}
