import { isAnswered } from '../interview/question-schema';
import { isQuestionOnly } from '../interview/replies/apply-replies';
import type { ReviewAction } from '../interview/user-actions';
import type { InterviewerReply } from '../interview/replies/reply-state';
import type { InterviewView } from '../interview/view-schema';
import type { Conductor } from '../workflows/interviews/conductor';
import { JsonDialogue } from './json-dialogue';
import { driveSession, type Presenter } from './session-driver';
import type { TerminalConsole } from './terminal-console';
import type { TerminalDialogue } from './terminal-dialogue';
import { TextDialogue } from './text-dialogue';

function replyKey({ afterRound, itemId, question, text }: InterviewerReply): string {
  return JSON.stringify([afterRound, itemId, question || text]);
}

function unsentReview({ screen, unsent, unsentWording }: InterviewView): ReviewAction | undefined {
  if (screen.at !== 'review') return undefined;
  const listed = [...screen.open, ...screen.inferred].map(({ id }) => id);
  const answers = unsent.filter(
    (answer) => listed.includes(answer.itemId) && isAnswered(answer) && !isQuestionOnly(answer),
  );
  if (answers.length === 0 && !unsentWording) return undefined;
  return { type: 'save-review', answers, goal: null, criteria: null, ...unsentWording };
}

function interviewPresenter(
  conductor: Conductor,
  console: TerminalConsole,
  dialogue: TerminalDialogue,
): Presenter<InterviewView> {
  const { replies, rounds } = conductor.view();
  const printed = new Set(
    replies.filter(({ afterRound }) => afterRound < rounds.length).map(replyKey),
  );
  let hasSavedPanelEdits = false;
  return {
    isBusy: (view) => view.replies.some(({ text }) => text === null),
    update({ screen, replies: now }) {
      // A question that is asked again is answered again.
      for (const reply of now) if (reply.text === null) printed.delete(replyKey(reply));
      if (screen.at === 'waiting') dialogue.waiting(screen.doing);
    },
    ask(view) {
      const { screen } = view;
      dialogue.printUpdates(view);
      for (const reply of view.replies.filter((each) => !printed.has(replyKey(each)))) {
        printed.add(replyKey(reply));
        dialogue.reply(reply);
      }
      if (screen.at === 'round') return dialogue.round(screen, view);
      // What was left in the panel's review is saved first, so that this review shows it.
      const left = hasSavedPanelEdits ? undefined : unsentReview(view);
      if (left) {
        hasSavedPanelEdits = true;
        console.warn('What you left in the panel’s review has been taken in.');
        return Promise.resolve(left);
      }
      if (screen.at === 'review') return dialogue.review(screen, view);
      throw new Error(`There is nothing to ask on the ${screen.at} screen.`);
    },
    introducePrompt(view) {
      dialogue.printUpdates(view);
    },
    async recover(failure, { answering }) {
      if (answering === 'nobody') {
        console.error(`${failure.problem.cause} ${failure.problem.remedy}`);
        return false;
      }
      const choice = await dialogue.failure(failure);
      if (choice === 'give-up') return false;
      await (choice === 'builtin' ? conductor.fallBackToBuiltin() : conductor.switchInterviewer());
      return true;
    },
  };
}

/** Holds an interview in the terminal, and gives the exit code. */
export async function driveInterview(
  conductor: Conductor,
  console: TerminalConsole,
): Promise<number> {
  const dialogue: TerminalDialogue = console.isJson
    ? new JsonDialogue(console, conductor)
    : new TextDialogue(console, conductor);
  const presenter = interviewPresenter(conductor, console, dialogue);
  const view = await driveSession(conductor, presenter, console);
  if (view.screen.at === 'done' || view.screen.at === 'stopped') {
    dialogue.end(view.screen, view);
    return 0;
  }
  console.warn(`Your answers are kept. Go on with: deep-interview resume ${view.id}`);
  return 1;
}
