import path from 'node:path';
import type { Command } from 'commander';
import { MAX_BYTES } from '../interview/limits';
import { ProblemError, problemOf } from '../interview/problem';
import { plural } from '../interview/words';
import { explainingFaults, orProblem } from '../storage/faults';
import { readText } from '../storage/text-file';
import { lintSpec, type LintFinding } from '../workflows/linting';
import type { Project } from '../workflows/project';
import type { Console } from './console';
import { projectOf, withCommonOptions, type CommonOptions } from './options';

async function lintFile(project: Project, file: string): Promise<LintFinding[]> {
  if (/\.(?:ya?ml|json)$/i.test(file)) {
    throw new ProblemError(
      'wrong-file-type',
      `${file} is not Markdown.`,
      'Import a seed first, and lint the spec.',
    );
  }
  const text = await explainingFaults(`read ${file}`, () =>
    readText(path.resolve(project.files.root, file), file, MAX_BYTES.spec),
  );
  if (text === undefined)
    throw new ProblemError('file-not-found', `There is no file ${file}.`, 'Check its path.');
  return lintSpec(project, text);
}

function print(console: Console, file: string, findings: readonly LintFinding[]): void {
  for (const { line, column, rule, message } of findings) {
    if (console.isJson) console.json({ path: file, line, column, rule, message });
    else console.say(`${file}:${line}:${column}: ${message} [${rule}]`);
  }
  if (!console.isJson) console.say(`${file}: ${plural(findings.length, 'finding')}`, 'dim');
}

export function addLintVerb(program: Command, console: Console): void {
  withCommonOptions(program.command('lint'))
    .description('list what a builder would have to guess in specs; no model is called')
    .argument('<spec...>', 'Markdown specs of any layout')
    .action(async (files: string[], options: CommonOptions) => {
      const project = projectOf(options);
      for (const file of files) {
        const result = await orProblem(lintFile(project, file));
        if (result instanceof ProblemError) {
          const { cause, remedy } = problemOf(result);
          console.error(`${cause} ${remedy}`);
        } else print(console, file, result);
        if (result instanceof ProblemError || result.length > 0) process.exitCode = 1;
      }
    });
}
