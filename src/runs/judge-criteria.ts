import * as z from 'zod';
import type { Excerpt } from '../interview/workspace-context';
import { excerptSection, promptSection } from '../interviewers/model/prompt-sections';
import {
  citationReplySchema,
  optionalList,
  optionalText,
} from '../interviewers/model/reply-schemas';
import { fitMessages } from '../models/fit-messages';
import type { ModelCallOptions, Model } from '../models/model-port';
import { askStructured } from '../models/structured-reply';
import { formatSpecForModel } from '../specs/spec-for-model';
import type { Spec } from '../specs/spec-types';
import { checkCitation } from '../workspace/check-citation';
import type { Workspace } from '../workspace/workspace-reader';
import type { ChangedFile } from './change-baseline';
import { driftSchema, type Drift, type CriterionVerdict } from './evaluation-result';
import { JUDGE_INSTRUCTIONS } from './run-instructions';

const MAX_FILE_LINES = 400;
const MAX_LINE_LENGTH = 300;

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

export interface JudgeInput {
  spec: Spec;
  workspace: Workspace;
  passedCommands: string[];
  changes: ChangedFile[];
  related: Excerpt[];
}

export interface Judgement {
  criteria: CriterionVerdict[];
  weakened: string[];
  drift: Drift;
}

/** A long file is shown from a little before its first change. */
function changeSection({ path, isDeleted, lines, patch }: ChangedFile): string {
  const clipped = (all: string[]): string[] =>
    all.slice(0, MAX_FILE_LINES).map((line) => line.slice(0, MAX_LINE_LENGTH));
  const diff = promptSection(
    `Diff of ${JSON.stringify(path)}`,
    clipped(patch?.split('\n').slice(4) ?? []),
  );
  if (!lines) return diff || `# ${JSON.stringify(path)} ${isDeleted ? 'was deleted' : 'changed'}`;
  const firstChange = Number(/^@@ -\S+ \+(\d+)/m.exec(patch ?? '')?.[1] ?? 1);
  const firstLine = lines.length > MAX_FILE_LINES ? Math.max(1, firstChange - 40) : 1;
  return [
    diff,
    excerptSection({ path, firstLine, lines: clipped(lines.slice(firstLine - 1)) }),
  ].join('\n');
}

/** "Met" stands only on a citation that code finds, or on a command that really passed. */
async function verifyVerdict(
  { id, text }: Spec['criteria'][number],
  said: z.infer<typeof replySchema>['criteria'][number] | undefined,
  { workspace, passedCommands }: JudgeInput,
): Promise<CriterionVerdict> {
  if (!said)
    return { id, text, verdict: 'cannot-tell', reason: 'The judge passed over it.', citations: [] };
  const checked = await Promise.all(
    said.cite.slice(0, 5).map((cite) => checkCitation(workspace, cite)),
  );
  const citations = checked.filter((citation) => citation !== undefined);
  if (said.verdict === 'met' && citations.length === 0 && !passedCommands.includes(said.command)) {
    const reason = `The judge found it met, but its evidence is not in the workspace. It said: ${said.reason}`;
    return { id, text, verdict: 'cannot-tell', reason, citations };
  }
  return { id, text, verdict: said.verdict, reason: said.reason, citations };
}

export async function judgeCriteria(
  model: Model,
  subject: JudgeInput,
  options: ModelCallOptions,
): Promise<Judgement> {
  const { spec, passedCommands, changes, related } = subject;
  const changed = changes.map(({ path }) => path);
  const messages = fitMessages(model, {
    system: JUDGE_INSTRUCTIONS,
    before: [
      formatSpecForModel(spec),
      promptSection(
        'Commands that passed',
        passedCommands.map((command) => JSON.stringify(command)),
      ),
      promptSection('Changed files', [
        changed.map((path) => JSON.stringify(path)).join(' ') || 'None are known.',
      ]),
    ],
    optional: [
      ...changes.map(changeSection),
      ...related.filter(({ path }) => !changed.includes(path)).map(excerptSection),
    ],
    after: [],
  });
  const reply = await askStructured(model, {
    ...options,
    name: 'judgement',
    schema: replySchema,
    messages,
  });
  const criteria = await Promise.all(
    spec.criteria.map((criterion) =>
      verifyVerdict(
        criterion,
        reply.criteria.find(({ id }) => id === criterion.id),
        subject,
      ),
    ),
  );
  return { criteria, weakened: reply.weakened, drift: reply.drift };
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
