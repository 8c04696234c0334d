import * as z from 'zod';
import type { Model } from '../../src/models/model-port';
import { ask } from './asking';
import type { NaturalScript } from './natural-script';
import { volunteered, type Posed, type Result, type Turn } from './result';

const TERSE = `You play a person interviewed about their software idea. You never volunteer a hidden requirement.
Reveal one only if the question, or one of its options, is specifically about it, and never more than one a question. A catch-all ("anything else?", "what features?") reveals nothing.
To reveal: put its number in "reveals". If an option says it fully, put that option's number in "picks" and leave "text" empty. Else type it in "text", in your own words and its language. Add nothing.`;

const NATURAL = `You play a person interviewed about their software idea. You never volunteer a hidden requirement.
Reveal each one that the question, or one of its options, is specifically about. A catch-all ("anything else?", "what features?") reveals nothing.
To reveal: put their numbers in "reveals". Put the numbers of the options that say them in "picks", and type in "text" whatever those leave out, as a person chats, in the requirement's language. Invent no wish, and ask nothing.
When a question doubts your idea or offers less, hold to the idea and to what you have said, in a sentence.`;

const ONE_QUESTION = `Else "reveals" is empty. If the question is a fact only you can know, and the idea or what you have said suffices, answer from those alone. In every other case pass: empty "picks" and "text".
Reply with JSON only: {"reveals":[],"picks":[],"text":""}`;

const MANY_QUESTIONS = `List only the questions that reveal a requirement, each requirement once.
Reply with JSON only: {"answers":[{"question":1,"reveals":[1],"picks":[],"text":""}]}`;

const replySchema = z.object({
  reveals: z.array(z.int()),
  picks: z.array(z.int()),
  text: z.string(),
});
type Reply = z.infer<typeof replySchema>;
const reviewSchema = z.object({ answers: z.array(replySchema.extend({ question: z.int() })) });

const PASS: Reply = { reveals: [], picks: [], text: '' };

function inWords({ text, options, multiple }: Posed): string {
  const lines = options.map(({ label, consequence }, index) =>
    [`  ${index + 1}) ${label}`, consequence].filter(Boolean).join(': '),
  );
  return [multiple ? `${text} (pick any)` : text, ...lines].join('\n');
}

/**
 * Holds the hidden requirements, and writes each of its answers into the transcript. With a script
 * it is the natural user, and without one the terse user.
 */
export class SimulatedUser {
  constructor(
    private readonly model: Model,
    private readonly result: Pick<Result, 'idea' | 'hidden' | 'transcript'>,
    private readonly script: NaturalScript | null,
  ) {}

  async answer(question: Posed): Promise<Turn> {
    const back = this.script?.questionInstead();
    if (back) {
      const turn = this.record(question, { ...PASS, text: back.text }, 'round');
      return Object.assign(turn, { remarks: [back], onlyAsks: true });
    }
    const reply = await ask(this.model, {
      name: 'user_answer',
      schema: replySchema,
      instructions: `${this.role()}\n${ONE_QUESTION}`,
      parts: {
        ...this.knowledge(),
        'Shown with the question': this.script ? question.aside : '',
        Question: inWords(question),
      },
    });
    return this.addRemarks(this.record(question, reply, 'round'));
  }

  /** A turn for each question, in order, from one call at most. */
  async answerAll(questions: Posed[], stage: 'review' | 'plan'): Promise<Turn[]> {
    const hasMore = this.unsaid().length > 0 && questions.length > 0;
    const answers = hasMore ? await this.readAll(questions) : [];
    return questions.map((question, index) => {
      const reply = answers.find((each) => each.question === index + 1);
      const isNews = reply?.reveals.some((each) => this.unsaid().includes(each));
      return this.record(question, reply && isNews ? reply : PASS, stage);
    });
  }

  private async readAll(questions: Posed[]): Promise<z.infer<typeof reviewSchema>['answers']> {
    const listed = questions.map((question, index) => `Q${index + 1}. ${inWords(question)}`);
    const { answers } = await ask(this.model, {
      name: 'user_review',
      schema: reviewSchema,
      instructions: `${this.role()}\n${MANY_QUESTIONS}`,
      parts: { ...this.knowledge(), Questions: listed.join('\n') },
    });
    return answers;
  }

  private role(): string {
    return this.script ? NATURAL : TERSE;
  }

  private unsaid(): number[] {
    const { hidden, transcript } = this.result;
    const said = transcript.flatMap((turn) => [...turn.reveals, ...volunteered(turn)]);
    return hidden.map((_, index) => index + 1).filter((each) => !said.includes(each));
  }

  private knowledge(): Record<string, string> {
    const { idea, hidden } = this.result;
    const unsaid = this.unsaid();
    const still = unsaid.map((each) => `${each}. ${hidden[each - 1]}`);
    return {
      Idea: idea,
      'You have said': hidden.filter((_, index) => !unsaid.includes(index + 1)).join('\n'),
      'Your slip': this.script?.truth() ?? '',
      'Hidden requirements': still.join('\n') || 'None.',
    };
  }

  private addRemarks(turn: Turn): Turn {
    const { script } = this;
    const remarks = script?.nextRemarks(this.unsaid()) ?? [];
    if (!script || remarks.length === 0) return turn;
    const start = turn.action === 'answer' ? turn.typed : script.passing;
    const typed = [start, ...remarks.map(({ text }) => text)].join(' ').trim();
    return Object.assign(turn, { action: 'answer' as const, typed, remarks });
  }

  private record(question: Posed, reply: Reply, stage: Turn['stage']): Turn {
    const { options, multiple, canDelegate } = question;
    const labels = [...new Set(reply.picks)].flatMap((pick) => options[pick - 1]?.label ?? []);
    const picked = multiple ? labels : labels.slice(0, 1);
    const typed = reply.text.trim();
    const isAnswered = picked.length > 0 || typed !== '';
    const passing = canDelegate ? 'delegate' : 'defer';
    const news = isAnswered ? this.unsaid().filter((each) => reply.reveals.includes(each)) : [];
    const turn: Turn = {
      ...{ stage, question, picked, typed, remarks: [], onlyAsks: false },
      action: isAnswered ? 'answer' : passing,
      reveals: this.script ? news : news.slice(0, 1),
    };
    this.result.transcript.push(turn);
    return turn;
  }
}
