/** The id that Discord has given each registered command, by its name. */
export type CommandIds = ReadonlyMap<string, string>;

/** A command and perhaps its subcommand between backticks, as messages write them. One with options is no match. */
const NAMED_COMMAND = /`\/(([\w-]+)(?: [\w-]+)?)`/g;

/** Makes the commands in one of our own texts mentions that can be tapped. One whose id is unknown stays as it is. */
export function withCommandMentions(text: string, ids: CommandIds): string {
  return text.replace(NAMED_COMMAND, (written, fullName: string, name: string) =>
    ids.has(name) ? `</${fullName}:${ids.get(name)}>` : written,
  );
}
