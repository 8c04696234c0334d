import * as z from 'zod';
import { isUnderOmc } from '../common/omc-paths';
import { containsQuote, listSome } from '../common/text-helpers';
import type { KeptRead } from '../interview/workspace-context';
import { promptSection } from '../interviewers/model/prompt-sections';
import {
  citationReplySchema,
  optionalList,
  optionalText,
} from '../interviewers/model/reply-schemas';
import { estimateTokens } from '../models/estimate-tokens';
import { fitMessages, PROMPT_SHARE } from '../models/fit-messages';
import type { ChatMessage, ModelCallOptions, Model } from '../models/model-port';
import { askWithReading } from '../reading/ask-with-reading';
import { CodeReader } from '../reading/code-reader';
import { READING_INSTRUCTIONS } from '../reading/read-request';
import { formatSpecForModel } from '../specs/spec-for-model';
import type { Spec } from '../specs/spec-types';
import { checkCitation } from '../workspace/check-citation';
import { isShown } from './baseline/folder-changes';
import { driftSchema, type Drift, type CriterionVerdict } from './evaluation-result';
import { gatherJudgeMaterial, type JudgeMaterial, type MaterialSource } from './judge-material';
import { isRunnerConfig } from './recheck/check-names';
import { JUDGE_INSTRUCTIONS, JUDGE_PART_INSTRUCTIONS } from './run-instructions';

const MAX_NAMED_FILES = 40;
/** Kept free for the note on parts and the names of unseen files. */
const RESERVED_TOKENS = 300;
const SMALLEST_PART_TOKENS = 200;
/** For one evaluation, however many parts and judgements it takes. */
const MAX_READING_STEPS = 2;
/** Of a call's room, the change leaves this share for the unchanged code. */
const READING_SHARE = 0.25;
const SYSTEM = `${JUDGE_INSTRUCTIONS}\n\n${READING_INSTRUCTIONS}`;

const replySchema = z.object({
  criteria: optionalList(
    z.object({
      id: z.string(),
      reason: optionalText,
      cite: optionalList(citationReplySchema),
      command: optionalText,
      verdict: z.enum(['met', 'not-met', 'cannot-tell']),
    }),
  ),
  weakened: optionalList(z.string()),
  drift: driftSchema,
});

export interface JudgeReading {
  /** The user's setting. */
  maxSteps: number;
  /** What was read for the spec's plan or interview. */
  kept: KeptRead[];
}

interface JudgeSource extends MaterialSource {
  /** Masked. */
  passedCommands: string[];
  reading: JudgeReading;
}

export interface JudgeInput extends JudgeSource {
  material: JudgeMaterial;
  reader: CodeReader;
}

export interface Judgement {
  criteria: CriterionVerdict[];
  weakened: string[];
  drift: Drift;
}

function quotedPaths(paths: string[], most: number): string {
  return listSome(
    paths.map((path) => JSON.stringify(path)),
    most,
  );
}

/** What every call starts with. */
function headSections({ spec, passedCommands, changes, mask }: JudgeSource): string[] {
  const changed = changes?.paths.filter((path) => isShown(changes, path));
  const none = changes?.paths.length
    ? 'Only ignored, excluded or secret files.'
    : 'No file has changed.';
  return [
    mask(formatSpecForModel(spec)),
    promptSection(
      'Commands that passed',
      passedCommands.map((command) => JSON.stringify(command)),
    ),
    promptSection('Changed files', [
      changed ? quotedPaths(changed, MAX_NAMED_FILES) || none : 'None are known.',
    ]),
  ];
}

/** It starts from unchanged code only: the changed files are in the parts. */
async function openReader(
  { contextTokens }: Model,
  { workspace, changes, mask, reading }: JudgeSource,
  { related }: JudgeMaterial,
  signal: AbortSignal,
): Promise<CodeReader> {
  const maxSteps = Math.min(reading.maxSteps, MAX_READING_STEPS);
  const reader = await CodeReader.open({ workspace, contextTokens, maxSteps, mask, signal });
  await reader.add(
    reading.kept.filter((read) => 'path' in read && !changes?.paths.includes(read.path)),
  );
  await reader.addGuesses(related);
  return reader;
}

export async function prepareJudgeInput(
  model: Model,
  source: JudgeSource,
  signal: AbortSignal,
): Promise<JudgeInput> {
  const taken = estimateTokens([SYSTEM, ...headSections(source)].join('\n\n'));
  const free = model.contextTokens * PROMPT_SHARE - taken - RESERVED_TOKENS;
  const room = Math.max(SMALLEST_PART_TOKENS, free * (1 - READING_SHARE));
  const material = await gatherJudgeMaterial(source, room, signal);
  return { ...source, material, reader: await openReader(model, source, material, signal) };
}

/**
 * "Met" stands only on a citation that code finds, in a file that the judge could see. A passing
 * command is enough only for a criterion that names it.
 */
async function verifyVerdict(
  criterion: Spec['criteria'][number],
  said: z.infer<typeof replySchema>['criteria'][number] | undefined,
  { workspace, passedCommands, material, mask }: JudgeInput,
): Promise<CriterionVerdict> {
  const [id, text] = [criterion.id, mask(criterion.text)];
  if (!said)
    return { id, text, verdict: 'cannot-tell', reason: 'The judge passed over it.', citations: [] };
  const checked = await Promise.all(
    said.cite.slice(0, 5).map((cite) => checkCitation(workspace, cite)),
  );
  const found = checked.filter((citation) => citation !== undefined);
  const citations = found
    .filter(({ path }) => !isUnderOmc(path) && !material.unseen.includes(path))
    .map((citation) => ({ ...citation, quote: mask(citation.quote, citation.path) }));
  const restsOnCommand = passedCommands.includes(said.command);
  // The line that defines a command is not a test of the criterion.
  const isProven =
    citations.some(
      ({ path, quote }) => !(restsOnCommand && isRunnerConfig(path) && /\btest\b/.test(quote)),
    ) ||
    (restsOnCommand && containsQuote(text, said.command));
  if (said.verdict !== 'met' || isProven)
    return { id, text, verdict: said.verdict, reason: mask(said.reason), citations };
  const fault = found.some(({ path }) => material.unseen.includes(path))
    ? 'it cites a file that it did not see in full'
    : restsOnCommand
      ? 'it names no test in the workspace that covers it'
      : 'its evidence is not in the workspace';
  const reason = `The judge found it met, but ${fault}. It said: ${mask(said.reason)}`;
  return { id, text, verdict: 'cannot-tell', reason, citations };
}

async function judgePart(
  model: Model,
  subject: JudgeInput,
  index: number,
  options: ModelCallOptions,
): Promise<Judgement> {
  const { parts, unseen } = subject.material;
  const messages = (code: string): ChatMessage[] =>
    fitMessages(model, {
      system: SYSTEM,
      before: [...headSections(subject), ...(parts[index] ?? []), code],
      optional: [],
      after: [
        promptSection(
          'Changed, and not shown in full',
          unseen.length > 0 ? [quotedPaths(unseen, 5)] : [],
        ),
        promptSection(
          `Part ${index + 1} of ${parts.length}`,
          parts.length > 1 ? [JUDGE_PART_INSTRUCTIONS] : [],
        ),
      ],
    });
  const reply = await askWithReading(model, subject.reader, {
    ...options,
    name: 'judgement',
    schema: replySchema,
    messages,
  });
  const criteria = await Promise.all(
    subject.spec.criteria.map((criterion) =>
      verifyVerdict(
        criterion,
        reply.criteria.find(({ id }) => id === criterion.id),
        subject,
      ),
    ),
  );
  return {
    criteria,
    weakened: reply.weakened.map((text) => subject.mask(text)),
    drift: reply.drift,
  };
}

/** A fault that one part shows outweighs all else. A part that merely lacks the code does not. */
function evidenceWeight({ verdict, citations }: CriterionVerdict): number {
  if (verdict === 'not-met') return citations.length > 0 ? 3 : 1;
  return verdict === 'met' ? 2 : 0;
}

function joinJudgements(a: Judgement, b: Judgement): Judgement {
  const larger = (key: keyof Drift): number => Math.max(a.drift[key], b.drift[key]);
  return {
    criteria: a.criteria.map((first, index) => {
      const second = b.criteria[index] ?? first;
      return evidenceWeight(second) > evidenceWeight(first) ? second : first;
    }),
    weakened: [...new Set([...a.weakened, ...b.weakened])],
    drift: {
      goal: larger('goal'),
      constraints: larger('constraints'),
      ontology: larger('ontology'),
    },
  };
}

/** One judgement of the whole change, which takes a call for each part. */
export async function judgeCriteria(
  model: Model,
  subject: JudgeInput,
  options: ModelCallOptions,
): Promise<Judgement> {
  const { length } = subject.material.parts;
  let judgement = await judgePart(model, subject, 0, options);
  for (let index = 1; index < length; index++) {
    options.onProgress?.(`Judging part ${index + 1} of ${length}`);
    judgement = joinJudgements(judgement, await judgePart(model, subject, index, options));
  }
  return judgement;
}

/** What two of three say. A criterion on which all differ cannot be told. */
export function majorityJudgement(judgements: [Judgement, Judgement, Judgement]): Judgement {
  const criteria = judgements[0].criteria.map((first, index): CriterionVerdict => {
    const votes = judgements.flatMap((judgement) => judgement.criteria[index] ?? []);
    const winner = votes.find(
      ({ verdict }) => votes.filter((vote) => vote.verdict === verdict).length >= 2,
    );
    return winner ?? { ...first, verdict: 'cannot-tell', reason: 'Three judgements disagreed.' };
  });
  const median = (key: keyof Drift): number =>
    judgements.map(({ drift }) => drift[key]).sort((a, b) => a - b)[1] ?? 0;
  const wary = judgements.filter(({ weakened }) => weakened.length > 0);
  return {
    criteria,
    weakened: wary.length >= 2 ? (wary[0]?.weakened ?? []) : [],
    drift: {
      goal: median('goal'),
      constraints: median('constraints'),
      ontology: median('ontology'),
    },
  };
}
