import * as z from 'zod';
import { tidyQuestion } from '../interview/ledger/admission';
import { clarificationOf, type Clarification, type User } from '../interview/asking';
import { itemClassSchema } from '../interview/ledger/items';
import { openQuestion } from '../interview/question';
import { section } from '../interviewers/model/record';
import { fitting } from '../models/fitting';
import type { CallOptions, Model } from '../models/model';
import { askStructured } from '../models/structured';
import { specForModel } from '../specs/for-model';
import type { Spec } from '../specs/spec';
import { CLASSIFIER } from './instructions';

const MAX_INTERNAL_DECISIONS = 2;

/** Without a model, any of these words overrules an agent's claim that a choice is internal. */
const USER_FACING =
  /\b(colou?r|label|wording|text|message|button|icon|page|screen|layout|place\w*|show\w*|display\w*|order|sort\w*|format|endpoint|route|url|flag|command|option|variable|name[ds]?|call(ed)?|scope|also|include|support|drop|remove|users?)\b/i;

export interface Halt {
  question: string;
  options: string[];
  hint: string;
}

/** The last halt in an agent's reply. Agents decorate the markers, so this reads past Markdown. */
export function findHalt(reply: string): Halt | undefined {
  const marker = [...reply.matchAll(/^[ \t>*_#`-]*NEED-DECISION\b[*_`]*:?[*_`]*/gm)].at(-1);
  if (!marker) return undefined;
  const halt: Halt = { question: '', options: [], hint: '' };
  const asked: string[] = [];
  for (const raw of reply.slice(marker.index + marker[0].length).split('\n')) {
    const [, field, rest = raw.trim()] =
      /^[\s*_]*(question|options?|class)[*_]*:[*_\s]*(.*)$/i.exec(raw.trimEnd()) ?? [];
    const option = /^(?:[-*•]|\(?(?:\d|[A-Fa-f])[.)])\s+(.+)$/.exec(rest)?.[1];
    if (field?.toLowerCase() === 'class') {
      halt.hint = /[a-z-]+/.exec(rest.toLowerCase())?.[0] ?? '';
      break;
    }
    if (/^option/i.test(field ?? ''))
      halt.options.push(
        ...rest
          .split(/[|;]/)
          .map((each) => each.trim())
          .filter(Boolean),
      );
    else if (option !== undefined && asked.length > 0) halt.options.push(option);
    else if (rest !== '' && !rest.startsWith('```')) asked.push(rest);
  }
  return asked.length > 0 ? { ...halt, question: asked.join('\n') } : undefined;
}

export interface Router {
  spec: Spec;
  model: Model | null;
  user: User;
  internalDecisions: number;
}

/** The default to take, if both the agent and a second look find the choice internal. */
async function internalDefault(
  halt: Halt,
  { spec, model }: Router,
  options: CallOptions,
): Promise<string | undefined> {
  if (halt.hint !== 'internal') return undefined;
  const fallback = halt.options[0] ?? "the agent's own choice";
  if (!model)
    return USER_FACING.test([halt.question, ...halt.options].join(' ')) ? undefined : fallback;
  const after = [section('Question', [JSON.stringify(halt)])];
  const messages = fitting(model, {
    system: CLASSIFIER,
    before: [specForModel(spec)],
    optional: [],
    after,
  });
  const schema = z.object({
    class: itemClassSchema.catch('visible'),
    decision: z.string().default(''),
  });
  const reply = await askStructured(model, {
    ...options,
    name: 'classification',
    schema,
    messages,
  });
  return reply.class === 'internal' ? reply.decision.trim() || fallback : undefined;
}

/** An internal choice is decided and noted, twice at most. Any other goes to the user verbatim. */
export async function route(
  halt: Halt,
  router: Router,
  options: CallOptions,
): Promise<{ clarification: Clarification; isInternal: boolean }> {
  const mayDecide = router.internalDecisions < MAX_INTERNAL_DECISIONS;
  const answer = mayDecide ? await internalDefault(halt, router, options) : undefined;
  if (answer !== undefined) {
    return {
      clarification: { question: halt.question, answer, isDelegated: true },
      isInternal: true,
    };
  }
  const asked = openQuestion(halt.question, 'The agent has halted until you decide.');
  const offered = halt.options.map((label) => ({ label, consequence: '' }));
  const question = tidyQuestion({ ...asked, options: offered }, 'decision');
  const [exchange] = await router.user.ask([{ title: 'The agent asks', question }]);
  if (!exchange) throw new Error('A question that was asked has an answer.');
  return { clarification: clarificationOf(exchange), isInternal: false };
}
