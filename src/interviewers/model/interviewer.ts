import type { Excerpt } from '../../interview/context';
import { projectTypeOf } from '../../interview/progress';
import type { Call, Interviewer } from '../../interview/proposal';
import type { Model, StructuredRequest } from '../../models/model';
import { askStructured } from '../../models/structured';
import { assessmentFaults, itemFaults } from './faults';
import {
  assessmentPrompt,
  draftPrompt,
  examinationPrompt,
  questionsPrompt,
  openingPrompt,
} from './prompts';
import type { Prompt } from './prompts';
import { assessmentProposal, openingProposal, toItem } from './proposals';
import { assessmentSchema, completeItems, draftReplySchema } from './replies';
import { gaugingPrompt, gaugingSchema, readsOf, toGauging, type GaugingReply } from './quick';
import {
  examinationSchema,
  explanationSchema,
  openingSchema,
  sketchReplySchema,
  standInSchema,
} from './replies';

const TEMPERATURE = 0.1;

type Request<T> = Pick<
  StructuredRequest<T>,
  'name' | 'schema' | 'isTerse' | 'faultsOf' | 'onPartial'
> & {
  prompt: (contextTokens: number) => Prompt;
};

async function ask<T>(model: Model, call: Call, request: Request<T>): Promise<T> {
  const { signal, onUsage, onProgress, onNotice } = call;
  const { contextTokens } = model;
  const { messages, disclosures } = request.prompt(contextTokens);
  disclosures.forEach(onNotice);
  const options = { signal, onUsage, onProgress, onNotice, temperature: TEMPERATURE };
  try {
    const reply = await askStructured(model, { ...request, ...options, messages });
    const [fault] = request.faultsOf?.(reply) ?? [];
    if (fault !== undefined) onNotice(`A part of the model's reply was set aside. ${fault}`);
    return reply;
  } catch (error) {
    // An endpoint that refuses a long prompt may say how much it takes.
    if (model.contextTokens < contextTokens) return ask(model, call, request);
    throw error;
  }
}

/** `scorer` opens and assesses; `model` words the spec and explains. */
export function modelInterviewer(model: Model, scorer: Model = model): Interviewer {
  return {
    tag: { kind: 'model', name: model.name },

    async open(call) {
      const { interview, excerpts } = call;
      let handedOver = 0;
      const reply = await ask(scorer, call, {
        name: 'opening',
        prompt: (tokens) => openingPrompt(interview, excerpts, tokens),
        schema: openingSchema(projectTypeOf(interview)),
        isTerse: true,
        faultsOf: (candidate) => itemFaults(interview, candidate),
        onPartial(partial) {
          const items = completeItems(partial);
          if (items.length <= handedOver) return;
          handedOver = items.length;
          call.onItems(items.map((item) => toItem(item)));
        },
      });
      return openingProposal(reply);
    },

    async assess(call) {
      const { interview, challenge } = call;
      const reply = await ask(scorer, call, {
        name: 'assessment',
        prompt: (tokens) => assessmentPrompt(interview, call, tokens),
        schema: assessmentSchema(projectTypeOf(interview)),
        isTerse: true,
        faultsOf: (candidate) => assessmentFaults(interview, candidate),
      });
      return assessmentProposal(reply, interview, challenge);
    },

    async examine(call) {
      const { settled } = await ask(scorer, call, {
        name: 'examination',
        prompt: (tokens) => examinationPrompt(call.interview, call.item, call.excerpts, tokens),
        schema: examinationSchema,
      });
      return settled.map(({ id, decision, ...citation }) => ({
        itemId: id,
        to: 'answered',
        decision,
        evidence: { citation },
      }));
    },

    async gauge(call) {
      const gauge = (excerpts: Excerpt[], mayRead: boolean): Promise<GaugingReply> =>
        ask(model, call, {
          name: 'gauging',
          prompt: (tokens) => gaugingPrompt(call.interview, { excerpts, mayRead }, tokens),
          schema: gaugingSchema,
          isTerse: true,
        });
      const first = await gauge(call.excerpts, true);
      const reads = readsOf(first);
      if (reads.length === 0) return toGauging(first);
      const more = await Promise.all(reads.map(call.read));
      return toGauging(await gauge([...call.excerpts, ...more.flat()], false));
    },

    extras: {
      async standIn(call) {
        const { answers } = await ask(model, call, {
          name: 'stand_in',
          prompt: (tokens) => questionsPrompt('standIn', call.interview, call.items, tokens),
          schema: standInSchema,
        });
        return answers.map(({ id, decision, reason }) => ({ itemId: id, decision, reason }));
      },

      async sketch(call) {
        const { sketches } = await ask(model, call, {
          name: 'sketch',
          prompt: (tokens) => questionsPrompt('sketch', call.interview, [call.item], tokens),
          schema: sketchReplySchema,
        });
        return sketches;
      },
    },

    draft: (call) =>
      ask(model, call, {
        name: 'draft',
        prompt: (tokens) => draftPrompt(call.interview, tokens),
        schema: draftReplySchema,
      }),

    async explain(call) {
      const reply = await ask(model, call, {
        name: 'explanation',
        prompt: (tokens) => questionsPrompt('explanation', call.interview, [call.item], tokens),
        schema: explanationSchema,
      });
      return reply.explanation;
    },
  };
}
