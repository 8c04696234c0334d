import { randomUUID } from 'node:crypto';
import { ProblemError, toProblem } from '../common/problem-error';
import { isSameText } from '../common/text-helpers';
import type { AskedQuestion, Exchange } from '../interview/interview-state';
import { detectAnswerIntent } from '../interview/ledger/answer-intents';
import { pairAnswers } from '../interview/ledger/apply-answers';
import type { UserAction } from '../interview/user-actions';
import type { ChoicePrompt, StandaloneQuestion, UserPrompter } from '../interview/user-prompter';
import { ModelFailure } from '../models/model-failure';
import type { ModelCallOptions } from '../models/model-port';
import { ChangeEmitter } from './change-emitter';
import { maskUserAction, SECRET_NOTICE } from './mask-user-text';
import type { Project } from './project';
import type { Session } from './session';
import {
  type ProcedureScreen,
  type ProcedureView,
  standaloneQuestionView,
} from './view/procedure-view';

/** What a procedure's body works with. It is also fit to pass to a model call. */
export interface ProcedureContext<Detail> extends Required<Omit<ModelCallOptions, 'onUsage'>> {
  user: UserPrompter;
  show: (detail: Detail) => void;
}

/**
 * A long piece of work that may need the user: a plan or a run. Its body saves its own
 * checkpoints, so Retry and Resume both run it again from the top.
 */
export class Procedure<Detail> extends ChangeEmitter implements Session<ProcedureView<Detail>> {
  readonly id = randomUUID();
  private isClosed = false;
  private screen: ProcedureScreen = { at: 'stopped' };
  private notices: string[] = [];
  private roundsAsked = 0;
  private running = new AbortController();
  private ending = Promise.resolve();
  /** Takes the reply to what is on screen, or throws a `ProblemError`. */
  private reply: ((action: UserAction) => void) | undefined;

  constructor(
    readonly project: Project,
    private detail: Detail,
    private readonly body: (context: ProcedureContext<Detail>) => Promise<void>,
    private readonly log: (error: unknown) => void,
  ) {
    super();
    this.retry();
  }

  view(): ProcedureView<Detail> {
    return { screen: this.screen, notices: this.notices, detail: this.detail };
  }

  async act(action: UserAction): Promise<void> {
    if (action.type === 'stop' || saysStop(action, this.screen)) await this.stop();
    else if (action.type === 'resume') this.retry();
    else if (action.type === 'dismiss-notices') this.setNotices([]);
    else if (action.type === 'answer') {
      const masked = await maskUserAction(this.project, action);
      (this.reply ?? refuse)(masked);
      if (masked !== action) this.setNotices([...new Set([...this.notices, SECRET_NOTICE])]);
    } else if (action.type !== 'typing') (this.reply ?? refuse)(action);
  }

  cancel(): void {
    void this.stop();
  }

  retry(): void {
    if (this.isClosed) return;
    if (this.screen.at !== 'failure' && this.screen.at !== 'stopped') return;
    const { signal } = (this.running = new AbortController());
    this.wait('Starting');
    // The attempt before may still be ending its processes.
    this.ending = this.ending.then(() => this.attempt(signal));
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.stop();
  }

  /** Resolves once the body has cleaned up. */
  private async stop(): Promise<void> {
    const { screen, ending } = this;
    if (screen.at === 'finished' || screen.at === 'stopped') return;
    this.reply = undefined;
    this.running.abort();
    this.wait('Stopping');
    await ending;
    if (this.ending === ending) this.put({ at: 'stopped' });
  }

  private async attempt(signal: AbortSignal): Promise<void> {
    try {
      signal.throwIfAborted();
      await this.body(this.context(signal));
      if (!signal.aborted) this.put({ at: 'finished' });
    } catch (error) {
      if (signal.aborted) return;
      this.log(error);
      this.reply = undefined;
      const aboutModel = error instanceof ModelFailure;
      this.put({ at: 'failure', problem: toProblem(error), aboutModel });
    }
  }

  private context(signal: AbortSignal): ProcedureContext<Detail> {
    return {
      signal,
      user: {
        ask: (questions) => this.ask(questions, signal),
        choose: (choice, until) =>
          this.choose(choice, until ? AbortSignal.any([signal, until]) : signal),
      },
      show: (detail) => {
        this.detail = detail;
        this.announce();
      },
      onProgress: (doing) => {
        if (!signal.aborted && this.screen.at === 'waiting') this.wait(doing);
      },
      onNotice: (text) => {
        if (!this.notices.includes(text)) this.setNotices([...this.notices, text]);
      },
    };
  }

  private ask(questions: StandaloneQuestion[], signal: AbortSignal): Promise<Exchange[]> {
    const views = questions.map((each, index) => standaloneQuestionView(`Q${index + 1}`, each));
    const asked = questions.map(({ question }, index): AskedQuestion => ({
      itemId: `Q${index + 1}`,
      question,
      dimension: 'goal',
      reason: '',
      challenge: null,
    }));
    const number = ++this.roundsAsked;
    return this.request({ at: 'round', number, questions: views }, signal, (action) => {
      if (action.type !== 'answer' || action.round !== number) return refuse();
      const exchanges = pairAnswers(asked, action.answers);
      if (exchanges.length === asked.length) return exchanges;
      throw new ProblemError(
        'invalid-answer',
        'A question has no answer.',
        'Answer or delegate each one.',
      );
    });
  }

  private choose<Id extends string>(choice: ChoicePrompt<Id>, signal: AbortSignal): Promise<Id> {
    return this.request({ at: 'prompt', ...choice }, signal, (action) => {
      const chosen = choice.actions.find(
        ({ id }) => action.type === 'choose' && action.action === id,
      );
      return chosen ? chosen.id : refuse();
    });
  }

  private request<T>(
    screen: ProcedureScreen,
    signal: AbortSignal,
    read: (action: UserAction) => T,
  ): Promise<T> {
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const stop = (): void => {
        this.reply = undefined;
        this.wait('Working');
        reject(new Error('Stopped.', { cause: signal.reason }));
      };
      signal.addEventListener('abort', stop);
      this.reply = (action) => {
        resolve(read(action));
        signal.removeEventListener('abort', stop);
        this.reply = undefined;
        this.wait('Working');
      };
      this.put(screen);
    });
  }

  private wait(doing: string): void {
    this.put({ at: 'waiting', doing, since: Date.now() });
  }

  private setNotices(notices: string[]): void {
    this.notices = notices;
    this.announce();
  }

  private put(screen: ProcedureScreen): void {
    this.screen = screen;
    this.announce();
  }
}

/** "Stop" as a whole answer stops here too, unless it is one of the options. */
function saysStop(action: UserAction, screen: ProcedureScreen): boolean {
  if (action.type !== 'answer' || screen.at !== 'round') return false;
  const labels = screen.questions.flatMap(({ options }) => options).map(({ label }) => label);
  return action.answers.some(
    (answer) =>
      detectAnswerIntent(answer) === 'stop' &&
      !labels.some((label) => isSameText(label, answer.text)),
  );
}

function refuse(): never {
  throw new ProblemError(
    'out-of-date',
    'That does not answer what is being asked.',
    'Go on from what is shown.',
  );
}
