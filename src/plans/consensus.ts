import { clarificationOf, type LooseQuestion, type User } from '../interview/asking';
import { objectionsIn, type Plan } from './plan';
import type { Roles } from './roles';
import { standingOf, type PlanState } from './state';

const MAX_BATCH = 5;

export interface Table {
  roles: Roles;
  user: User;
  faultsOf: (plan: Plan) => Promise<string[]>;
  /** Called after every call and answer, so that none is ever repeated. */
  save: (state: PlanState) => Promise<void>;
  onProgress: (doing: string) => void;
  canReopen: boolean;
  today: string;
}

async function wantsToReopen(
  choices: LooseQuestion[],
  { user, canReopen }: Table,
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
  choices: LooseQuestion[],
  table: Table,
): Promise<PlanState> {
  const answers = (await table.user.ask(choices)).map(clarificationOf);
  const clarifications = answers.map((answer) => ({ ...answer, date: table.today }));
  return {
    ...state,
    openChoices: [],
    clarifications,
    wishes: ['Work in the clarifications.'],
  };
}

async function write(state: PlanState, { roles, onProgress }: Table): Promise<PlanState> {
  const { drafts, wishes, clarifications } = state;
  const last = drafts.at(-1);
  onProgress(last ? 'The Planner is revising the plan' : 'The Planner is writing the plan');
  const objections = [...wishes, ...(last?.review ? objectionsIn(last.review) : [])];
  const plan = await roles.write(clarifications, last && { plan: last.plan, objections });
  const reviewed = drafts.filter(({ review }) => review !== null);
  const firstCurrent = wishes.length > 0 ? reviewed.length : state.firstCurrent;
  return { ...state, drafts: [...reviewed, { plan, review: null }], wishes: [], firstCurrent };
}

async function review(state: PlanState, plan: Plan, table: Table): Promise<PlanState> {
  table.onProgress(`The Architect and the Critic are reviewing draft ${state.drafts.length}`);
  const verdicts = await table.roles.review(plan, state.clarifications);
  const reviewed = { plan, review: { ...verdicts, faults: await table.faultsOf(plan) } };
  return { ...state, drafts: [...state.drafts.slice(0, -1), reviewed] };
}

async function next(state: PlanState, table: Table): Promise<PlanState | 'reopen'> {
  const { openChoices } = state;
  const last = state.drafts.at(-1);
  if (!last || last.review || state.wishes.length > 0) return write(state, table);
  if (openChoices === null) {
    table.onProgress('Looking for choices that the spec leaves open');
    return { ...state, openChoices: await table.roles.sweep(last.plan) };
  }
  if (openChoices.length === 0) return review(state, last.plan, table);
  if (openChoices.length > MAX_BATCH && (await wantsToReopen(openChoices, table))) return 'reopen';
  return clarify(state, openChoices, table);
}

/** Goes on from any saved state until the reviewers agree, or five rounds show that they will not. */
export async function seekConsensus(from: PlanState, table: Table): Promise<PlanState | 'reopen'> {
  let state = from;
  while (standingOf(state) === 'in-review') {
    const step = await next(state, table);
    if (step === 'reopen') return step;
    await table.save((state = step));
  }
  return state;
}
