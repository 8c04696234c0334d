import type { Excerpt } from '../../interview/workspace-context';
import { getProjectType } from '../../interview/interview-selectors';
import type { InterviewerCall, Interviewer } from '../../interview/interviewer-port';
import type { Model, StructuredRequest } from '../../models/model-port';
import { askStructured } from '../../models/structured-reply';
import { validateAssessment, validateItems } from './validate-reply';
import {
  assessmentPrompt,
  draftPrompt,
  examinationPrompt,
  questionsPrompt,
  openingPrompt,
} from './interviewer-prompts';
import type { FittedPrompt } from './interviewer-prompts';
import {
  assessmentReplyToProposal,
  openingReplyToProposal,
  toItemProposal,
} from './reply-to-proposal';
import { assessmentReplySchema, parseCompleteItems, draftReplySchema } from './reply-schemas';
import {
  quickAssessmentPrompt,
  quickReplySchema,
  requestedLookUps,
  toQuickAssessment,
  type QuickReply,
} from './quick-prompt';
import {
  examinationReplySchema,
  explanationReplySchema,
  openingReplySchema,
  sketchReplySchema,
  standInReplySchema,
} from './reply-schemas';

const TEMPERATURE = 0.1;

type Request<T> = Pick<
  StructuredRequest<T>,
  'name' | 'schema' | 'isTerse' | 'validate' | 'onPartial'
> & {
  prompt: (contextTokens: number) => FittedPrompt;
};

async function ask<T>(model: Model, call: InterviewerCall, request: Request<T>): Promise<T> {
  const { signal, onUsage, onProgress, onNotice } = call;
  const { contextTokens } = model;
  const { messages, disclosures } = request.prompt(contextTokens);
  disclosures.forEach(onNotice);
  const options = { signal, onUsage, onProgress, onNotice, temperature: TEMPERATURE };
  try {
    const reply = await askStructured(model, { ...request, ...options, messages });
    const [fault] = request.validate?.(reply) ?? [];
    if (fault !== undefined) onNotice(`A part of the model's reply was set aside. ${fault}`);
    return reply;
  } catch (error) {
    // An endpoint that refuses a long prompt may say how much it takes.
    if (model.contextTokens < contextTokens) return ask(model, call, request);
    throw error;
  }
}

/** `scorer` opens and assesses; `model` words the spec and explains. */
export function createModelInterviewer(model: Model, scorer: Model = model): Interviewer {
  return {
    tag: { kind: 'model', name: model.name },

    async open(call) {
      const { interview, excerpts } = call;
      let handedOver = 0;
      const reply = await ask(scorer, call, {
        name: 'opening',
        prompt: (tokens) => openingPrompt(interview, excerpts, tokens),
        schema: openingReplySchema(getProjectType(interview)),
        isTerse: true,
        validate: (candidate) => validateItems(interview, candidate),
        onPartial(partial) {
          const items = parseCompleteItems(partial);
          if (items.length <= handedOver) return;
          handedOver = items.length;
          call.onItems(items.map((item) => toItemProposal(item)));
        },
      });
      return openingReplyToProposal(reply);
    },

    async assess(call) {
      const { interview, challenge } = call;
      const reply = await ask(scorer, call, {
        name: 'assessment',
        prompt: (tokens) => assessmentPrompt(interview, call, tokens),
        schema: assessmentReplySchema(getProjectType(interview)),
        isTerse: true,
        validate: (candidate) => validateAssessment(interview, candidate),
      });
      return assessmentReplyToProposal(reply, interview, challenge);
    },

    async examine(call) {
      const { settled } = await ask(scorer, call, {
        name: 'examination',
        prompt: (tokens) => examinationPrompt(call.interview, call.item, call.excerpts, tokens),
        schema: examinationReplySchema,
      });
      return settled.map(({ id, decision, ...citation }) => ({
        itemId: id,
        to: 'answered',
        decision,
        evidence: { citation },
      }));
    },

    async assessQuick(call) {
      const assessQuick = (excerpts: Excerpt[], mayRead: boolean): Promise<QuickReply> =>
        ask(model, call, {
          name: 'gauging',
          prompt: (tokens) => quickAssessmentPrompt(call.interview, { excerpts, mayRead }, tokens),
          schema: quickReplySchema,
          isTerse: true,
        });
      const first = await assessQuick(call.excerpts, true);
      const reads = requestedLookUps(first);
      if (reads.length === 0) return toQuickAssessment(first);
      const more = await Promise.all(reads.map(call.read));
      return toQuickAssessment(await assessQuick([...call.excerpts, ...more.flat()], false));
    },

    extras: {
      async standIn(call) {
        const { answers } = await ask(model, call, {
          name: 'stand_in',
          prompt: (tokens) => questionsPrompt('standIn', call.interview, call.items, tokens),
          schema: standInReplySchema,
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
        schema: explanationReplySchema,
      });
      return reply.explanation;
    },
  };
}
