import { isQuestionBatch } from '../interview/agents/question-batch';
import { formatPercent } from '../interview/clarity/ambiguity-score';
import { findItem } from '../interview/ledger/ledger-items';
import { formatLocation } from '../interview/question-schema';
import { isQuestionOnly, pendingQuestion } from '../interview/replies/apply-replies';
import { EXPLAIN_QUESTION, type InterviewerReply } from '../interview/replies/reply-state';
import { describeScore, PASSED_VERDICTS } from '../interview/review/spec-verdict';
import type { UserAction } from '../interview/user-actions';
import type { InterviewView, QuestionView } from '../interview/view-schema';
import type { Conductor } from '../workflows/interviews/conductor';
import { nextChange } from '../workflows/session';
import { questionToChange } from '../workflows/view/item-views';
import { promptChoice } from './choice-prompt';
import { printInterviewHeader, printList, printScoreReport } from './print-interview';
import { promptRoundAsText } from './round-prompt';
import type { TerminalConsole } from './terminal-console';
import type { ScreenAt, TerminalDialogue } from './terminal-dialogue';
import { promptReview } from './text-review';
import { parseTypedAnswer } from './typed-answers';

/** An interview for someone at the keyboard. */
export class TextDialogue implements TerminalDialogue {
  private isIntroduced = false;
  private reportedThrough = 0;
  private doing = '';

  constructor(
    private readonly console: TerminalConsole,
    private readonly conductor: Conductor,
  ) {}

  round(
    screen: ScreenAt<'round'>,
    { quick, clarity, canFinish, unsent }: InterviewView,
  ): Promise<UserAction> {
    const status = quick
      ? `Mode: ${quick.mode}`
      : describeScore(formatPercent(clarity.ambiguity), clarity.isChecklist);
    if (quick && canFinish) {
      const facts = quick.facts.map(
        ({ description, value }) => `${description}: ${value ?? 'missing'}`,
      );
      printList(this.console, 'The rough draft, which /finish files', facts);
    }
    const { items, rounds } = this.conductor.interview;
    const lastId = rounds.at(-1)?.exchanges.at(-1)?.answer.itemId ?? '';
    return promptRoundAsText(this.console, screen, {
      previous: questionToChange(findItem(items, lastId)),
      unsent: {
        answers: unsent,
        save: (answers) => this.conductor.act({ type: 'typing', answers }),
      },
      introduce: ({ targeting, challenge }) => {
        const heading = [`Round ${screen.number}`, `Targeting: ${targeting}`, status, challenge];
        this.console.say(heading.filter(Boolean).join(' · '), 'cyan');
        if (quick?.note) this.console.say(quick.note, 'yellow');
      },
      commands: ['/later', '/back', '/explain', '/ask QUESTION', ...(canFinish ? ['/finish'] : [])],
      handleCommand: (line, question) => {
        // The reply to a typed question comes at once, and not after the round's last question.
        const isAsking =
          !isQuestionBatch(this.conductor.interview) &&
          isQuestionOnly(parseTypedAnswer(question, line));
        const asked = isAsking
          ? ({ type: 'ask', text: line, itemId: question.id } as const)
          : undefined;
        return Promise.resolve(parseCommand(line, question) ?? asked);
      },
    });
  }

  review(screen: ScreenAt<'review'>, view: InterviewView): Promise<UserAction> {
    return promptReview(this.console, screen, view, {
      ask: (text) => this.askAndPrint(text),
      save: (action) => this.conductor.act(action),
    });
  }

  private async askAndPrint(text: string): Promise<void> {
    const { conductor } = this;
    await conductor.act({ type: 'ask', text, itemId: null });
    while (pendingQuestion(conductor.interview) && !conductor.interview.stopped)
      await nextChange(conductor);
    const reply = conductor.interview.replies.findLast(({ question }) => question !== '');
    if (reply) this.reply(reply);
    this.console.warnOnce(conductor.view().notices);
  }

  async failure({
    problem,
    aboutModel,
  }: ScreenAt<'failure'>): ReturnType<TerminalDialogue['failure']> {
    const builtin = { id: 'builtin', label: 'Go on with the built-in interviewer' } as const;
    const choice = await promptChoice<'retry' | 'builtin' | 'give-up'>(this.console, {
      title: problem.cause,
      text: problem.remedy,
      points: [],
      actions: [
        { id: 'retry', label: 'Retry' },
        ...(aboutModel ? [builtin] : []),
        { id: 'give-up', label: 'Leave it for now' },
      ],
    });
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
    } else if (isQuestionBatch(view)) {
      this.console.say('Your answers are saved for the agent.');
    } else if (screen.spec === null) {
      this.console.say('Nothing needs building, so no spec was written.');
    } else if (view.isSpecMissing) {
      this.console.say(`The spec ${screen.spec} is missing.`, 'yellow');
      this.console.say(
        `To write it from your answers: deep-interview resume ${view.id} --write-again`,
      );
    } else {
      const { ambiguity, isChecklist } = view.clarity;
      const score = view.quick
        ? ''
        : ` (${describeScore(formatPercent(ambiguity), isChecklist).toLowerCase()})`;
      const isPassed = screen.status === 'PASSED';
      const passed = isChecklist ? PASSED_VERDICTS.checklist : PASSED_VERDICTS.model + score;
      const verdict = isPassed ? passed : `Ended early${score}`;
      this.console.say(
        `${verdict}. The spec is ${screen.spec}`,
        isPassed && !isChecklist ? 'green' : 'yellow',
      );
      if (isChecklist)
        this.console.say(
          `To have a model read the answers: deep-interview resume ${view.id} --reopen --base-url URL --model NAME`,
          'dim',
        );
      for (const caveat of screen.caveats) this.console.say(`  · ${caveat}`);
    }
    if (view.colleagueMessage !== '')
      this.console.say(`\nTo send to a colleague:\n\n${view.colleagueMessage}`, 'dim');
  }

  printUpdates(view: InterviewView): void {
    if (!this.isIntroduced) printInterviewHeader(this.console, view);
    this.isIntroduced = true;
    this.doing = '';
    const scored = view.rounds.findLast(({ report }) => report !== null);
    if (!scored?.report || scored.number <= this.reportedThrough) return;
    this.reportedThrough = scored.number;
    printScoreReport(this.console, scored.report);
  }

  reply({ text, citations }: InterviewerReply): void {
    this.console.say();
    this.console.say(text ?? '', 'yellow');
    for (const cited of citations)
      this.console.say(`  ${formatLocation(cited)}  ${cited.quote}`, 'dim');
  }
}

function parseCommand(line: string, { id: itemId }: QuestionView): UserAction | undefined {
  const [, command, text = ''] = /^\/(\S+)\s*(.*)$/s.exec(line) ?? [];
  if (command === 'mode' && text !== '') return { type: 'set-mode', mode: text };
  if (command === 'ask') return { type: 'ask', text, itemId };
  if (text !== '') return undefined;
  if (command === 'deep' || command === 'grill') return { type: 'set-style', style: command };
  if (command === 'greenfield' || command === 'brownfield')
    return { type: 'set-project-type', projectType: command };
  if (command === 'explain') return { type: 'ask', text: EXPLAIN_QUESTION, itemId };
  return command === 'finish' ? { type: 'finish' } : undefined;
}
