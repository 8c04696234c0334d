import { createPatch } from 'diff';
import type { Action } from '../interview/actions';
import type { Answer } from '../interview/question';
import { percent } from '../interview/scoring';
import type { InterviewView, QuestionView } from '../interview/view';
import type { Conductor } from '../workflows/conductor';
import { specText } from '../workflows/spec-file';
import type { Console } from './console';
import { STOP, type Dialogue, type ScreenAt } from './dialogue';
import { reviewWithPerson } from './person-review';
import { printOpening, printQuestion, printReport } from './printing';
import { answerHint, readAnswer } from './typed-answers';

/** Undefined at the end of input, or on /stop. */
async function choose<Id>(
  console: Console,
  choices: { id: Id; label: string }[],
): Promise<Id | undefined> {
  for (const [index, { label }] of choices.entries()) console.say(`  ${index + 1}. ${label}`);
  for (;;) {
    const line = (await console.readLine('> '))?.trim();
    if (line === undefined || line === '/stop') return undefined;
    const choice = choices[Number(line) - 1];
    if (choice) return choice.id;
    console.warn(`Type a number from 1 to ${choices.length}, or /stop.`);
  }
}

/** An interview for someone at the keyboard. */
export class PersonDialogue implements Dialogue {
  private isIntroduced = false;
  private reportedThrough = 0;
  private doing = '';

  constructor(
    private readonly console: Console,
    private readonly conductor: Conductor,
  ) {}

  async round({ number, questions }: ScreenAt<'round'>, view: InterviewView): Promise<Action> {
    this.catchUp(view);
    const answers: Answer[] = [];
    for (const question of questions) {
      const ambiguity = view.quick
        ? `Mode: ${view.quick.mode}`
        : `Ambiguity ${percent(view.clarity.ambiguity)}`;
      const heading = [`Round ${number}`, `Targeting: ${question.targeting}`, ambiguity];
      this.console.say();
      this.console.say([...heading, question.challenge].filter(Boolean).join(' · '), 'cyan');
      if (view.quick?.note) this.console.say(view.quick.note, 'yellow');
      printQuestion(this.console, question);
      const line = await this.readPast(question, view.canFinish);
      if (line === undefined || line.trim() === '/stop') return STOP;
      if (line.trim() === '/finish') return { type: 'finish' };
      const [, mode] = /^\/mode\s+(.+)/.exec(line.trim()) ?? [];
      if (mode !== undefined) return { type: 'set-mode', mode };
      if (line.trim() === '/deep') return { type: 'set-style', style: 'deep' };
      answers.push(readAnswer(question, line));
    }
    return { type: 'answer', round: number, answers };
  }

  review(screen: ScreenAt<'review'>, view: InterviewView): Promise<Action> {
    this.catchUp(view);
    return reviewWithPerson(this.console, screen, view);
  }

  async prompt(screen: ScreenAt<'prompt'>, view: InterviewView): Promise<Action> {
    this.catchUp(view);
    const { interview } = this.conductor;
    this.console.say();
    if (interview.conflict && interview.spec) {
      const { path } = interview.spec;
      this.console.say(createPatch(path, interview.conflict.existing, specText(interview)));
    }
    this.console.say(screen.title, 'bold');
    this.console.say([screen.text, ...screen.points.map((point) => `  · ${point}`)].join('\n'));
    const action = await choose(this.console, screen.actions);
    return action === undefined ? STOP : { type: 'choose', action };
  }

  async failure({ problem, aboutModel }: ScreenAt<'failure'>): ReturnType<Dialogue['failure']> {
    this.console.error(`${problem.cause} ${problem.remedy}`);
    const choice = await choose<'retry' | 'builtin' | 'give-up'>(this.console, [
      { id: 'retry', label: 'Retry' },
      ...(aboutModel
        ? [{ id: 'builtin', label: 'Go on with the built-in interviewer' } as const]
        : []),
      { id: 'give-up', label: 'Leave it for now' },
    ]);
    return choice ?? 'give-up';
  }

  waiting(doing: string): void {
    const isSlow = this.conductor.interview.interviewer.kind === 'model';
    if (isSlow && doing !== this.doing) this.console.say(`${doing}…`, 'dim');
    this.doing = doing;
  }

  end(screen: ScreenAt<'done' | 'stopped'>, view: InterviewView): void {
    this.console.say();
    if (screen.at === 'stopped') {
      this.console.say(`Stopped. Go on with: deep-interview resume ${view.id}`);
    } else if (screen.spec === null) {
      this.console.say('Nothing needs building, so no spec was written.');
    } else {
      const isPassed = screen.status === 'PASSED';
      const score = view.quick ? '' : ` at ${percent(view.clarity.ambiguity)} ambiguity`;
      const verdict = `${isPassed ? 'Passed' : 'Ended early'}${score}.`;
      this.console.say(`${verdict} The spec is ${screen.spec}`, isPassed ? 'green' : 'yellow');
      for (const caveat of screen.caveats) this.console.say(`  · ${caveat}`);
    }
  }

  private catchUp(view: InterviewView): void {
    if (!this.isIntroduced) printOpening(this.console, view);
    this.isIntroduced = true;
    this.doing = '';
    const scored = view.rounds.findLast(({ report }) => report !== null);
    if (!scored?.report || scored.number <= this.reportedThrough) return;
    this.reportedThrough = scored.number;
    printReport(this.console, scored.report);
  }

  /** Reads past any request to explain. */
  private async readPast(question: QuestionView, canFinish: boolean): Promise<string | undefined> {
    this.console.say(answerHint(question, canFinish), 'dim');
    for (;;) {
      const line = await this.console.readLine('> ');
      if (line?.trim() !== '/explain') return line;
      await this.conductor.explain(question.id);
      const { explanations } = this.conductor.view();
      this.console.say(explanations.find(({ itemId }) => itemId === question.id)?.text ?? '');
    }
  }
}
