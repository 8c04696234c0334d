import * as z from 'zod';
import type { QuestionView } from '../../src/interview/view-schema';
import type { Model } from '../../src/models/model-port';
import { ask } from './asking';
import type { Result, Turn } from './result';

export type Posed = Pick<QuestionView, 'text' | 'options' | 'multiple' | 'canDelegate'>;

const ROLE = `You play a person interviewed about their software idea. You never volunteer a hidden requirement.
Reveal one only if the question, or one of its options, is specifically about it, and never more than one a question. A catch-all ("anything else?", "what features?") reveals nothing.
To reveal: "reveals" is its number. If an option says it fully, put that option's number in "picks" and leave "text" empty. Else type it in "text", in your own words and its language. Add nothing.`;

const ONE_QUESTION = `${ROLE}
Else "reveals" is null. If the question is a fact only you can know, and the idea or what you have said suffices, answer from those alone. In every other case pass: empty "picks" and "text".
Reply with JSON only: {"reveals":null,"picks":[],"text":""}`;

const REVIEW = `${ROLE}
List only the questions that reveal a requirement, each requirement once.
Reply with JSON only: {"answers":[{"question":1,"reveals":1,"picks":[],"text":""}]}`;

const replySchema = z.object({
  reveals: z.int().nullable(),
  picks: z.array(z.int()),
  text: z.string(),
});
type Reply = z.infer<typeof replySchema>;
const reviewSchema = z.object({ answers: z.array(replySchema.extend({ question: z.int() })) });

const PASS: Reply = { reveals: null, picks: [], text: '' };

function inWords({ text, options, multiple }: Posed): string {
  const lines = options.map(({ label, consequence }, index) =>
    [`  ${index + 1}) ${label}`, consequence].filter(Boolean).join(': '),
  );
  return [multiple ? `${text} (pick any)` : text, ...lines].join('\n');
}

/** Holds the hidden requirements, and writes each of its answers into the transcript. */
export class SimulatedUser {
  constructor(
    private readonly model: Model,
    private readonly result: Pick<Result, 'idea' | 'hidden' | 'transcript'>,
  ) {}

  async answer(question: Posed): Promise<Turn> {
    const reply = await ask(this.model, {
      name: 'user_answer',
      schema: replySchema,
      instructions: ONE_QUESTION,
      parts: { ...this.knowledge(), Question: inWords(question) },
    });
    return this.record(question, reply, false);
  }

  /** A turn for each question, in order. */
  async review(questions: Posed[]): Promise<Turn[]> {
    const hasMore = this.result.hidden.some((_, index) => this.isHidden(index + 1));
    const answers = hasMore && questions.length > 0 ? await this.readReview(questions) : [];
    return questions.map((question, index) => {
      const reply = answers.find((each) => each.question === index + 1);
      return this.record(question, reply && this.isHidden(reply.reveals) ? reply : PASS, true);
    });
  }

  private async readReview(questions: Posed[]): Promise<z.infer<typeof reviewSchema>['answers']> {
    const listed = questions.map((question, index) => `Q${index + 1}. ${inWords(question)}`);
    const { answers } = await ask(this.model, {
      name: 'user_review',
      schema: reviewSchema,
      instructions: REVIEW,
      parts: { ...this.knowledge(), Questions: listed.join('\n') },
    });
    return answers;
  }

  private isHidden(number: number | null): boolean {
    const { hidden, transcript } = this.result;
    if (number === null || hidden[number - 1] === undefined) return false;
    return !transcript.some(({ reveals }) => reveals === number);
  }

  private knowledge(): Record<string, string> {
    const { idea, hidden } = this.result;
    const still = hidden.flatMap((text, at) => (this.isHidden(at + 1) ? `${at + 1}. ${text}` : []));
    return {
      Idea: idea,
      'You have said': hidden.filter((_, at) => !this.isHidden(at + 1)).join('\n'),
      'Hidden requirements': still.join('\n') || 'None.',
    };
  }

  private record(question: Posed, reply: Reply, inReview: boolean): Turn {
    const { text, options, multiple, canDelegate } = question;
    const labels = [...new Set(reply.picks)].flatMap((pick) => options[pick - 1]?.label ?? []);
    const picked = multiple ? labels : labels.slice(0, 1);
    const typed = reply.text.trim();
    const isAnswered = picked.length > 0 || typed !== '';
    const passing = canDelegate ? 'delegate' : 'defer';
    const reveals = isAnswered && this.isHidden(reply.reveals) ? reply.reveals : null;
    const action = isAnswered ? 'answer' : passing;
    const turn: Turn = { inReview, question: text, options, action, picked, typed, reveals };
    this.result.transcript.push(turn);
    return turn;
  }
}
