import type { Command } from 'commander';
import { checkSize } from '../common/limits';
import { formatLocation } from '../interview/question-schema';
import { exploreWorkspace } from '../workspace/explore-workspace';
import type { TerminalConsole } from './terminal-console';
import { createProject, UsageError, withCommonOptions, type CommonOptions } from './common-options';
import { printList } from './print-interview';

export function addExploreVerb(program: Command, console: TerminalConsole): void {
  withCommonOptions(program.command('explore'))
    .description('show the files and facts that an idea is about; no model is called')
    .argument('<idea...>', 'what you want built')
    .action(async (words: string[], options: CommonOptions) => {
      const idea = words.join(' ');
      const workspace = createProject(options).workspace();
      if (idea.trim() === '' || !workspace) {
        throw new UsageError(
          'explore takes an idea.',
          'Give it in quotes, such as explore "add rate limiting to the API".',
        );
      }
      checkSize('idea', idea);
      const { context } = await exploreWorkspace(workspace, idea, {
        onNotice: (text) => console.warn(text),
      });
      const { type, files, facts, notes } = context;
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
        facts.map((fact) => `${fact.text} (${formatLocation(fact)})`),
      );
      printList(console, 'Notes', notes);
    });
}
