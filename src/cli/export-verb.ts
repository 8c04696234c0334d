import { Option, type Command } from 'commander';
import { createPatch } from 'diff';
import { FORMAT_IDS, type FormatId } from '../specs/exports/format-registry';
import {
  listExportFormats,
  filesToOverwrite,
  planExport,
  writeExport,
  type ExportPlan,
} from '../workflows/export-spec';
import type { Project } from '../workflows/project';
import { importSeed } from '../workflows/load-spec';
import { promptChoice } from './choice-prompt';
import type { TerminalConsole } from './terminal-console';
import { createProject, UsageError, withCommonOptions, type CommonOptions } from './common-options';

interface ExportOptions extends CommonOptions {
  to?: FormatId;
  force?: boolean;
  dryRun?: boolean;
}

async function missingFormat(project: Project): Promise<UsageError> {
  const formats = await listExportFormats(project);
  const names = formats.map(({ id, isUsed }) => (isUsed ? `${id} (used in this project)` : id));
  return new UsageError('export needs a format.', `Give --to one of: ${names.join(', ')}.`);
}

function printFiles(console: TerminalConsole, { files, notes }: ExportPlan): void {
  if (console.isJson) {
    const contents = files.map(({ text }) => text);
    console.json({ files: files.map(({ path }) => path), contents, notes, written: false });
    return;
  }
  for (const { path, text, existing } of files) {
    const state = existing === text ? 'unchanged' : 'would be replaced';
    console.say(`${path} (${existing === undefined ? 'new' : state})`, 'bold');
    console.say(text);
  }
}

async function mayOverwrite(console: TerminalConsole, plan: ExportPlan): Promise<boolean> {
  const files = filesToOverwrite(plan);
  if (files.length === 0) return true;
  if (!console.isJson) {
    for (const { path, text, existing = '' } of files)
      console.say(createPatch(path, existing, text));
  }
  const action = await promptChoice(console, {
    title: 'Replace what is there?',
    text: 'These files exist, and differ from the export:',
    points: files.map(({ path }) => path),
    actions: [
      { id: 'keep', label: 'Keep them, and write nothing' },
      { id: 'overwrite', label: 'Replace them' },
    ],
  });
  return action === 'overwrite';
}

function printWritten(console: TerminalConsole, files: string[], notes: string[]): void {
  if (console.isJson) {
    console.json({ files, notes });
    return;
  }
  for (const file of files) console.say(`Wrote ${file}`);
  if (files.length === 0) console.say(notes.join(' '));
}

export function addExportVerbs(program: Command, console: TerminalConsole): void {
  withCommonOptions(program.command('export'))
    .description("write a spec in another tool's format; no model is called")
    .argument('<spec>', 'a spec, a plan or an Ouroboros seed')
    .addOption(new Option('--to <format>', 'the format').choices(FORMAT_IDS))
    .option('--dry-run', 'print the files, and write nothing')
    .option('--force', 'replace files that differ without asking')
    .action(async (spec: string, options: ExportOptions) => {
      const project = createProject(options);
      if (options.to === undefined) throw await missingFormat(project);
      const plan = await planExport(project, spec, options.to);
      if (!console.isJson) for (const note of plan.notes) console.say(note);
      if (options.dryRun) printFiles(console, plan);
      else if (options.force || (await mayOverwrite(console, plan))) {
        printWritten(console, await writeExport(project, plan), plan.notes);
      } else printWritten(console, [], ['Nothing was written.']);
    });

  withCommonOptions(program.command('import'))
    .description('write an Ouroboros seed as a spec under .omc/specs/')
    .argument('<seed>', 'a YAML file')
    .action(async (seed: string, options: CommonOptions) => {
      printWritten(console, [await importSeed(createProject(options), seed)], []);
    });
}
