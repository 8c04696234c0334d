import { ProblemError } from '../common/problem-error';
import { truncate } from '../common/text-helpers';
import type { Interview } from '../interview/interview-state';
import { step } from '../interview/step';
import type { Model } from '../models/model-port';
import { catchProblem } from '../storage/file-errors';
import type { FrontEnd } from '../workflows/front-end';
import { Conductor } from '../workflows/interviews/conductor';
import { startInterview, type StartInterviewRequest } from '../workflows/interviews/open-interview';
import { Project } from '../workflows/project';
import { AgentSession } from './agent-session';
import { AgentTasks } from './agent-tasks';
import type { ToolResult } from './tool-results';

const ID = /^[A-Za-z0-9][A-Za-z0-9-]{0,63}$/;

/** The interviews that one server holds. Any can be opened again by its id, as after a restart. */
export class AgentSessions {
  private readonly open = new Map<string, Promise<AgentSession>>();

  constructor(private readonly project: Project) {}

  async startInterview(
    name: string,
    request: Pick<StartInterviewRequest, 'idea' | 'style'>,
  ): Promise<string> {
    // A client that timed out calls again, and must not begin a second one.
    const isSame = ({ caller, idea }: Interview): boolean =>
      caller?.role === 'leads' && caller.name === name && idea === request.idea.normalize();
    const { interviews } = await this.project.store.list();
    const begun = interviews.find(
      ({ interview }) => isSame(interview) && interview.stage.at !== 'done',
    )?.interview;
    if (begun) {
      await this.project.store.update(
        begun.id,
        (current) => step(current, { type: 'resume' }).interview,
      );
      return begun.id;
    }
    const tasks = new AgentTasks(name);
    const caller = { name, role: 'leads', spec: null, run: null } as const;
    const conductor = await startInterview(this.project, agentFrontEnd(tasks), {
      ...request,
      caller,
    });
    this.open.set(conductor.id, Promise.resolve(new AgentSession(conductor, tasks)));
    return conductor.id;
  }

  get(id: string): Promise<AgentSession> {
    const session = this.open.get(id) ?? this.load(id);
    this.open.set(id, session);
    session.catch(() => this.open.delete(id));
    return session;
  }

  /** Waits, and lets go of a session that has ended. */
  async wait(id: string, limitMs: number, signal: AbortSignal): Promise<ToolResult> {
    const session = await this.get(id);
    const result = await session.wait(limitMs, signal);
    if (['answered', 'done', 'stopped'].includes(result.status) && this.open.delete(id))
      await session.close();
    return result;
  }

  async closeAll(): Promise<void> {
    await Promise.allSettled(
      [...this.open.values()].map(async (session) => (await session).close()),
    );
  }

  private async load(id: string): Promise<AgentSession> {
    const saved = ID.test(id) ? await catchProblem(this.project.store.open(id)) : undefined;
    if (saved instanceof ProblemError && saved.code !== 'interview-not-found') throw saved;
    if (!saved || saved instanceof ProblemError)
      throw new ProblemError(
        'interview-not-found',
        `Nothing in this folder has the id "${truncate(id, 70)}".`,
        'Use the id that ask_user or start_interview gave you.',
      );
    const tasks = new AgentTasks(saved.interview.caller?.name ?? '');
    return new AgentSession(new Conductor(this.project, agentFrontEnd(tasks), saved), tasks);
  }
}

function agentFrontEnd(model: Model): FrontEnd {
  return {
    isAgent: true,
    models: () => Promise.resolve({ model, find: () => Promise.resolve(model) }),
    unsavedText: () => undefined,
    askForProject: () => Promise.resolve(undefined),
    log(error) {
      if (!(error instanceof ProblemError)) console.error(error);
    },
  };
}
