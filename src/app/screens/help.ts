import type { Policies } from '../../discord/application.js';
import { type CommandIds, withCommandMentions } from '../../discord/command-mentions.js';
import type { GameModule } from '../../kit/game.js';
import type { Lesson, OfferTopic } from '../../kit/help.js';
import type { Place } from '../../kit/ruleset.js';
import { type Button, button, buttonGrid, buttonRows, card, customId, type Screen } from '../../kit/screen.js';
import { common, type Reader } from '../../kit/translator.js';
import { bold, heading, lines, small } from '../../kit/words.js';
import { dailiesOf } from '../../standings/ladders.js';
import { at } from '../../util/lists.js';
import { dailySettingsId } from './daily-settings.js';
import { policyLines } from './policies.js';

export type HelpSources = { games: readonly GameModule[]; policies: Policies; commandIds: CommandIds };

const OFFER_TITLES = { learn: 'help.learnToPlay', bot: 'help.playBot', friends: 'help.playFriends' } as const;

/** What to do, in the order in which a newcomer needs it. */
export function overviewPage(
  { games, policies }: HelpSources,
  reader: Reader,
  place: Place,
  { offersSetUp = false }: { offersSetUp?: boolean } = {},
): Screen {
  const offer = (topic: OfferTopic): Button => button(customId('help', topic), common(reader, OFFER_TITLES[topic]));
  const dailies = dailiesOf(games);
  return card(
    'play',
    heading(common(reader, 'help.title')),
    common(reader, 'help.intro'),
    buttonRows(
      { ...offer('learn'), tone: 'main' },
      offersSetUp && button(dailySettingsId('show'), common(reader, 'setUp.button')),
    ),
    buttonGrid(
      2,
      dailies.map((daily) => button(customId(daily.id, 'play'), daily.name(reader), 'go')),
    ),
    buttonRows(offer('bot'), place !== 'dm' && offer('friends')),
    buttonRows(
      button(customId('games'), common(reader, 'help.myGames')),
      !reader.lacksCommands && button(customId('help', 'commands'), common(reader, 'help.allCommands')),
    ),
    policyLines(reader, policies),
  );
}

export function offersPage(games: readonly GameModule[], topic: OfferTopic, reader: Reader): Screen {
  const isLearning = topic === 'learn';
  const sections = games.map(({ name, help }) => {
    const offer = help.offers(reader)[topic];
    const rules = isLearning && button(customId('help', name), common(reader, 'help.rulesPage'));
    return offer && [bold(help.name(reader)), offer.description, buttonGrid(2, [...offer.starts, rules])];
  });
  return card(
    'play',
    heading(common(reader, OFFER_TITLES[topic])),
    isLearning && small(common(reader, 'firstGame.about')),
    sections,
    buttonRows(backButton(reader)),
  );
}

export function commandsPage({ games, commandIds }: HelpSources, reader: Reader): Screen {
  const ofGames = games.map(({ help }) =>
    lines(bold(help.name(reader)), help.commands.map((command) => `\`/${command}\``).join(' ')),
  );
  const list = lines(...ofGames, common(reader, 'help.duringGame'), common(reader, 'help.anyTime'));
  return card(
    'play',
    lines(small(common(reader, 'help.tapCommand')), withCommandMentions(list, commandIds)),
    buttonRows(backButton(reader)),
  );
}

export function lessonPage(
  { commandIds }: HelpSources,
  game: GameModule,
  lessons: readonly Lesson[],
  page: number,
  reader: Reader,
): Screen {
  const { description, starts } = at(lessons, page);
  const others = lessons.map(({ label }, index) => index !== page && button(customId('help', game.name, index), label));
  return card(
    'play',
    heading(game.help.name(reader)),
    withCommandMentions(description, commandIds),
    buttonGrid(2, starts),
    buttonGrid(2, [...others, backButton(reader)]),
  );
}

function backButton(reader: Reader): Button {
  return button(customId('help'), common(reader, 'buttons.back'));
}
