import * as z from 'zod';
import { isSameText, normaliseText } from '../common/text-helpers';
import { entitySchema, type Entity } from '../interview/clarity/entity-ontology';
import type { UserPrompter } from '../interview/user-prompter';
import { promptSection } from '../interviewers/model/prompt-sections';
import { optionalList, optionalText } from '../interviewers/model/reply-schemas';
import { fitMessages } from '../models/fit-messages';
import type { Model, ModelCallOptions } from '../models/model-port';
import { askStructured } from '../models/structured-reply';
import { proposeLine, withEntities } from '../specs/editing/evolve-edits';
import { statementWords } from '../specs/editing/replace-line';
import { parseMarkdown } from '../specs/parser/markdown-blocks';
import { parseEntries } from '../specs/parser/parse-entries';
import { parseMarkdownSpec } from '../specs/parser/parse-markdown-spec';
import { formatSpecForModel } from '../specs/spec-for-model';
import type { Spec, SpecLine } from '../specs/spec-types';
import { formatFailureEvidence } from './agent-prompt';
import type { Evaluation } from './evaluation-result';
import { EVOLVER_INSTRUCTIONS } from './run-instructions';

const changeSchema = z.object({
  section: z.enum(['constraints', 'nonGoals', 'criteria']),
  replaces: optionalText,
  text: optionalText,
  why: optionalText,
});
type Change = z.infer<typeof changeSchema>;

const replySchema = z.object({
  wonder: optionalList(z.string()),
  entities: z.array(entitySchema),
  changes: optionalList(changeSchema),
});

/** A line with no label is the user's, whether they said it or wrote it by hand. */
function isUserWritten({ note }: SpecLine): boolean {
  return (
    note === '' ||
    note
      .replace(/; details proposed$/, '')
      .split(', ')
      .some((source) => !/proposed|assumed|delegated/.test(source))
  );
}

async function isAllowed(
  old: SpecLine | undefined,
  change: Change,
  user: UserPrompter,
): Promise<boolean> {
  if (!old || !isUserWritten(old)) return true;
  const action = await user.choose({
    title: 'The next generation would change something that you decided',
    text: change.why,
    points: [`Now: ${old.text}`, `Then: ${change.text || 'removed'}`],
    actions: [
      { id: 'keep', label: 'Keep mine' },
      { id: 'change', label: 'Change it' },
    ],
  });
  return action === 'change';
}

/** The model copies a line as the spec has it, perhaps with its box, id and note. */
function findLine(spec: Spec, { section, replaces }: Change): SpecLine | undefined {
  const [entry] = parseEntries(replaces, parseMarkdown(replaces));
  const wanted = [replaces, entry ? statementWords(entry) : ''].filter(
    (text) => text.trim() !== '',
  );
  const matching = (matches: (text: string, quote: string) => boolean): SpecLine[] =>
    spec[section].filter((line) => wanted.some((text) => matches(line.text, text)));
  // A line under a lead-in is copied without it.
  const endings = matching((text, quote) =>
    normaliseText(text).endsWith(`: ${normaliseText(quote)}`),
  );
  return matching(isSameText)[0] ?? (endings.length === 1 ? endings[0] : undefined);
}

async function applyChange(body: string, change: Change, user: UserPrompter): Promise<string> {
  const spec = parseMarkdownSpec(body);
  const lines = spec[change.section];
  const old = findLine(spec, change);
  const isVoid = old
    ? isSameText(old.text, change.text)
    : change.text.trim() === '' || change.replaces !== '';
  const isRepeat = lines.some((line) => isSameText(line.text, change.text));
  const isLastCriterion =
    change.section === 'criteria' && lines.length === 1 && change.text.trim() === '';
  if (isVoid || isRepeat || isLastCriterion || !(await isAllowed(old, change, user))) return body;
  return proposeLine(body, change.section, old, change.text);
}

/** Wonders and reflects. With no evaluation to learn from, only the ontology evolves. */
export async function nextGeneration(
  { spec, evaluation }: { spec: Spec; evaluation: Evaluation | null },
  model: Model,
  options: ModelCallOptions & { user: UserPrompter },
): Promise<{ body: string; entities: Entity[]; wonder: string[] }> {
  const learned = evaluation
    ? JSON.stringify(formatFailureEvidence(evaluation).trim() || 'It passed.')
    : 'None.';
  const after = [
    promptSection('Entities', [JSON.stringify(spec.entities)]),
    promptSection('Evaluation', [learned]),
  ];
  const messages = fitMessages(model, {
    system: EVOLVER_INSTRUCTIONS,
    before: [formatSpecForModel(spec)],
    optional: [],
    after,
  });
  const reply = await askStructured(model, {
    ...options,
    name: 'generation',
    schema: replySchema,
    messages,
  });
  let body = withEntities(spec.body, spec.entities, reply.entities);
  for (const change of evaluation ? reply.changes : [])
    body = await applyChange(body, change, options.user);
  return { body, entities: reply.entities, wonder: reply.wonder };
}
