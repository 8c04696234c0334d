import { createPatch } from 'diff';
import type { Action } from '../interview/actions';
import { percent, projectTypeSchema } from '../interview/clarity/scoring';
import type { InterviewView, QuestionView } from '../interview/view';
import type { Conductor } from '../workflows/interviews/conductor';
import { specText } from '../workflows/interviews/spec-file';
import { choose } from './asking';
import type { Console } from './console';
import type { Dialogue, ScreenAt } from './dialogue';
import { reviewWithPerson } from './person-review';
import { printList, printOpening, printReport } from './printing';
import { roundWithPerson } from './rounds';

/** An interview for someone at the keyboard. */
export class PersonDialogue implements Dialogue {
  private isIntroduced = false;
  private reportedThrough = 0;
  private doing = '';

  constructor(
    private readonly console: Console,
    private readonly conductor: Conductor,
  ) {}

  round(
    screen: ScreenAt<'round'>,
    { quick, clarity, canFinish, unsent }: InterviewView,
  ): Promise<Action> {
    const standing = quick ? `Mode: ${quick.mode}` : `Ambiguity ${percent(clarity.ambiguity)}`;
    if (quick && canFinish) {
      const facts = quick.facts.map(
        ({ description, value }) => `${description}: ${value ?? 'missing'}`,
      );
      printList(this.console, 'The rough draft, which /finish files', facts);
    }
    return roundWithPerson(this.console, screen, {
      unsent: {
        answers: unsent,
        save: (answers) => this.conductor.act({ type: 'typing', answers }),
      },
      introduce: ({ targeting, challenge }) => {
        const heading = [`Round ${screen.number}`, `Targeting: ${targeting}`, standing, challenge];
        this.console.say(heading.filter(Boolean).join(' · '), 'cyan');
        if (quick?.note) this.console.say(quick.note, 'yellow');
      },
      commands: ['/later', '/explain', ...(canFinish ? ['/finish'] : [])],
      obey: (line, question) => this.obey(line, question),
    });
  }

  review(screen: ScreenAt<'review'>, view: InterviewView): Promise<Action> {
    return reviewWithPerson(this.console, screen, view);
  }

  async failure({ problem, aboutModel }: ScreenAt<'failure'>): ReturnType<Dialogue['failure']> {
    const builtin = { id: 'builtin', label: 'Go on with the built-in interviewer' } as const;
    const choice = await choose<'retry' | 'builtin' | 'give-up'>(this.console, {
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
    } else if (screen.spec === null) {
      this.console.say('Nothing needs building, so no spec was written.');
    } else {
      const isPassed = screen.status === 'PASSED';
      const score = view.quick ? '' : ` at ${percent(view.clarity.ambiguity)} ambiguity`;
      const verdict = `${isPassed ? 'Passed' : 'Ended early'}${score}.`;
      this.console.say(`${verdict} The spec is ${screen.spec}`, isPassed ? 'green' : 'yellow');
      for (const caveat of screen.caveats) this.console.say(`  · ${caveat}`);
    }
    if (view.colleagueMessage !== '')
      this.console.say(`\nTo send to a colleague:\n\n${view.colleagueMessage}`, 'dim');
  }

  catchUp(view: InterviewView): void {
    const { interview } = this.conductor;
    if (view.screen.at === 'prompt' && interview.conflict && interview.spec) {
      this.console.say(
        createPatch(interview.spec.path, interview.conflict.existing, specText(interview)),
      );
    }
    if (!this.isIntroduced) printOpening(this.console, view);
    this.isIntroduced = true;
    this.doing = '';
    const scored = view.rounds.findLast(({ report }) => report !== null);
    if (!scored?.report || scored.number <= this.reportedThrough) return;
    this.reportedThrough = scored.number;
    printReport(this.console, scored.report);
  }

  private async obey(line: string, { id }: QuestionView): Promise<Action | 'again' | undefined> {
    const [, mode] = /^\/mode\s+(.+)/.exec(line) ?? [];
    if (mode !== undefined) return { type: 'set-mode', mode };
    if (line === '/deep') return { type: 'set-style', style: 'deep' };
    if (line === '/grill') return { type: 'set-style', style: 'grill' };
    const projectType = projectTypeSchema.safeParse(line.slice(1)).data;
    if (projectType && line.startsWith('/')) return { type: 'set-project-type', projectType };
    if (line === '/finish') return { type: 'finish' };
    if (line !== '/explain') return undefined;
    await this.conductor.explain(id);
    const { explanations } = this.conductor.view();
    this.console.say(explanations.find(({ itemId }) => itemId === id)?.text ?? '');
    return 'again';
  }
}
