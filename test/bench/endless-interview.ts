import { asks, marks } from '../support/replies';

/** Challenges are off, because one that is not yet written waits for the model by design. */
export const ENDLESS = {
  idea: 'a website where the members of a climbing club sign up for weekend trips',
  style: 'deep',
  settings: { maxRounds: 250, enableChallengeAgents: false },
} as const;

const OPEN_ITEMS = 9;
const OPTIONS = ['The trip leader', 'Any organiser', 'The member', 'Nobody'].map((label) => ({
  label,
  means: 'They are told by email, and can undo it for a day',
}));

/** Replies of the usual size that never open the gate: each assessment raises one more question. */
export class EndlessInterview {
  private raised = 0;
  private typed: { id: string; text: string } | undefined;

  /** A typed answer, which the next assessment settles. */
  type(id: string, sentences: number): string {
    const text =
      `For ${id} the leader decides, until Thursday at six, and everyone on the list is told. `
        .repeat(sentences)
        .trim();
    this.typed = { id, text };
    return text;
  }

  readonly replyTo = (name: string): object => {
    const scores = marks(0.4);
    if (name === 'opening') {
      return { items: Array.from({ length: OPEN_ITEMS }, () => this.item()), scores };
    }
    const { typed } = this;
    const quote = typed?.text.slice(0, 80);
    const settled = typed ? [{ id: typed.id, as: 'answered', decision: quote, quote }] : [];
    return { settled, items: [this.item()], scores };
  };

  private item(): object {
    const number = ++this.raised;
    return asks(`item ${number}`, {
      ask: `Who may change part ${number} of a trip once members have signed up for it?`,
      why: 'A wrong guess lets the wrong people change a trip',
      options: OPTIONS,
      default: 'The trip leader',
    });
  }
}
