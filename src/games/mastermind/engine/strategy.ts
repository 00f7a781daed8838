import { existsSync, readFileSync } from 'node:fs';
import { assetPath } from '../../../util/assets.js';
import { at } from '../../../util/lists.js';
import { allCodes, candidates } from './candidates.js';
import { split } from './kernel.js';
import { type CodeSet, type Packed, packOn, packReply, parseDigits, strategyName } from './packed.js';
import type { Row, Rules } from './rules.js';

/** Up to this many codes, guessing the first is as good as anything. */
export const OBVIOUS = 2;

/**
 * A strategy as it is stored: a guess in digits, then a tree for each reply that leaves more than two codes, in
 * order of reply. Which replies those are follows from the guesses, so the file need not say.
 */
export type Tree = readonly [guess: string, ...branches: Tree[]];

type Node = { codes: CodeSet; tree?: Tree; next?: Map<number, Node> };

/** Nodes unfold as games reach them, so a move costs one step a row. */
const roots = new Map<string, Node>();

export function strategyPath(rules: Rules): string {
  return assetPath('strategies', `${strategyName(rules)}.json`);
}

function rootOf(rules: Rules): Node {
  let root = roots.get(strategyName(rules));
  if (!root) {
    const path = strategyPath(rules);
    root = { codes: allCodes(rules), tree: existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined };
    roots.set(strategyName(rules), root);
  }
  return root;
}

/** Leaves out the replies that need no tree, which are most of them and would take most of the memory. */
function unfold(rules: Rules, codes: CodeSet, tree: Tree): Map<number, Node> {
  const [, ...branches] = tree;
  return new Map(
    split(rules, codes, parseDigits(tree[0]))
      .filter((part) => part.codes.length > OBVIOUS)
      .map((part, index) => [part.reply, { codes: part.codes, tree: branches[index] }]),
  );
}

/** The codes that fit a history, and the guess to play if that takes no search. */
export type Known = { codes: CodeSet; guess?: Packed };

export function lookUp(rules: Rules, rows: readonly Row[]): Known {
  let node = rootOf(rules);
  for (const row of rows) {
    if (node.tree && packOn(rules, row.guess) === parseDigits(node.tree[0])) {
      node.next ??= unfold(rules, node.codes, node.tree);
      node = node.next.get(packReply(row)) ?? { codes: candidates(rules, [row], node.codes) };
    } else {
      node = { codes: candidates(rules, [row], node.codes) };
    }
  }
  const { codes, tree } = node;
  if (tree) return { codes, guess: parseDigits(tree[0]) };
  return codes.length > 0 && codes.length <= OBVIOUS ? { codes, guess: at(codes, 0) } : { codes };
}
