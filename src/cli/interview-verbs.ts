import { stripVTControlCharacters } from 'node:util';
import { type Command, Option } from 'commander';
import { MAX_BYTES } from '../common/limits';
import { ProblemError } from '../common/problem-error';
import type { AnswerMode } from '../interview/interview-state';
import { keepPolicySchema, type Research } from '../interview/styles/research-state';
import { type Style, STYLE_POLICIES, styleSchema } from '../interview/styles/style-policies';
import { withFileErrors } from '../storage/file-errors';
import { readTextFile } from '../storage/text-file';
import { readAttachment } from '../workflows/interviews/attach-files';
import type { Conductor } from '../workflows/interviews/conductor';
import {
  listInterviews,
  openInterview,
  startInterview,
} from '../workflows/interviews/open-interview';
import { ideaFromFile, refineRequest } from '../workflows/interviews/refine-spec';
import { removeInterview } from '../workflows/interviews/remove-interview';
import type { Project } from '../workflows/project';
import {
  collectRepeated,
  type CommonOptions,
  createProject,
  createTerminalFrontEnd,
  UsageError,
  withCommonOptions,
} from './common-options';
import { driveInterview } from './interview-presenter';
import { printInterviewList } from './print-interview';
import type { TerminalConsole } from './terminal-console';

interface StartOptions extends CommonOptions {
  file?: string;
  attach?: string[];
  style: Style;
  delegated?: boolean;
  questions: boolean;
  autoresearch?: boolean;
  keepPolicy?: Research['keepPolicy'];
  slug?: string;
}

interface ResumeOptions extends CommonOptions {
  reopen?: boolean;
  coldRead?: boolean;
  change?: string;
  writeAgain?: boolean;
}

async function readIdea(words: string[], file: string | undefined): Promise<string> {
  const typed = words.join(' ');
  if ((typed.trim() === '') === (file === undefined)) {
    throw new UsageError(
      'start takes one idea.',
      'Give it in quotes, such as start "add rate limiting to the API", or with --file.',
    );
  }
  if (file === undefined) return typed;
  // Read with a high limit, so that an oversized idea is reported against the idea's own limit.
  const text = await withFileErrors(`read ${file}`, () =>
    readTextFile(file, file, MAX_BYTES.state),
  );
  if (text === undefined) throw new UsageError(`There is no file ${file}.`, 'Check its path.');
  return stripVTControlCharacters(text).replace(/\r\n?/g, '\n');
}

function parseAnswerMode({ delegated, questions, style }: StartOptions): AnswerMode {
  if (delegated && !STYLE_POLICIES[style].allowsDelegation) {
    throw new UsageError(
      `The ${style} style asks only for facts, which cannot be delegated.`,
      'Use another style, or --no-questions.',
    );
  }
  if (delegated) return 'delegated';
  return questions ? 'user' : 'nobody';
}

function applyResumeOptions(
  conductor: Conductor,
  { reopen, coldRead, change, writeAgain }: ResumeOptions,
): Promise<void> {
  if (writeAgain) return conductor.writeSpecAgain();
  if (reopen) return conductor.reopen();
  if (coldRead) return conductor.coldRead();
  if (change === undefined) return conductor.act({ type: 'resume' });
  const [, itemId, text] = /^(D\d+)=(.*)$/s.exec(change) ?? [];
  if (itemId === undefined || text === undefined) {
    throw new UsageError(
      '--change takes an id and an answer.',
      'Write it as --change "D3=per API key".',
    );
  }
  return conductor.act({ type: 'change', answer: { itemId, action: 'answer', options: [], text } });
}

async function latestUnfinished(project: Project): Promise<string> {
  const { interviews, problems } = await listInterviews(project);
  const latest = interviews.find(({ state }) => state !== 'finished');
  if (latest) return latest.id;
  throw new ProblemError(
    'interview-not-found',
    ['There is no unfinished interview in this folder.', ...problems].join(' '),
    'Begin one with: deep-interview start IDEA',
  );
}

export function addInterviewVerbs(program: Command, console: TerminalConsole): void {
  withCommonOptions(program.command('start'))
    .description('interview an idea into a spec')
    .argument('[idea...]', 'what you want built')
    .option('--file <path>', 'read the idea from a file')
    .option('--attach <file>', 'a text file to go with the idea; repeatable', collectRepeated)
    .addOption(new Option('--style <style>').choices(styleSchema.options).default('deep'))
    .addOption(new Option('--autoresearch', 'set up a mission with an evaluator'))
    .addOption(
      new Option('--keep-policy <policy>', 'which attempts a mission keeps').choices(
        keepPolicySchema.options,
      ),
    )
    .addOption(
      new Option('--delegated', 'let a model answer in your place, where it may').conflicts(
        'questions',
      ),
    )
    .option('--no-questions', 'ask nothing, and list what is open in the spec')
    .option('--slug <slug>', "the spec's file name, or the mission's (default: from the idea)")
    .action(async (words: string[], options: StartOptions) => {
      const frontEnd = createTerminalFrontEnd(options);
      const { style, keepPolicy, slug } = options;
      const research = options.autoresearch ? { keepPolicy, slug } : undefined;
      if (!research && keepPolicy)
        console.warn('--keep-policy has no effect without --autoresearch.');
      if (research && !STYLE_POLICIES[style].allowsAutoresearch)
        throw new UsageError('Autoresearch needs the deep style.', 'Leave out --style.');
      const project = createProject(options);
      const idea = await readIdea(words, options.file);
      const mayBeSpec =
        options.file !== undefined && !research && STYLE_POLICIES[style].gate !== 'facts';
      const request = {
        ...(mayBeSpec ? await ideaFromFile(project, idea, options.file ?? '') : { idea }),
        style,
        research,
        slug: research ? undefined : slug,
        attachments: await Promise.all(
          (options.attach ?? []).map((file) => readAttachment(project, file)),
        ),
        answering: parseAnswerMode(options),
      };
      const conductor = await startInterview(project, frontEnd, request);
      process.exitCode = await driveInterview(conductor, console);
    });

  withCommonOptions(program.command('refine'))
    .description('ask what an existing spec leaves unclear, and work the answers into it')
    .argument('<spec>', 'a spec of any layout')
    .action(async (spec: string, options: CommonOptions) => {
      const project = createProject(options);
      const frontEnd = createTerminalFrontEnd(options);
      const conductor = await startInterview(
        project,
        frontEnd,
        await refineRequest(project, frontEnd, spec),
      );
      process.exitCode = await driveInterview(conductor, console);
    });

  withCommonOptions(program.command('list'))
    .description("list this folder's interviews, newest first")
    .action(async (options: CommonOptions) => {
      printInterviewList(console, await listInterviews(createProject(options)));
    });

  withCommonOptions(program.command('remove'))
    .description("delete an interview's questions and answers, and keep its spec")
    .argument('<id>', 'the interview')
    .action(async (id: string, options: CommonOptions) => {
      await removeInterview(createProject(options), id);
      if (console.isJson) console.json({ type: 'done', removed: id });
      else console.say(`Removed the interview ${id}.`);
    });

  withCommonOptions(program.command('resume'))
    .description('go on with an interview, or import one that oh-my-claudecode began')
    .argument('[id]', 'the interview (default: the latest unfinished one)')
    .option('--reopen', 'take a finished interview back to its questions')
    .option(
      '--cold-read',
      'have a model read the finished spec, and ask what it would have to guess',
    )
    .option('--write-again', "write a finished interview's spec again, if it is missing")
    .option('--change <id=answer>', 'change the answer to an item, or answer one that was put off')
    .action(async (id: string | undefined, options: ResumeOptions) => {
      const project = createProject(options);
      const frontEnd = createTerminalFrontEnd(options);
      const conductor = await openInterview(
        project,
        frontEnd,
        id ?? (await latestUnfinished(project)),
      );
      await conductor.takeOver();
      await applyResumeOptions(conductor, options);
      process.exitCode = await driveInterview(conductor, console);
    });
}
