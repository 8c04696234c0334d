import type { ComponentChildren, JSX } from 'preact';
import type { ReviewAction } from '../../src/interview/user-actions';
import { isAnswered } from '../../src/protocol';
import { Callout } from '../components/callout';
import { GateBlockers } from '../components/gate-blockers';
import { InlineText } from '../components/inline-text';
import { Button } from '../controls/button';
import { TextBox } from '../controls/text-box';
import { SendKeyHint, useSendKey } from '../panel/keyboard-shortcuts';
import { Headline } from '../panel/screen-container';
import { useUnsentAnswers } from '../question/use-unsent-answers';
import { AskBack } from '../replies/ask-back';
import { StopButton } from '../screens/screen-buttons';
import type { ScreenProps } from '../screens/screen-props';
import { ConstraintLists } from './constraint-lists';
import { CriteriaEditor } from './criteria-editor';
import { InferredItem, OpenItem } from './review-items';
import { useReviewEdits } from './use-review-edits';

function Part(props: { title: string; lead?: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="review-part">
      <h3>{props.title}</h3>
      {props.lead && <p class="muted">{props.lead}</p>}
      {props.children}
    </div>
  );
}

export function ReviewScreen({
  view,
  screen,
  screenKey,
  submit,
}: ScreenProps<'review'>): JSX.Element {
  const unsent = useUnsentAnswers(screenKey, view.unsent, view.replies);
  const { goal, criteria, edit, edits } = useReviewEdits(screen, view.unsentWording);
  // An item that the interviewer took as delegated is in both lists, and gets one answer.
  const listed = [...screen.open, ...screen.inferred.map(({ question }) => question)];
  const questions = new Map(listed.map((question) => [question.id, question]));

  const send = (type: ReviewAction['type']) => (): void => {
    const answers = [...questions.values()].map(unsent.answerTo).filter(isAnswered);
    unsent.handOver();
    submit({ type: 'act', action: { type, answers, ...edits } });
  };
  const stop = (): void => {
    unsent.flush();
    submit({ type: 'act', action: { type: 'stop' } });
  };
  useSendKey(send('confirm'));

  return (
    <section class="screen review">
      <div class="asking">
        <Headline>
          Review before the spec is {view.refines === null ? 'written' : 'changed'}
        </Headline>
        <p class="muted">Correct anything that is wrong, and answer what you care about.</p>
      </div>
      {view.clarity.holds.length > 0 && (
        <Callout tone="warning">
          <p>As it stands, the spec will not pass:</p>
          <GateBlockers holds={view.clarity.holds} />
        </Callout>
      )}
      <Part title="Goal">
        <TextBox
          bare
          size="line"
          label="Goal"
          value={goal}
          placeholder={screen.goal}
          onInput={(text) => {
            edit({ goal: text });
          }}
        />
        {screen.components.length > 0 && (
          <p class="muted">
            Components: <InlineText text={screen.components.join(' · ')} />
          </p>
        )}
      </Part>
      <Part title="Acceptance criteria">
        <CriteriaEditor
          criteria={criteria}
          drafted={screen.criteria}
          onChange={(edited) => {
            edit({ criteria: edited });
          }}
        />
      </Part>
      <ConstraintLists screen={screen} />
      {screen.open.length > 0 && (
        <Part
          title="Not decided by you"
          lead="What you leave here is labelled in the spec: as an assumption, a delegation or an open question."
        >
          <ul class="items">
            {screen.open.map((question) => (
              <OpenItem key={question.id} question={question} unsent={unsent} />
            ))}
          </ul>
        </Part>
      )}
      {screen.inferred.length > 0 && (
        <Part title="Settled without asking" lead="Check each against the words it rests on.">
          <ul class="items">
            {screen.inferred.map((item) => (
              <InferredItem key={item.id} item={item} question={item.question} unsent={unsent} />
            ))}
          </ul>
        </Part>
      )}
      <div class="actions pinned">
        <Button look="primary" onPress={send('confirm')}>
          {view.refines === null ? 'Confirm and write the spec' : 'Confirm and show the changes'}
        </Button>
        <Button onPress={send('ask-more')}>Ask me more</Button>
        <AskBack itemId={null} />
        <span class="keys">
          <SendKeyHint /> confirms
        </span>
        <span class="actions-end">
          <StopButton onPress={stop} />
        </span>
      </div>
    </section>
  );
}
