import { setTimeout as sleep } from 'node:timers/promises';
import { truncate } from '../../common/text-helpers';
import type { AskedQuestion, Exchange } from '../../interview/interview-state';
import { nextRoundNumber } from '../../interview/interview-selectors';
import type { Answer, Question } from '../../interview/question-schema';
import { type InterviewEvent, step } from '../../interview/step';
import {
  type Clarification,
  toClarification,
  type UserPrompter,
} from '../../interview/user-prompter';
import { catchProblem } from '../../storage/file-errors';
import type { SecretMasker } from '../../workspace/secrets/redact-secrets';
import { clearPresence, listAwaitedInterviews, markPresent } from '../agents/presence';
import type { Project } from '../project';

const POLL_MS = 500;

export interface RunQuestionsOptions {
  project: Project;
  runId: string;
  user: UserPrompter;
  mask: SecretMasker;
  clarify: (clarification: Clarification) => Promise<void>;
  /** Does the work once the user is free, with the turn's timers held. A failure ends the turn. */
  inTurn: (work: () => Promise<void>) => Promise<void>;
}

/** The server has masked what it could, but does not know the secrets in the run's commands. */
function maskQuestion(question: Question, mask: SecretMasker): Question {
  const { text, why, options, recommended } = question;
  return {
    ...{ ...question, text: mask(text), why: mask(why) },
    options: options.map((option) => ({ ...option, label: mask(option.label) })),
    recommended: recommended && mask(recommended),
  };
}

/** A run cannot come back to a question, so one that is put off is the agent's to decide. */
function toBatchAnswer({ itemId, question }: AskedQuestion, { asked, answer }: Exchange): Answer {
  const shown = asked.question.options.map(({ label }) => label);
  return {
    ...{ itemId, text: answer.text },
    action: answer.action === 'defer' ? 'delegate' : answer.action,
    options: answer.options.map((label) => question.options[shown.indexOf(label)]?.label ?? label),
  };
}

/** For one turn, puts to the user what the run's agent asks through `ask_user`. */
export class RunQuestions {
  private readonly taken = new Set<string>();
  private readonly open = new Map<string, Promise<void>>();
  private readonly ended = new AbortController();
  private readonly watching: Promise<void>;

  constructor(private readonly options: RunQuestionsOptions) {
    this.watching = this.watch();
  }

  /** Lets the user finish what is on screen. True if there was any, which the agent has then missed. */
  async close(): Promise<boolean> {
    this.ended.abort();
    await this.watching;
    const unanswered = [...this.open.values()];
    await Promise.allSettled(unanswered);
    for (const id of this.taken) await clearPresence(this.options.project, id, 'user');
    await Promise.all(unanswered);
    return unanswered.length > 0;
  }

  private async watch(): Promise<void> {
    const { signal } = this.ended;
    try {
      while (!signal.aborted) {
        await this.check();
        await sleep(POLL_MS, undefined, { signal }).catch(() => undefined);
      }
    } catch (error) {
      await this.options.inTurn(() => Promise.reject(error as Error)).catch(() => undefined);
    }
  }

  private async check(): Promise<void> {
    const { project, runId, inTurn } = this.options;
    for (const { id, caller, stage } of await listAwaitedInterviews(project)) {
      if (caller?.run !== runId || stage.at !== 'round') continue;
      await markPresent(project, id, 'user');
      if (this.taken.has(id)) continue;
      this.taken.add(id);
      const answered = inTurn(() => this.answer(id, stage.asked));
      this.open.set(id, answered);
      // One that failed stays, for `close` to throw.
      answered.then(
        () => this.open.delete(id),
        () => undefined,
      );
    }
  }

  /** The answers reach the spec before they reach the agent. */
  private async answer(id: string, asked: readonly AskedQuestion[]): Promise<void> {
    const { project, user, mask, clarify } = this.options;
    try {
      const exchanges = await user.ask(
        asked.map(({ question }) => ({
          title: truncate(mask(question.text), 60),
          question: maskQuestion(question, mask),
        })),
      );
      // They come in the order in which they were answered, numbered as they were shown.
      exchanges.sort((a, b) =>
        a.asked.itemId.localeCompare(b.asked.itemId, 'en', { numeric: true }),
      );
      for (const exchange of exchanges) await clarify(toClarification(exchange));
      const answers = asked.flatMap((each, index) => {
        const exchange = exchanges[index];
        return exchange ? [toBatchAnswer(each, exchange)] : [];
      });
      await project.store.update(id, (batch) => {
        const events: InterviewEvent[] = [
          { type: 'answer', round: nextRoundNumber(batch), answers },
          { type: 'clarifications-written' },
        ];
        return events.reduce((current, event) => step(current, event).interview, batch);
      });
    } catch (error) {
      // Nobody else will answer it, and a resumed run's agent asks afresh.
      await catchProblem(project.store.remove(id));
      throw error;
    }
  }
}
