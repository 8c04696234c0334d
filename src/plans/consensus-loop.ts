import {
  toClarification,
  type StandaloneQuestion,
  type UserPrompter,
} from '../interview/user-prompter';
import { listObjections, type Plan } from './plan-schema';
import type { PlanRoles } from './plan-roles';
import { getPlanStatus, type PlanDraft, type PlanState } from './plan-state';

const MAX_BATCH = 5;

export interface ConsensusContext {
  roles: PlanRoles;
  user: UserPrompter;
  validate: (plan: Plan) => Promise<string[]>;
  /** Called after every call and answer, so that none is ever repeated. */
  save: (state: PlanState) => Promise<void>;
  onProgress: (doing: string) => void;
  canReopen: boolean;
  today: string;
}

async function wantsToReopen(
  choices: StandaloneQuestion[],
  { user, canReopen }: ConsensusContext,
): Promise<boolean> {
  const reopen = { id: 'reopen', label: 'Reopen the interview' } as const;
  const action = await user.choose({
    title: 'The request is under-specified',
    text: `A plan would have to settle ${choices.length} things that the spec does not.`,
    points: choices.map(({ question }) => question.text),
    actions: [...(canReopen ? [reopen] : []), { id: 'continue', label: 'Answer them here' }],
  });
  return action === 'reopen';
}

async function clarify(
  state: PlanState,
  choices: StandaloneQuestion[],
  context: ConsensusContext,
): Promise<PlanState> {
  const answers = (await context.user.ask(choices)).map(toClarification);
  const clarifications = answers.map((answer) => ({ ...answer, date: context.today }));
  return {
    ...state,
    openChoices: [],
    clarifications,
    wishes: ['Work in the clarifications.'],
  };
}

async function write(
  state: PlanState,
  { roles, onProgress }: ConsensusContext,
): Promise<PlanState> {
  const { drafts, wishes, clarifications } = state;
  const last = drafts.at(-1);
  onProgress(last ? 'The Planner is revising the plan' : 'The Planner is writing the plan');
  const objections = [...wishes, ...(last?.review ? listObjections(last.review) : [])];
  const draft = await roles.write(clarifications, last && { plan: last.plan, objections });
  const reviewed = drafts.filter(({ review }) => review !== null);
  const firstCurrent = wishes.length > 0 ? reviewed.length : state.firstCurrent;
  return { ...state, drafts: [...reviewed, draft], wishes: [], firstCurrent };
}

async function review(
  state: PlanState,
  draft: PlanDraft,
  context: ConsensusContext,
): Promise<PlanState> {
  const { plan } = draft;
  context.onProgress(`The Architect and the Critic are reviewing draft ${state.drafts.length}`);
  const verdicts = await context.roles.review(draft, state.clarifications);
  const reviewed = { ...draft, review: { ...verdicts, faults: await context.validate(plan) } };
  return { ...state, drafts: [...state.drafts.slice(0, -1), reviewed] };
}

async function next(state: PlanState, context: ConsensusContext): Promise<PlanState | 'reopen'> {
  const { openChoices } = state;
  const last = state.drafts.at(-1);
  if (!last || last.review || state.wishes.length > 0) return write(state, context);
  if (openChoices === null) {
    context.onProgress('Looking for choices that the spec leaves open');
    return { ...state, openChoices: await context.roles.findOpenChoices(last.plan) };
  }
  if (openChoices.length === 0) return review(state, last, context);
  if (openChoices.length > MAX_BATCH && (await wantsToReopen(openChoices, context)))
    return 'reopen';
  return clarify(state, openChoices, context);
}

/** Goes on from any saved state until the reviewers agree, or five rounds show that they will not. */
export async function seekConsensus(
  from: PlanState,
  context: ConsensusContext,
): Promise<PlanState | 'reopen'> {
  let state = from;
  while (getPlanStatus(state) === 'in-review') {
    const step = await next(state, context);
    if (step === 'reopen') return step;
    await context.save((state = step));
  }
  return state;
}
