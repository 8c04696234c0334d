import * as z from 'zod';
import type { UserPrompter } from '../interview/user-prompter';
import { entitySchema } from '../interview/clarity/entity-ontology';
import { isSameText } from '../common/text-helpers';
import { promptSection } from '../interviewers/model/prompt-sections';
import { optionalList, optionalText } from '../interviewers/model/reply-schemas';
import { fitMessages } from '../models/fit-messages';
import type { ModelCallOptions, Model } from '../models/model-port';
import { askStructured } from '../models/structured-reply';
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

async function withChange(spec: Spec, change: Change, user: UserPrompter): Promise<Spec> {
  const lines: (SpecLine & { id?: string })[] = spec[change.section];
  const old = lines.find((line) =>
    isSameText(
      line.text,
      change.replaces.replace(/^AC\d+ | \((assumed|delegated|proposed)\)$/g, ''),
    ),
  );
  const isVoid = old
    ? isSameText(old.text, change.text)
    : change.text.trim() === '' || change.replaces !== '';
  const isRepeat = lines.some((line) => isSameText(line.text, change.text));
  const isLastCriterion =
    change.section === 'criteria' && lines.length === 1 && change.text.trim() === '';
  if (isVoid || isRepeat || isLastCriterion || !(await isAllowed(old, change, user))) return spec;
  const highest = Math.max(0, ...spec.criteria.map(({ id }) => Number(/\d+/.exec(id)?.[0] ?? 0)));
  const fresh = { id: old?.id ?? `AC${highest + 1}`, text: change.text, note: 'proposed', line: 0 };
  const next = old ? lines.map((line) => (line === old ? fresh : line)) : [...lines, fresh];
  return { ...spec, [change.section]: next.filter((line) => line.text.trim() !== '') };
}

/** Wonders and reflects. With no evaluation to learn from, only the ontology evolves. */
export async function nextGeneration(
  { spec, evaluation }: { spec: Spec; evaluation: Evaluation | null },
  model: Model,
  options: ModelCallOptions & { user: UserPrompter },
): Promise<{ spec: Spec; wonder: string[] }> {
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
  let next = { ...spec, entities: reply.entities };
  for (const change of evaluation ? reply.changes : [])
    next = await withChange(next, change, options.user);
  return { spec: next, wonder: reply.wonder };
}
