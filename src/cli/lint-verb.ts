import path from 'node:path';
import type { Command } from 'commander';
import { MAX_BYTES } from '../common/limits';
import { ProblemError, toProblem } from '../common/problem-error';
import { plural } from '../common/text-helpers';
import { withFileErrors, catchProblem } from '../storage/file-errors';
import { readTextFile } from '../storage/text-file';
import { lintSpec, type LintFinding } from '../workflows/lint-spec';
import type { Project } from '../workflows/project';
import type { TerminalConsole } from './terminal-console';
import { createProject, withCommonOptions, type CommonOptions } from './common-options';

async function lintFile(project: Project, file: string): Promise<LintFinding[]> {
  const text = await withFileErrors(`read ${file}`, () =>
    readTextFile(path.resolve(project.files.root, file), file, MAX_BYTES.spec),
  );
  if (text === undefined)
    throw new ProblemError('file-not-found', `There is no file ${file}.`, 'Check its path.');
  return lintSpec(project, text, file);
}

function print(console: TerminalConsole, file: string, findings: readonly LintFinding[]): void {
  for (const { line, column, rule, message } of findings) {
    if (console.isJson) console.json({ path: file, line, column, rule, message });
    else console.say(`${file}:${line}:${column}: ${message} [${rule}]`);
  }
  if (!console.isJson) console.say(`${file}: ${plural(findings.length, 'finding')}`, 'dim');
}

export function addLintVerb(program: Command, console: TerminalConsole): void {
  withCommonOptions(program.command('lint'))
    .description('list what a builder would have to guess in specs; no model is called')
    .argument('<spec...>', 'specs of any layout')
    .action(async (files: string[], options: CommonOptions) => {
      const project = createProject(options);
      for (const file of files) {
        const result = await catchProblem(lintFile(project, file));
        if (result instanceof ProblemError) {
          const { cause, remedy } = toProblem(result);
          console.error(`${cause} ${remedy}`);
        } else print(console, file, result);
        if (result instanceof ProblemError || result.length > 0) process.exitCode = 1;
      }
    });
}
