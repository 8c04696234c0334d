import { posix } from 'node:path';
import type * as z from 'zod';
import type { Clarification, StandaloneQuestion } from '../interview/user-prompter';
import type { WorkspaceContext } from '../interview/workspace-context';
import { formatLocation } from '../interview/question-schema';
import { promptSection } from '../interviewers/model/prompt-sections';
import { openChoicesSchema, toOpenChoices } from '../interviewers/model/open-choices';
import { fitMessages } from '../models/fit-messages';
import type { ChatMessage, ModelCallOptions, Model } from '../models/model-port';
import { askStructured } from '../models/structured-reply';
import { askWithReading, messagesWithMaterial } from '../reading/ask-with-reading';
import type { CodeReader } from '../reading/code-reader';
import { READING_INSTRUCTIONS } from '../reading/read-request';
import { formatSpecForModel } from '../specs/spec-for-model';
import type { Spec } from '../specs/spec-types';
import {
  ARCHITECT_INSTRUCTIONS,
  CRITIC_INSTRUCTIONS,
  PLANNER_INSTRUCTIONS,
  FIND_OPEN_CHOICES_INSTRUCTIONS,
} from './plan-instructions';
import {
  architectSchema,
  criticSchema,
  planSchema,
  type Plan,
  type PlanReview,
} from './plan-schema';
import { listFilesRead, type PlanDraft } from './plan-state';

/** What every role is shown. */
export interface PlanInputs {
  spec: Spec;
  context: WorkspaceContext;
  /** One for all roles, so they share what was read, and the steps. */
  reader: CodeReader;
}

const draftSection = (plan: Plan): string => promptSection('Plan', [JSON.stringify(plan)]);

function clarificationSection(clarifications: Clarification[]): string {
  const lines = clarifications.map(({ question, answer }) => JSON.stringify({ question, answer }));
  return promptSection('Clarifications from the user', lines);
}

function unreadFiles({ steps }: Plan, reader: CodeReader): string[] {
  const read = listFilesRead(reader.kept());
  const named = new Set(
    steps.flatMap(({ files }) => files).map(({ path }) => posix.normalize(path)),
  );
  return [...named].filter((path) => reader.hasFile(path) && !read.includes(path));
}

/** The Planner, the Architect, the Critic and the sweep: each a fresh call to one model. */
export class PlanRoles {
  constructor(
    private readonly model: Model,
    private readonly inputs: PlanInputs,
    private readonly options: ModelCallOptions & { onRead: () => Promise<void> },
  ) {}

  async write(
    clarifications: Clarification[],
    revision?: { plan: Plan; objections: string[] },
  ): Promise<PlanDraft> {
    const plan = await this.ask('plan', PLANNER_INSTRUCTIONS, planSchema, [
      clarificationSection(clarifications),
      revision ? draftSection(revision.plan) : '',
      promptSection('Objections', revision?.objections.map((each) => JSON.stringify(each)) ?? []),
    ]);
    return { plan, unread: unreadFiles(plan, this.inputs.reader), review: null };
  }

  /** Neither reviewer sees what the other says. Both see the files that the Planner named unread. */
  async review(
    { plan, unread }: PlanDraft,
    clarifications: Clarification[],
  ): Promise<Omit<PlanReview, 'faults'>> {
    await this.inputs.reader.add(unread.map((path) => ({ path, from: 0, to: 0 })));
    const parts = [clarificationSection(clarifications), draftSection(plan)];
    const architect = await this.ask('architect', ARCHITECT_INSTRUCTIONS, architectSchema, parts);
    return {
      architect,
      critic: await this.ask('critic', CRITIC_INSTRUCTIONS, criticSchema, parts),
    };
  }

  /** It sees what was read, and cannot read more. */
  async findOpenChoices(plan: Plan): Promise<StandaloneQuestion[]> {
    const { model, inputs, options } = this;
    const messages = messagesWithMaterial(model, inputs.reader, (material) =>
      this.prompt(FIND_OPEN_CHOICES_INSTRUCTIONS, [material, draftSection(plan)]),
    );
    const request = { ...options, name: 'sweep', schema: openChoicesSchema, messages };
    return toOpenChoices(await askStructured(model, request));
  }

  private ask<T>(name: string, role: string, schema: z.ZodType<T>, parts: string[]): Promise<T> {
    const { reader } = this.inputs;
    const system = reader.stepsLeft > 0 ? `${role}\n\n${READING_INSTRUCTIONS}` : role;
    return askWithReading(this.model, reader, {
      ...this.options,
      name,
      schema,
      messages: (material) => this.prompt(system, [material, ...parts]),
    });
  }

  private prompt(system: string, after: string[]): ChatMessage[] {
    const { spec, context } = this.inputs;
    const facts = context.facts.map(
      (fact) => `${formatLocation(fact)}: ${JSON.stringify(fact.text)}`,
    );
    const files = context.files.map((file) => JSON.stringify(file));
    const before = [
      formatSpecForModel(spec),
      promptSection('Workspace', facts),
      promptSection('Files that share words with the spec', files),
    ];
    return fitMessages(this.model, { system, before, optional: [], after });
  }
}
