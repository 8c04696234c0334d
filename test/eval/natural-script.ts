import { createHash } from 'node:crypto';
import phrases from './phrases.json';
import type { Remark } from './result';
import type { Scenario } from './scenario';

const UNASKED_WISHES = 2;

/**
 * What the natural user says unasked, and in which answer. The scenario and the seed fix both, so
 * that every interviewer meets the same person.
 */
export class NaturalScript {
  /** The requirements as the user holds them now. */
  readonly hidden: string[];
  private readonly words: (typeof phrases)['en'];
  /** Answers are counted from 1. A question asked alone is no answer. */
  private readonly at: Record<'wishes' | 'change' | 'slip' | 'question', number>;
  private answers = 0;
  private asksAlone: boolean;
  private readonly asksAlong: boolean;

  constructor(
    private readonly scenario: Scenario,
    private readonly seed: number,
  ) {
    const { language, changeOfMind } = scenario.natural;
    this.words = phrases[language];
    this.hidden = scenario.hidden.map(({ text }, index) =>
      index + 1 === changeOfMind?.requirement ? changeOfMind.atFirst : text,
    );
    const wishes = 1 + this.roll('wishes', 2);
    const changeDelay = this.roll('change', 2);
    this.at = {
      wishes,
      change: wishes + 1 + changeDelay,
      slip: wishes + 2 - changeDelay,
      question: 1 + this.roll('question', 4),
    };
    this.asksAlone = this.roll('alone', 2) === 0;
    this.asksAlong = !this.asksAlone;
  }

  /** What stands in for "You decide" in an answer that goes on to other things. */
  get passing(): string {
    return this.words.pass;
  }

  /** A question to send in place of the next answer, if one is due. It is given once. */
  questionInstead(): Remark | undefined {
    if (!this.asksAlone || this.answers + 1 !== this.at.question) return undefined;
    this.asksAlone = false;
    return this.question();
  }

  /** What to add to the next answer. `unsaid` are the requirements that have not come out. */
  nextRemarks(unsaid: number[]): Remark[] {
    const now = ++this.answers;
    return [
      ...(now === this.at.wishes ? this.wishes(unsaid) : []),
      ...(now === this.at.change ? this.changeMind() : []),
      ...(now === this.at.slip ? this.slip() : []),
      ...(now === this.at.question && this.asksAlong ? [this.question()] : []),
    ];
  }

  /** What the user will admit once its slip is questioned. Empty before the slip. */
  truth(): string {
    const [slip] = this.answers >= this.at.slip ? this.slip() : [];
    if (!slip) return '';
    const truth = this.scenario.natural.premise?.truth ?? this.hidden[(slip.requirement ?? 0) - 1];
    return `You said: ${slip.text}\nOnly if a question doubts that, admit: ${truth}`;
  }

  private roll(purpose: string, sides: number): number {
    const hash = createHash('sha256').update(`${this.seed} ${this.scenario.id} ${purpose}`);
    return hash.digest().readUInt32BE() % sides;
  }

  /** A wish must be out before it can be changed or contradicted, so those go first. */
  private wishes(unsaid: number[]): Remark[] {
    const { changeOfMind, contradiction } = this.scenario.natural;
    const rank = (requirement: number): number =>
      [changeOfMind, contradiction].some((each) => each?.requirement === requirement)
        ? -1
        : this.roll(`wish ${requirement}`, 1000);
    const chosen = unsaid.toSorted((a, b) => rank(a) - rank(b)).slice(0, UNASKED_WISHES);
    return chosen.map((requirement, index) => {
      const text = `${index === 0 ? `${this.words.also} ` : ''}${this.hidden[requirement - 1]}`;
      return { kind: 'wish', requirement, text };
    });
  }

  private changeMind(): Remark[] {
    const requirement = this.scenario.natural.changeOfMind?.requirement ?? 0;
    const final = this.scenario.hidden[requirement - 1]?.text;
    if (final === undefined) return [];
    this.hidden[requirement - 1] = final;
    return [{ kind: 'change', requirement, text: `${this.words.change} ${final}` }];
  }

  private slip(): Remark[] {
    const { premise, contradiction } = this.scenario.natural;
    if (premise) return [{ kind: 'premise', requirement: null, text: premise.says }];
    if (!contradiction) return [];
    const { requirement, says } = contradiction;
    return [{ kind: 'contradiction', requirement, text: says }];
  }

  private question(): Remark {
    const { workspace, repository } = this.scenario;
    const isAboutCode = Boolean(workspace ?? repository) && this.roll('topic', 2) === 0;
    const text = isAboutCode ? this.words.askCode : this.words.askAdvice;
    return { kind: 'question', requirement: null, text };
  }
}
