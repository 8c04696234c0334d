import * as z from 'zod';
import { normaliseQuestion } from '../interview/ledger/admit-items';
import { toClarification, type Clarification, type UserPrompter } from '../interview/user-prompter';
import { itemClassSchema } from '../interview/ledger/ledger-items';
import { freeTextQuestion } from '../interview/question-schema';
import { promptSection } from '../interviewers/model/prompt-sections';
import { fitMessages } from '../models/fit-messages';
import type { ModelCallOptions, Model } from '../models/model-port';
import { askStructured } from '../models/structured-reply';
import { formatSpecForModel } from '../specs/spec-for-model';
import type { Spec } from '../specs/spec-types';
import { CLASSIFIER_INSTRUCTIONS } from './run-instructions';

const MAX_INTERNAL_DECISIONS = 2;

export interface DecisionRequest {
  question: string;
  options: string[];
  hint: string;
}

/** The last NEED-DECISION block in an agent's reply. Markdown around its markers is ignored. */
export function parseDecisionRequest(reply: string): DecisionRequest | undefined {
  const marker = [...reply.matchAll(/^[ \t>*_#`-]*NEED-DECISION\b[*_`]*:?[*_`]*/gm)].at(-1);
  if (!marker) return undefined;
  const request: DecisionRequest = { question: '', options: [], hint: '' };
  const asked: string[] = [];
  for (const raw of reply.slice(marker.index + marker[0].length).split('\n')) {
    const [, field, rest = raw.trim()] =
      /^[\s*_]*(question|options?|class)[*_]*:[*_\s]*(.*)$/i.exec(raw.trimEnd()) ?? [];
    const option = /^(?:[-*•]|\(?(?:\d|[A-Fa-f])[.)])\s+(.+)$/.exec(rest)?.[1];
    if (field?.toLowerCase() === 'class') {
      request.hint = /[a-z-]+/.exec(rest.toLowerCase())?.[0] ?? '';
      break;
    }
    if (/^option/i.test(field ?? ''))
      request.options.push(
        ...rest
          .split(/[|;]/)
          .map((each) => each.trim())
          .filter(Boolean),
      );
    else if (option !== undefined && asked.length > 0) request.options.push(option);
    else if (rest !== '' && !rest.startsWith('```')) asked.push(rest);
  }
  return asked.length > 0 ? { ...request, question: asked.join('\n') } : undefined;
}

export interface DecisionContext {
  spec: Spec;
  model: Model | null;
  user: UserPrompter;
  internalDecisions: number;
}

/** The default to take, if both the agent and a model find the choice internal. */
async function internalDefault(
  request: DecisionRequest,
  { spec, model }: DecisionContext,
  options: ModelCallOptions,
): Promise<string | undefined> {
  if (request.hint !== 'internal' || !model) return undefined;
  const fallback = request.options[0] ?? "the agent's own choice";
  const after = [promptSection('Question', [JSON.stringify(request)])];
  const messages = fitMessages(model, {
    system: CLASSIFIER_INSTRUCTIONS,
    before: [formatSpecForModel(spec)],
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
export async function resolveDecision(
  request: DecisionRequest,
  context: DecisionContext,
  options: ModelCallOptions,
): Promise<{ clarification: Clarification; isInternal: boolean }> {
  const mayDecide = context.internalDecisions < MAX_INTERNAL_DECISIONS;
  const answer = mayDecide ? await internalDefault(request, context, options) : undefined;
  if (answer !== undefined) {
    return {
      clarification: { question: request.question, answer, isDelegated: true },
      isInternal: true,
    };
  }
  const asked = freeTextQuestion(request.question, 'The agent has halted until you decide.');
  const offered = request.options.map((label) => ({ label, consequence: '' }));
  const question = normaliseQuestion({ ...asked, options: offered }, 'decision');
  const [exchange] = await context.user.ask([{ title: 'The agent asks', question }]);
  if (!exchange) throw new Error('A question that was asked has an answer.');
  return { clarification: toClarification(exchange), isInternal: false };
}
