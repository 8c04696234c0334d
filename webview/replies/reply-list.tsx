import type { JSX } from 'preact';
import type { InterviewerReply } from '../../src/interview/replies/reply-state';
import type { InterviewView } from '../../src/interview/view-schema';
import { Collapsible } from '../components/collapsible';
import { InlineText } from '../components/inline-text';
import { Spinner } from '../controls/indicators';
import { ReplyCard } from './reply-card';

function isCurrent({ rounds }: InterviewView, { afterRound, text }: InterviewerReply): boolean {
  return text === null || afterRound === rounds.length;
}

function isUnderQuestion({ screen }: InterviewView, { itemId }: InterviewerReply): boolean {
  return screen.at === 'round' && screen.questions.some(({ id }) => id === itemId);
}

function Cards({
  view,
  replies,
}: {
  view: InterviewView;
  replies: InterviewerReply[];
}): JSX.Element {
  return (
    <div class="replies" aria-live="polite">
      {replies.map((reply) => (
        <ReplyCard key={view.replies.indexOf(reply)} reply={reply} reading={view.reading} />
      ))}
    </div>
  );
}

/** The replies to what the user asked about one question on screen. */
export function QuestionReplies({
  view,
  itemId,
}: {
  view: InterviewView;
  itemId: string;
}): JSX.Element {
  return (
    <Cards
      view={view}
      replies={view.replies.filter((reply) => reply.itemId === itemId && isCurrent(view, reply))}
    />
  );
}

/** Every other reply and finding: those since the last answer in full, and earlier ones folded. */
export function OtherReplies({ view }: { view: InterviewView }): JSX.Element {
  const earlier = view.replies.filter((reply) => !isCurrent(view, reply));
  const current = view.replies.filter(
    (reply) => isCurrent(view, reply) && !isUnderQuestion(view, reply),
  );
  const isAwaited = view.replies.some(({ text }) => text === null);
  return (
    <>
      {earlier.length > 0 && (
        <Collapsible summary={`Earlier replies and findings (${earlier.length})`}>
          <Cards view={view} replies={earlier} />
        </Collapsible>
      )}
      <Cards view={view} replies={current} />
      {view.reading !== '' && !isAwaited && view.screen.at !== 'waiting' && (
        <p class="reading muted">
          <Spinner /> <InlineText text={view.reading} />
        </p>
      )}
    </>
  );
}
