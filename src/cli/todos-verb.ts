import path from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { decodeTextLossily } from '../common/decode-text';
import { formatSize } from '../common/limits';
import { ProblemError, toProblem } from '../common/problem-error';
import { withFileErrors, catchProblem } from '../storage/file-errors';
import { readTextFile } from '../storage/text-file';
import { DEFAULT_TODO_TAGS, findTodos, MAX_SCANNED_BYTES } from '../workspace/todos/find-todos';
import type { TerminalConsole } from './terminal-console';
import { createProject, withCommonOptions, type CommonOptions } from './common-options';

interface TodosOptions extends CommonOptions {
  tags?: string[];
}

function tagList(text: string): string[] {
  const tags = text.split(/[\s,]+/).filter(Boolean);
  if (tags.length > 0) return tags;
  throw new InvalidArgumentError('Give at least one tag, such as TODO,FIXME.');
}

/** A file that cannot be scanned is skipped with a note. Only a missing one fails the command. */
async function readSource(folder: string, file: string, console: TerminalConsole): Promise<string> {
  const text = await catchProblem(
    withFileErrors(`read ${file}`, () =>
      readTextFile(path.resolve(folder, file), file, MAX_SCANNED_BYTES, decodeTextLossily),
    ),
  );
  if (typeof text === 'string') return text;
  if (text instanceof ProblemError) {
    console.warn(`Skipped: ${toProblem(text).cause}`);
  } else {
    console.warn(`There is no file ${file}. Check its path.`);
    process.exitCode = 1;
  }
  return '';
}

export function addTodosVerb(program: Command, console: TerminalConsole): void {
  withCommonOptions(program.command('todos'))
    .description('list the TODO comments in files')
    .argument('<file...>', `text files of up to ${formatSize(MAX_SCANNED_BYTES)}`)
    .option('--tags <list>', `the tags to find (default: ${DEFAULT_TODO_TAGS.join(',')})`, tagList)
    .action(async (files: string[], options: TodosOptions) => {
      const folder = createProject(options).folder ?? '.';
      for (const file of files) {
        const source = await readSource(folder, file, console);
        for (const { line, tag, text, spec } of findTodos(source, { path: file }, options.tags)) {
          if (console.isJson) console.json({ path: file, line, tag, text, spec });
          else
            console.say(
              `${file}:${line}: ${tag} ${text}${spec ? ` (spec: ${spec})` : ''}`.trimEnd(),
            );
        }
      }
    });
}
