import type { Command } from 'commander';
import { SPECS_FOLDER } from '../common/omc-paths';
import { groupBySpec, type EarlierDecision } from '../interview/earlier-decision';
import { searchDecisions } from '../specs/decisions/search-decisions';
import { listDecisions } from '../workflows/decision-index';
import { createProject, withCommonOptions, type CommonOptions } from './common-options';
import type { TerminalConsole } from './terminal-console';

function printDecisions(console: TerminalConsole, decisions: EarlierDecision[]): void {
  for (const [index, group] of groupBySpec(decisions).entries()) {
    if (index > 0) console.say();
    console.say(group.date === null ? group.title : `${group.title} (${group.date})`, 'bold');
    console.say(group.spec, 'dim');
    for (const { id, text, line } of group.decisions)
      console.say(`  ${text} (${id === null ? '' : `${id}, `}line ${line})`);
  }
}

export function addDecisionsVerb(program: Command, console: TerminalConsole): void {
  withCommonOptions(program.command('decisions'))
    .description('list or search what was decided in earlier specs; no model is called')
    .argument('[query...]', 'words to search for, in any language')
    .action(async (words: string[], options: CommonOptions) => {
      const query = words.join(' ');
      const { decisions, notes } = await listDecisions(createProject(options));
      const found = searchDecisions(decisions, query);
      for (const note of notes) console.warn(note);
      if (console.isJson) for (const decision of found) console.json(decision);
      else if (decisions.length === 0) console.say(`No spec in ${SPECS_FOLDER} holds a decision.`);
      else if (found.length === 0) console.say(`No decision matches “${query}”.`);
      else printDecisions(console, found);
    });
}
