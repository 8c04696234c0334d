import type * as z from 'zod';
import type { Clarification, LooseQuestion } from '../interview/asking';
import type { Context, Excerpt } from '../interview/context';
import { locationOf } from '../interview/question';
import { excerptSection, section } from '../interviewers/model/record';
import { openChoicesSchema, toOpenChoices } from '../interviewers/model/open-choices';
import { fitting } from '../models/fitting';
import type { CallOptions, Model } from '../models/model';
import { askStructured } from '../models/structured';
import { specForModel } from '../specs/for-model';
import type { Spec } from '../specs/spec';
import { ARCHITECT, CRITIC, PLANNER, SWEEP } from './instructions';
import { architectSchema, criticSchema, planSchema, type Plan, type Review } from './plan';

/** What every role is shown. */
export interface Grounds {
  spec: Spec;
  context: Context;
  excerpts: Excerpt[];
}

const draftSection = (plan: Plan): string => section('Plan', [JSON.stringify(plan)]);

function clarificationSection(clarifications: Clarification[]): string {
  const lines = clarifications.map(({ question, answer }) => JSON.stringify({ question, answer }));
  return section('Clarifications from the user', lines);
}

/** The Planner, the Architect, the Critic and the sweep: each a fresh call to one model. */
export class Roles {
  constructor(
    private readonly model: Model,
    private readonly grounds: Grounds,
    private readonly options: CallOptions,
  ) {}

  write(
    clarifications: Clarification[],
    revision?: { plan: Plan; objections: string[] },
  ): Promise<Plan> {
    return this.ask('plan', PLANNER, planSchema, [
      clarificationSection(clarifications),
      revision ? draftSection(revision.plan) : '',
      section('Objections', revision?.objections.map((each) => JSON.stringify(each)) ?? []),
    ]);
  }

  /** Neither reviewer sees what the other says. */
  async review(plan: Plan, clarifications: Clarification[]): Promise<Omit<Review, 'faults'>> {
    const parts = [clarificationSection(clarifications), draftSection(plan)];
    const architect = await this.ask('architect', ARCHITECT, architectSchema, parts);
    return { architect, critic: await this.ask('critic', CRITIC, criticSchema, parts) };
  }

  async sweep(plan: Plan): Promise<LooseQuestion[]> {
    return toOpenChoices(await this.ask('sweep', SWEEP, openChoicesSchema, [draftSection(plan)]));
  }

  private ask<T>(name: string, system: string, schema: z.ZodType<T>, parts: string[]): Promise<T> {
    const { spec, context, excerpts } = this.grounds;
    const facts = context.facts.map((fact) => `${locationOf(fact)}: ${JSON.stringify(fact.text)}`);
    const files = context.files.map((file) => JSON.stringify(file));
    const before = [
      specForModel(spec),
      section('Workspace', facts),
      section('Related files', files),
    ];
    const optional = excerpts.map(excerptSection);
    const messages = fitting(this.model, { system, before, optional, after: parts });
    return askStructured(this.model, { ...this.options, name, schema, messages });
  }
}
