import { Option, type Command } from 'commander';
import { styleSchema, type Style } from '../interview/interview';
import { MAX_BYTES } from '../interview/limits';
import { ProblemError } from '../interview/problem';
import { keepPolicySchema, type Research } from '../interview/research';
import { explainingFaults } from '../storage/faults';
import { readText } from '../storage/text-file';
import { listInterviews, openInterview, startInterview } from '../workflows/interviews';
import type { Project } from '../workflows/project';
import type { Console } from './console';
import { converse } from './conversation';
import {
  frontEndOf,
  projectOf,
  UsageError,
  withCommonOptions,
  type CommonOptions,
} from './options';

interface StartOptions extends CommonOptions {
  file?: string;
  style: Style;
  autoresearch?: boolean;
  keepPolicy?: Research['keepPolicy'];
  slug?: string;
}

async function ideaOf(words: string[], file: string | undefined): Promise<string> {
  const typed = words.join(' ');
  if ((typed.trim() === '') === (file === undefined)) {
    throw new UsageError(
      'start takes one idea.',
      'Give it in quotes, such as start "add rate limiting to the API", or with --file.',
    );
  }
  if (file === undefined) return typed;
  // Twice the limit, because UTF-16 takes twice the room. The idea itself is measured later.
  const text = await explainingFaults(`read ${file}`, () =>
    readText(file, file, 2 * MAX_BYTES.idea),
  );
  if (text === undefined) throw new UsageError(`There is no file ${file}.`, 'Check its path.');
  return text;
}

async function latestUnfinished(project: Project): Promise<string> {
  const { interviews, problems } = await listInterviews(project);
  const latest = interviews.find(({ state }) => state !== 'finished');
  if (latest) return latest.id;
  throw new ProblemError(
    ['There is no unfinished interview in this folder.', ...problems].join(' '),
    'Begin one with: deep-interview start IDEA',
  );
}

export function addInterviewVerbs(program: Command, console: Console): void {
  withCommonOptions(program.command('start'))
    .description('interview an idea into a spec')
    .argument('[idea...]', 'what you want built')
    .option('--file <path>', 'read the idea from a file')
    .addOption(new Option('--style <style>').choices(styleSchema.options).default('deep'))
    .addOption(new Option('--autoresearch', 'set up a mission with an evaluator'))
    .addOption(
      new Option('--keep-policy <policy>', 'which attempts a mission keeps').choices(
        keepPolicySchema.options,
      ),
    )
    .option('--slug <slug>', "the mission's name")
    .action(async (words: string[], options: StartOptions) => {
      const frontEnd = frontEndOf(options);
      const { style, keepPolicy, slug } = options;
      const research = options.autoresearch ? { keepPolicy, slug } : undefined;
      if (research && style !== 'deep')
        throw new UsageError('Autoresearch is a lane of the deep style.', 'Leave out --style.');
      const request = { idea: await ideaOf(words, options.file), style, research };
      const conductor = await startInterview(projectOf(options), frontEnd, request);
      process.exitCode = await converse(conductor, frontEnd, console);
    });

  withCommonOptions(program.command('resume'))
    .description('go on with an interview, or import one that oh-my-claudecode began')
    .argument('[id]', 'the interview (default: the latest unfinished one)')
    .option('--reopen', 'take a finished interview back to its questions')
    .action(async (id: string | undefined, options: CommonOptions & { reopen?: boolean }) => {
      const project = projectOf(options);
      const frontEnd = frontEndOf(options);
      const conductor = await openInterview(
        project,
        frontEnd,
        id ?? (await latestUnfinished(project)),
      );
      await (options.reopen ? conductor.reopen() : conductor.act({ type: 'resume' }));
      process.exitCode = await converse(conductor, frontEnd, console);
    });
}
