import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { ProblemError, toProblem } from '../common/problem-error';
import { UsageError } from './common-options';
import { addDecisionsVerb } from './decisions-verb';
import { addExploreVerb } from './explore-verb';
import { addExportVerbs } from './export-verb';
import { addHandoffVerb } from './handoff-verb';
import { addInterviewVerbs } from './interview-verbs';
import { addLintVerb } from './lint-verb';
import { addMcpVerb } from './mcp-verb';
import { addPlanVerb } from './plan-verb';
import { addRunVerbs } from './run-verbs';
import { stripTerminalControls, TerminalConsole } from './terminal-console';
import { addTodosVerb } from './todos-verb';

/** The last handler for every error. Prints a message for the user and returns the exit code. */
function report(error: unknown, output: TerminalConsole): number {
  if (error instanceof CommanderError) {
    // Commander has printed its message, or the help, already.
    if (error.exitCode === 0) return 0;
    if (output.isJson) output.error(error.message.replace(/^error: /, ''));
    return 2;
  }
  const { cause, remedy } = toProblem(error);
  output.error(`${cause} ${remedy}`);
  if (!(error instanceof ProblemError)) console.error(error);
  return error instanceof UsageError ? 2 : 1;
}

async function main(): Promise<void> {
  // Known before parsing, so that a parsing error is JSON too.
  const output = new TerminalConsole(process.argv.includes('--json'));
  const program = new Command('deep-interview')
    .description('Turn a vague idea into a spec that a coding agent can build from.')
    .version(version)
    .showHelpAfterError('Add --help for usage.')
    .configureOutput({ outputError: (text, write) => write(stripTerminalControls(text)) })
    .exitOverride();
  addInterviewVerbs(program, output);
  addPlanVerb(program, output);
  addRunVerbs(program, output);
  addExportVerbs(program, output);
  addExploreVerb(program, output);
  addDecisionsVerb(program, output);
  addTodosVerb(program, output);
  addLintVerb(program, output);
  addHandoffVerb(program, output);
  addMcpVerb(program);
  // A reader that has gone, such as `head`, is no failure: every answer is saved.
  process.stdout.on('error', () => process.exit());
  try {
    await program.parseAsync();
  } catch (error) {
    process.exitCode = report(error, output);
  } finally {
    output.close();
  }
}

void main();
