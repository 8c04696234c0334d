import type * as z from 'zod';
import type { Clarification, StandaloneQuestion } from '../interview/user-prompter';
import type { WorkspaceContext, Excerpt } from '../interview/workspace-context';
import { formatLocation } from '../interview/question-schema';
import { excerptSection, promptSection } from '../interviewers/model/prompt-sections';
import { openChoicesSchema, toOpenChoices } from '../interviewers/model/open-choices';
import { fitMessages } from '../models/fit-messages';
import type { ModelCallOptions, Model } from '../models/model-port';
import { askStructured } from '../models/structured-reply';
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

/** What every role is shown. */
export interface PlanInputs {
  spec: Spec;
  context: WorkspaceContext;
  excerpts: Excerpt[];
}

const draftSection = (plan: Plan): string => promptSection('Plan', [JSON.stringify(plan)]);

function clarificationSection(clarifications: Clarification[]): string {
  const lines = clarifications.map(({ question, answer }) => JSON.stringify({ question, answer }));
  return promptSection('Clarifications from the user', lines);
}

/** The Planner, the Architect, the Critic and the sweep: each a fresh call to one model. */
export class PlanRoles {
  constructor(
    private readonly model: Model,
    private readonly inputs: PlanInputs,
    private readonly options: ModelCallOptions,
  ) {}

  write(
    clarifications: Clarification[],
    revision?: { plan: Plan; objections: string[] },
  ): Promise<Plan> {
    return this.ask('plan', PLANNER_INSTRUCTIONS, planSchema, [
      clarificationSection(clarifications),
      revision ? draftSection(revision.plan) : '',
      promptSection('Objections', revision?.objections.map((each) => JSON.stringify(each)) ?? []),
    ]);
  }

  /** Neither reviewer sees what the other says. */
  async review(plan: Plan, clarifications: Clarification[]): Promise<Omit<PlanReview, 'faults'>> {
    const parts = [clarificationSection(clarifications), draftSection(plan)];
    const architect = await this.ask('architect', ARCHITECT_INSTRUCTIONS, architectSchema, parts);
    return {
      architect,
      critic: await this.ask('critic', CRITIC_INSTRUCTIONS, criticSchema, parts),
    };
  }

  async findOpenChoices(plan: Plan): Promise<StandaloneQuestion[]> {
    return toOpenChoices(
      await this.ask('sweep', FIND_OPEN_CHOICES_INSTRUCTIONS, openChoicesSchema, [
        draftSection(plan),
      ]),
    );
  }

  private ask<T>(name: string, system: string, schema: z.ZodType<T>, parts: string[]): Promise<T> {
    const { spec, context, excerpts } = this.inputs;
    const facts = context.facts.map(
      (fact) => `${formatLocation(fact)}: ${JSON.stringify(fact.text)}`,
    );
    const files = context.files.map((file) => JSON.stringify(file));
    const before = [
      formatSpecForModel(spec),
      promptSection('Workspace', facts),
      promptSection('Related files', files),
    ];
    const optional = excerpts.map(excerptSection);
    const messages = fitMessages(this.model, { system, before, optional, after: parts });
    return askStructured(this.model, { ...this.options, name, schema, messages });
  }
}
