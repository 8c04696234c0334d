import type { Clarification, User } from '../interview/asking';
import { plural } from '../interview/words';
import type { CallOptions } from '../models/model';
import { shortHash } from '../storage/slug';
import { stampsOf } from '../workspace/changes';
import { assignment, evidenceOf, type Papers } from './assignment';
import { findHalt, route } from './decisions';
import { evaluate, type Examination } from './evaluate';
import { scored, shortfalls, type Evaluation } from './evaluation';
import type { RunState } from './state';
import { reframe, viewsFor } from './unstuck';

/** After this many, the work is evaluated as it stands, so an agent cannot ask for ever. */
const MAX_HALTS = 5;

/** What the loop needs from outside. */
export interface Site {
  papers: Papers;
  examination: Omit<Examination, 'baseline'>;
  user: User;
  watching: CallOptions & { onProgress: (text: string) => void };
  /** One fresh conversation. It gives the agent's reply, and leaves no process behind. */
  work: (prompt: string) => Promise<string>;
  clarify: (clarification: Clarification) => Promise<void>;
  isSpecEdited: () => Promise<boolean>;
  save: (state: RunState) => Promise<void>;
}

async function work(from: RunState, site: Site): Promise<RunState> {
  const { examination, user, watching } = site;
  const files = async (): Promise<string> => {
    const stamps = await stampsOf(examination.openWorkspace(), watching.signal);
    return shortHash(JSON.stringify(Object.entries(stamps).sort()));
  };
  let state = { ...from, files_before: from.files_before ?? (await files()) };
  await site.save(state);
  for (let halts = 0; halts < MAX_HALTS; halts++) {
    watching.onProgress('The agent is working');
    const halt = findHalt(await site.work(assignment(site.papers, state)));
    if (!halt) break;
    const router = { ...examination, user, internalDecisions: state.internal_decisions };
    const { clarification, isInternal } = await route(halt, router, watching);
    await site.clarify(clarification);
    if (isInternal)
      watching.onNotice?.(
        `Decided as an internal choice: ${halt.question} ${clarification.answer}`,
      );
    await site.save(
      (state = { ...state, internal_decisions: state.internal_decisions + Number(isInternal) }),
    );
  }
  const hasChanged = state.files_before !== (await files());
  return {
    ...state,
    last_checkpoint: 'worked',
    has_changed: hasChanged,
    files_before: null,
    reframing: null,
  };
}

/** Flags alone stand between the work and a pass: only the user can say that they are fine. */
async function acceptsFlags(evaluation: Evaluation, user: User): Promise<boolean> {
  if (evaluation.passed || !scored({ ...evaluation, flags: [] }).passed) return false;
  const action = await user.choose({
    title: 'It passes, but not on the terms it started with',
    text: 'Was this meant?',
    points: evaluation.flags,
    actions: [
      { id: 'send-back', label: 'Send it back' },
      { id: 'accept', label: 'Accept it' },
    ],
  });
  return action === 'accept';
}

/** Times and counts differ from one attempt to the next, though the failure is the same. */
function signatureOf({ checks, criteria, flags }: Evaluation): string {
  const outputs = checks
    .filter(({ state }) => state !== 'passed')
    .map((check) => check.command + check.output);
  const unmet = criteria.filter(({ verdict }) => verdict !== 'met').map(({ id }) => id);
  return shortHash(JSON.stringify([outputs.join().replace(/[\d.]+/g, '#'), unmet, flags.length]));
}

async function verify(state: RunState, site: Site): Promise<RunState> {
  const found = await evaluate({ ...site.examination, baseline: state.baseline }, site.watching);
  const edited = (await site.isSpecEdited())
    ? ['The spec was edited during the run. It was judged as it stood at the start.']
    : [];
  const flagged = scored({ ...found, flags: [...found.flags, ...edited] });
  const evaluation = (await acceptsFlags(flagged, site.user))
    ? { ...flagged, passed: true }
    : flagged;
  const { passed, score } = evaluation;
  const iteration = state.iteration + 1;
  const entry = {
    iteration,
    passed,
    score,
    timestamp: new Date().toISOString(),
    failure: signatureOf(evaluation),
  };
  const status = passed ? 'passed' : iteration >= state.max_iterations ? 'failed' : 'running';
  const history = [...state.verification_history, entry];
  return {
    ...state,
    iteration,
    status,
    evaluation,
    last_checkpoint: 'evaluated',
    verification_history: history,
  };
}

async function unstick(state: RunState, { examination, user, watching }: Site): Promise<RunState> {
  const persona = viewsFor(state.verification_history).find(
    (view) => !state.views_used.includes(view),
  );
  if (persona === undefined || !state.evaluation || state.reframing) return state;
  watching.onProgress(`Stuck: looking at it as the ${persona}`);
  const impasse = { spec: examination.spec, trouble: evidenceOf(state.evaluation) };
  const reframing = await reframe(persona, impasse, examination.model, watching);
  const consent = {
    title: `The ${persona} would cut scope or go against the spec`,
    text: reframing.text,
    points: reframing.steps,
    actions: [
      { id: 'decline', label: 'Keep to the spec' },
      { id: 'allow', label: 'Let the agent try it' },
    ],
  };
  const isAllowed = !reframing.changesSpec || (await user.choose(consent)) === 'allow';
  return {
    ...state,
    views_used: [...state.views_used, persona],
    reframing: isAllowed ? reframing : null,
  };
}

/** Works and evaluates from any saved state, until it passes or the iterations run out. */
export async function runUntilPassed(from: RunState, site: Site): Promise<RunState> {
  let state = from;
  while (state.status === 'running') {
    if (state.last_checkpoint !== 'worked') {
      await site.save((state = await work(await unstick(state, site), site)));
    }
    await site.save((state = await verify(state, site)));
  }
  return state;
}

/** The true status in words, for a run that has ended. */
export function causeOf({
  evaluation,
  iteration,
  has_changed: hasChanged,
  status,
}: RunState): string {
  const idle = hasChanged ? [] : ['The agent changed no file in its last iteration.'];
  const unjudged = evaluation?.hasModel
    ? []
    : ['No model is set, so the criteria were not judged.'];
  const why = status === 'passed' ? unjudged : evaluation ? shortfalls(evaluation) : [];
  const head = status === 'passed' ? 'It passed after' : 'It did not pass in';
  return [`${head} ${plural(iteration, 'iteration')}.`, ...idle, ...why].join(' ');
}
