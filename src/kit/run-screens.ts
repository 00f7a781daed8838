import type { Ladder, Section } from './game.js';
import { explainButton, giveUpButton, type PuzzleFrame, type PuzzleTableView } from './puzzles.js';
import type { TableView } from './ruleset.js';
import { isRunOver, type Running, runName } from './runs.js';
import { button, buttonRows, pressId } from './screen.js';
import type { Standing } from './standing.js';
import { closedLine } from './table-screens.js';
import { common, type Reader } from './translator.js';
import { joined, lines, sentences, small } from './words.js';

type RunTableView = TableView<Running<PuzzleTableView['view']>>;

/** `name` is that of the game's runs. */
export function runLabel({ view }: RunTableView, reader: Reader, name: string): string {
  return joined(' · ', name, common(reader, 'puzzle.solvedCount', { count: view.run.solved }));
}

/** `mistake` says why the latest answer was wrong, if it was. */
export function runFrame(tableView: RunTableView, reader: Reader, name: string, mistake?: string | null): PuzzleFrame {
  const { view, closed } = tableView;
  const { solved, bestBefore } = view.run;
  const frame = {
    title: name,
    status:
      solved === 0
        ? small(common(reader, 'run.rule'))
        : sentences(common(reader, 'run.right'), common(reader, 'puzzle.solvedCount', { count: solved })),
    help: [giveUpButton(tableView, reader)],
  };
  if (!closed && !isRunOver(view)) {
    const next = button(pressId(tableView, 'next'), common(reader, 'buttons.next'), 'go');
    return { ...frame, outcome: frame.status, endControls: buttonRows(next) };
  }
  const best = solved > bestBefore ? common(reader, 'run.newBest') : bestBefore > 0 && bestLine(reader, bestBefore);
  return {
    ...frame,
    outcome: lines(
      closedLine(reader, tableView),
      mistake,
      sentences(common(reader, 'run.over', { count: solved }), best),
    ),
    endControls: buttonRows(
      button(pressId(tableView, 'again'), common(reader, 'run.again'), 'main'),
      isRunOver(view) && explainButton(tableView, reader),
      // The DM with the bot has nobody to be ranked against.
      tableView.place !== 'dm' && button(pressId(tableView, 'ranking'), common(reader, 'buttons.ranking')),
    ),
  };
}

function bestLine(reader: Reader, count: number): string {
  return common(reader, 'run.best', { count });
}

export function runLadder(game: string, position: number, name: (reader: Reader) => string): Ladder {
  return {
    id: runName(game),
    position,
    name,
    whenEmpty: (reader) => common(reader, 'run.nobody', { command: `\`/${game} puzzle run:True\`` }),
    best: {
      value: (reader, count) => common(reader, 'puzzle.solvedCount', { count }),
      ranking: (reader) => common(reader, 'run.ranking'),
    },
  };
}

/** The runs' part of `/stats`. */
export function runSection(reader: Reader, { bests }: Standing, game: string, name: string): Section[] {
  const best = bests?.[runName(game)];
  return best ? [{ name, value: bestLine(reader, best) }] : [];
}
