import type { Command } from 'commander';
import { checkSize } from '../interview/limits';
import { locationOf } from '../interview/question';
import { explore } from '../workspace/explore';
import type { Console } from './console';
import { projectOf, UsageError, withCommonOptions, type CommonOptions } from './options';
import { printList } from './printing';

export function addExploreVerb(program: Command, console: Console): void {
  withCommonOptions(program.command('explore'))
    .description('show the files and facts that an idea is about; no model is called')
    .argument('<idea...>', 'what you want built')
    .action(async (words: string[], options: CommonOptions) => {
      const idea = words.join(' ');
      const workspace = projectOf(options).workspace();
      if (idea.trim() === '' || !workspace) {
        throw new UsageError(
          'explore takes an idea.',
          'Give it in quotes, such as explore "add rate limiting to the API".',
        );
      }
      checkSize('idea', idea);
      const { type, files, facts, notes } = (await explore(workspace, idea)).context;
      if (console.isJson) {
        console.json({ type, files: files.map((path) => ({ path })), facts, notes });
        return;
      }
      console.say(type, 'dim');
      if (files.length === 0) console.say('No file is related to this idea.');
      printList(console, 'Files', files);
      printList(
        console,
        'Facts',
        facts.map((fact) => `${fact.text} (${locationOf(fact)})`),
      );
      printList(console, 'Notes', notes);
    });
}
