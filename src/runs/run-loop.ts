import type { AgentReply } from '../agents/agent-conversation';
import { quoteAgent } from '../agents/agent-failure';
import { ProblemError } from '../common/problem-error';
import type { Clarification, UserPrompter } from '../interview/user-prompter';
import { plural } from '../common/text-helpers';
import type { Model, ModelCallOptions } from '../models/model-port';
import { shortHash } from '../storage/slugify';
import { readFileStamps } from '../workspace/file-changes';
import { offerToAccept } from './accept-flags';
import { buildAgentPrompt, formatFailureEvidence, type RunInputs } from './agent-prompt';
import { parseDecisionRequest, resolveDecision } from './decision-requests';
import { evaluateWork, type EvaluationInput } from './evaluate-work';
import {
  areCriteriaJudged,
  scoreEvaluation,
  verdictDetails,
  type Evaluation,
} from './evaluation-result';
import type { RunState } from './run-state';
import { reframeProblem, suggestPersonas } from './reframe-problem';

/** After this many, the work is evaluated as it stands, so an agent cannot ask for ever. */
const MAX_DECISION_REQUESTS = 5;

/** What the loop needs from outside. */
export interface RunEnvironment {
  inputs: RunInputs;
  evaluationInput: Omit<EvaluationInput, 'baseline'>;
  /** The judge's model, for classifying a question and for reframing. It masks what it is sent. */
  adviser: Model | null;
  user: UserPrompter;
  callOptions: ModelCallOptions & { onProgress: (text: string) => void };
  /** One fresh conversation. It gives the agent's reply, and leaves no process behind. */
  work: (prompt: string) => Promise<AgentReply>;
  clarify: (clarification: Clarification) => Promise<void>;
  isSpecEdited: () => Promise<boolean>;
  save: (state: RunState) => Promise<void>;
}

/** An agent passes its model's error on as an ordinary reply, so its words are the diagnosis. */
function describeUnchanged({ text }: AgentReply): string {
  return `The agent changed no file. ${quoteAgent(text)}`;
}

function idleAgentError(reply: AgentReply): ProblemError {
  return new ProblemError(
    'agent-failed',
    describeUnchanged(reply),
    'Deal with what it reports, such as its model, quota or sign-in, and resume the run. If the work is already done, evaluate it.',
  );
}

async function runIteration(
  from: RunState,
  environment: RunEnvironment,
): Promise<{ state: RunState; reply: AgentReply }> {
  const { evaluationInput, user, callOptions } = environment;
  const files = async (): Promise<string> => {
    const stamps = await readFileStamps(evaluationInput.openWorkspace(), callOptions.signal);
    return shortHash(JSON.stringify(Object.entries(stamps).sort()));
  };
  let state = { ...from, files_before: from.files_before ?? (await files()) };
  await environment.save(state);
  let reply: AgentReply = { text: '', stopReason: 'end_turn', hasUsedTools: false };
  for (let requests = 0; requests < MAX_DECISION_REQUESTS; requests++) {
    callOptions.onProgress('The agent is working');
    reply = await environment.work(buildAgentPrompt(environment.inputs, state));
    const request = parseDecisionRequest(reply.text);
    if (!request) break;
    const context = {
      spec: evaluationInput.spec,
      model: environment.adviser,
      user,
      internalDecisions: state.internal_decisions,
    };
    const { clarification, isInternal } = await resolveDecision(request, context, callOptions);
    await environment.clarify(clarification);
    if (isInternal)
      callOptions.onNotice?.(
        `Decided as an internal choice: ${request.question} ${clarification.answer}`,
      );
    await environment.save(
      (state = { ...state, internal_decisions: state.internal_decisions + Number(isInternal) }),
    );
  }
  const hasChanged = state.files_before !== (await files());
  // Only a judge can find that work which the agent never looked at is already done.
  if (!hasChanged && !reply.hasUsedTools && !evaluationInput.model) throw idleAgentError(reply);
  if (!hasChanged) callOptions.onNotice?.(describeUnchanged(reply));
  const done = { has_changed: hasChanged, files_before: null, reframing: null };
  return { state: { ...state, ...done, last_checkpoint: 'worked' }, reply };
}

/** Times and counts differ from one attempt to the next, though the failure is the same. */
function failureSignature({ checks, criteria, flags }: Evaluation): string {
  const outputs = checks
    .filter(({ state }) => state !== 'passed')
    .map((check) => check.command + check.output);
  const unmet = criteria.filter(({ verdict }) => verdict !== 'met').map(({ id }) => id);
  return shortHash(JSON.stringify([outputs.join().replace(/[\d.]+/g, '#'), unmet, flags.length]));
}

async function verify(state: RunState, environment: RunEnvironment): Promise<RunState> {
  const found = await evaluateWork(
    { ...environment.evaluationInput, baseline: state.baseline },
    environment.callOptions,
  );
  const edited = (await environment.isSpecEdited())
    ? ['The spec was edited during the run. It was judged as it stood at the start.']
    : [];
  const flagged = scoreEvaluation({ ...found, flags: [...found.flags, ...edited] });
  const evaluation = await offerToAccept(flagged, environment.user, 'Send it back');
  const { passed, score } = evaluation;
  const iteration = state.iteration + 1;
  const entry = {
    iteration,
    passed,
    score,
    timestamp: new Date().toISOString(),
    failure: failureSignature(evaluation),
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

async function reframeIfStuck(
  state: RunState,
  { evaluationInput, adviser, user, callOptions }: RunEnvironment,
): Promise<RunState> {
  const persona = suggestPersonas(state.verification_history).find(
    (view) => !state.views_used.includes(view),
  );
  if (persona === undefined || !state.evaluation || state.reframing) return state;
  callOptions.onProgress(`Stuck: looking at it as the ${persona}`);
  const impasse = { spec: evaluationInput.spec, trouble: formatFailureEvidence(state.evaluation) };
  const reframing = await reframeProblem(persona, impasse, adviser, callOptions);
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

/**
 * Works and evaluates from any saved state, until it passes or the iterations run out. It throws
 * when the agent does nothing, or fails twice in a row without changing a file.
 */
export async function runUntilPassed(
  from: RunState,
  environment: RunEnvironment,
): Promise<RunState> {
  let state = from;
  let unchanged: AgentReply[] = [];
  while (state.status === 'running') {
    const last = unchanged.at(-1);
    if (last && (unchanged.length > 1 || !last.hasUsedTools)) throw idleAgentError(last);
    if (state.last_checkpoint !== 'worked') {
      const worked = await runIteration(await reframeIfStuck(state, environment), environment);
      await environment.save((state = worked.state));
      unchanged = state.has_changed ? [] : [...unchanged, worked.reply];
    }
    await environment.save((state = await verify(state, environment)));
  }
  return state;
}

/** The true status in words, for a run that has ended. */
export function describeRunResult({
  evaluation,
  iteration,
  has_changed: hasChanged,
  status,
}: RunState): string {
  const idle = hasChanged ? [] : ['The agent changed no file in its last iteration.'];
  const count = plural(iteration, 'iteration');
  const passed = areCriteriaJudged(evaluation) ? 'It passed' : 'The commands passed';
  const head = status === 'passed' ? `${passed} after ${count}.` : `It did not pass in ${count}.`;
  return [head, ...idle, ...(evaluation ? verdictDetails(evaluation) : [])].join(' ');
}
