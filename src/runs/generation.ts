import * as z from 'zod';
import type { User } from '../interview/asking';
import { entitySchema } from '../interview/clarity/ontology';
import { sameWords } from '../interview/words';
import { section } from '../interviewers/model/record';
import { list, text } from '../interviewers/model/replies';
import { fitting } from '../models/fitting';
import type { CallOptions, Model } from '../models/model';
import { askStructured } from '../models/structured';
import { specForModel } from '../specs/for-model';
import type { Spec, SpecLine } from '../specs/spec';
import { evidenceOf } from './assignment';
import type { Evaluation } from './evaluation';
import { EVOLVER } from './instructions';

const changeSchema = z.object({
  section: z.enum(['constraints', 'nonGoals', 'criteria']),
  replaces: text,
  text,
  why: text,
});
type Change = z.infer<typeof changeSchema>;

const replySchema = z.object({
  wonder: list(z.string()),
  entities: z.array(entitySchema),
  changes: list(changeSchema),
});

/** A line with no label is the user's, whether they said it or wrote it by hand. */
function isUsers({ note }: SpecLine): boolean {
  return (
    note === '' ||
    note
      .replace(/; details proposed$/, '')
      .split(', ')
      .some((source) => !/proposed|assumed|delegated/.test(source))
  );
}

async function isAllowed(old: SpecLine | undefined, change: Change, user: User): Promise<boolean> {
  if (!old || !isUsers(old)) return true;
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

async function withChange(spec: Spec, change: Change, user: User): Promise<Spec> {
  const lines: (SpecLine & { id?: string })[] = spec[change.section];
  const old = lines.find((line) =>
    sameWords(
      line.text,
      change.replaces.replace(/^AC\d+ | \((assumed|delegated|proposed)\)$/g, ''),
    ),
  );
  const isVoid = old
    ? sameWords(old.text, change.text)
    : change.text.trim() === '' || change.replaces !== '';
  const isRepeat = lines.some((line) => sameWords(line.text, change.text));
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
  options: CallOptions & { user: User },
): Promise<{ spec: Spec; wonder: string[] }> {
  const learned = evaluation
    ? JSON.stringify(evidenceOf(evaluation).trim() || 'It passed.')
    : 'None.';
  const after = [
    section('Entities', [JSON.stringify(spec.entities)]),
    section('Evaluation', [learned]),
  ];
  const messages = fitting(model, {
    system: EVOLVER,
    before: [specForModel(spec)],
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
