import { getProjectType } from '../../interview/interview-selectors';
import type {
  AssessmentCall,
  Interviewer,
  InterviewerCall,
  OpeningCall,
  Proposal,
} from '../../interview/interviewer-port';
import type { Excerpt } from '../../interview/workspace-context';
import { estimatePromptTokens } from '../../models/estimate-tokens';
import { PROMPT_SHARE } from '../../models/fit-messages';
import type { Model, StructuredRequest } from '../../models/model-port';
import { askStructured } from '../../models/structured-reply';
import { askWithReading } from '../../reading/ask-with-reading';
import { CodeReader } from '../../reading/code-reader';
import { readRequestSchema } from '../../reading/read-request';
import { selectDecisions } from './earlier-decisions';
import type { InterviewSources } from './interview-sources';
import {
  assessmentPrompt,
  draftPrompt,
  examinationPrompt,
  type FittedPrompt,
  openingPrompt,
  questionsPrompt,
  replyPrompt,
  withMaterial,
} from './interviewer-prompts';
import {
  quickAssessmentPrompt,
  type QuickReply,
  quickReplySchema,
  requestedLookUps,
  toQuickAssessment,
} from './quick-prompt';
import {
  assessmentReplySchema,
  draftReplySchema,
  examinationReplySchema,
  explanationReplySchema,
  openingReplySchema,
  parseAnswersRead,
  parseCompleteItems,
  sketchReplySchema,
  standInReplySchema,
} from './reply-schemas';
import {
  assessmentReplyToProposal,
  examinationReplyToProposal,
  openingReplyToProposal,
  type PromptTerms,
  toAnswerReading,
  toItemProposal,
} from './reply-to-proposal';
import { validateAssessment, validateItems } from './validate-reply';

const TEMPERATURE = 0.1;

type Request<T> = Pick<
  StructuredRequest<T>,
  'name' | 'schema' | 'isTerse' | 'validate' | 'onPartial'
> & {
  prompt: (contextTokens: number) => FittedPrompt;
};

/** The first question waits for the opening's prompt to be read, so its code is kept short. */
const OPENING_MATERIAL_TOKENS = 16_000;
/** A call that reads leaves the rest of the context to the code. */
const INTERVIEW_SHARE = 0.75;
/** Of the context, for earlier decisions. An assessment pays for them in every round. */
const DECISION_SHARES = { opening: 0.15, assessment: 0.03 };

async function ask<T>(
  model: Model,
  call: InterviewerCall,
  request: Request<T>,
  reader?: CodeReader,
): Promise<T> {
  const { signal, onUsage, onProgress, onNotice } = call;
  const { contextTokens } = model;
  const { messages, disclosures } = request.prompt(
    reader ? contextTokens * INTERVIEW_SHARE : contextTokens,
  );
  disclosures.forEach(onNotice);
  const options = { ...request, signal, onUsage, onProgress, onNotice, temperature: TEMPERATURE };
  try {
    const reply = await (reader
      ? askWithReading(model, reader, {
          ...options,
          messages: (material) => withMaterial(messages, material),
        })
      : askStructured(model, { ...options, messages }));
    const [fault] = request.validate?.(reply) ?? [];
    if (fault !== undefined) onNotice(`A part of the model's reply was set aside. ${fault}`);
    return reply;
  } catch (error) {
    // An endpoint that refuses a long prompt may say how much it takes.
    if (model.contextTokens < contextTokens) return ask(model, call, request, reader);
    throw error;
  }
}

async function openLedgerWithModel(
  model: Model,
  sources: InterviewSources,
  call: OpeningCall,
  reader: CodeReader,
): Promise<Proposal> {
  const { interview } = call;
  const all = await sources.decisions(call);
  const terms: PromptTerms = { challenge: 'contrarian', decisions: [] };
  let handedOver = 0;
  const reply = await ask(model, call, {
    name: 'opening',
    prompt(tokens) {
      terms.decisions = selectDecisions(all, interview.idea, tokens * DECISION_SHARES.opening);
      const { messages, disclosures } = openingPrompt(interview, terms.decisions, tokens);
      const room = Math.min(
        tokens * PROMPT_SHARE - estimatePromptTokens(messages),
        OPENING_MATERIAL_TOKENS,
      );
      if (terms.decisions.length < all.length)
        disclosures.push(
          `Of ${all.length} earlier decisions, the model saw the ${terms.decisions.length} that are closest to your idea or newest.`,
        );
      return { messages: withMaterial(messages, reader.material(room)), disclosures };
    },
    schema: openingReplySchema(getProjectType(interview)),
    isTerse: true,
    validate: (candidate) => validateItems(interview, candidate),
    onPartial(partial) {
      const items = parseCompleteItems(partial);
      if (items.length <= handedOver) return;
      handedOver = items.length;
      call.onItems(items.map((item) => toItemProposal(item, terms)));
    },
  });
  return openingReplyToProposal(reply, terms);
}

async function assessWithModel(
  model: Model,
  sources: InterviewSources,
  call: AssessmentCall,
): Promise<Proposal> {
  const { interview, challenge } = call;
  const all = await sources.decisions(call);
  const terms: PromptTerms = { challenge, decisions: [] };
  let isHandedOver = false;
  const reply = await ask(model, call, {
    name: 'assessment',
    prompt(tokens) {
      terms.decisions = selectDecisions(all, interview.idea, tokens * DECISION_SHARES.assessment);
      return assessmentPrompt(interview, { ...call, ...terms }, tokens);
    },
    schema: assessmentReplySchema(getProjectType(interview)),
    isTerse: true,
    validate: (candidate) => validateAssessment(interview, candidate),
    onPartial(partial) {
      const start = isHandedOver ? undefined : parseAnswersRead(partial);
      if (!start) return;
      isHandedOver = true;
      call.onAnswersRead?.(toAnswerReading(start, interview));
    },
  });
  return assessmentReplyToProposal(reply, interview, terms);
}

/** `scorer` opens, assesses and looks things up; `model` words the spec and answers questions. */
export function createModelInterviewer(
  model: Model,
  sources: InterviewSources,
  scorer: Model = model,
): Interviewer {
  return {
    tag: { kind: 'model', name: model.name },

    open: (call) =>
      sources.withReader(
        call,
        { contextTokens: scorer.contextTokens, purpose: 'opening' },
        (reader) => openLedgerWithModel(scorer, sources, call, reader),
      ),

    assess: (call) => assessWithModel(scorer, sources, call),

    lookUp: (call) =>
      sources.withReader(
        call,
        { contextTokens: scorer.contextTokens, purpose: 'look-up' },
        async (reader) => {
          const { interview, items, signal, onProgress } = call;
          const mayRead = reader.stepsLeft > 0;
          await reader.read(
            items.map(({ lookUp }) => readRequestSchema.parse(lookUp?.where)),
            signal,
            onProgress,
          );
          if (!mayRead) return { changes: [], rewordings: [], items: [] };
          const prompt = (tokens: number): FittedPrompt =>
            examinationPrompt(interview, items, tokens);
          const reply = await ask(
            scorer,
            call,
            { name: 'examination', prompt, schema: examinationReplySchema },
            reader,
          );
          return examinationReplyToProposal(reply, interview);
        },
      ),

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

    reply: (call) =>
      sources.withReader(
        call,
        { contextTokens: model.contextTokens, purpose: 'question' },
        async (reader) => {
          const prompt = (tokens: number): FittedPrompt =>
            replyPrompt(call.interview, call, tokens);
          const { explanation, cite } = await ask(
            model,
            call,
            { name: 'explanation', prompt, schema: explanationReplySchema },
            reader,
          );
          return { text: explanation, citations: cite };
        },
      ),
  };
}
