import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { AnswerMode } from '../../src/interview/interview-state';
import type { Style } from '../../src/interview/styles/style-policies';
import type { ModelInUse, StartView } from '../../src/protocol';
import { Notices } from '../components/callout';
import { InlineText } from '../components/inline-text';
import { Button, LinkButton } from '../controls/button';
import { Icon } from '../controls/indicators';
import { TextBox } from '../controls/text-box';
import type { Submit } from '../host/host-connection';
import { getPersistedState, persistState } from '../host/persisted-state';
import { postSelectModel } from '../host/post-message';
import { SendKeyHint, useSendKey } from '../panel/keyboard-shortcuts';
import { AttachmentList } from './attachment-list';
import { ModelOffers } from './model-offers';
import { isAnswerModeOffered, WhoAnswers } from './who-answers';

interface StartProps {
  start: StartView;
  model: ModelInUse;
  submit: Submit;
}

/** The idea in the box. One that a command supplies replaces it once, and not again on a reload. */
function useIdea(supplied: string): [string, (text: string) => void] {
  const [idea, setIdea] = useState(getPersistedState().idea?.text ?? '');
  const change = (text: string): void => {
    setIdea(text);
    persistState({ idea: { text, supplied } });
  };
  useLayoutEffect(() => {
    if (supplied !== '' && supplied !== getPersistedState().idea?.supplied) change(supplied);
  }, [supplied]);
  return [idea, change];
}

interface StylesProps {
  styles: StartView['styles'];
  chosen: Style | undefined;
  onChoose: (style: Style) => void;
}

function Styles({ styles, chosen, onChoose }: StylesProps): JSX.Element {
  return (
    <fieldset aria-label="Style">
      {styles.map(({ id, name, summary }) => (
        <label key={id} class="option">
          <input
            type="radio"
            name="style"
            checked={Object.is(id, chosen)}
            onChange={() => {
              onChoose(id);
            }}
          />
          <span class="option-words">
            <span class="option-label">{name}</span> <span class="muted">{summary}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

function ModelAndFolder({ start, model }: StartProps): JSX.Element {
  return (
    <ul class="terms">
      <li>
        <Icon name="comment-discussion" />
        <div>
          <strong>{model.name}</strong> ·{' '}
          <LinkButton onPress={postSelectModel}>Change model</LinkButton>
          <p class="muted">{model.privacy}</p>
        </div>
      </li>
      <li>
        <Icon name="folder" />
        <div>
          <strong dir="auto">{start.folder ?? 'No folder on disk is open'}</strong>
          <p class="muted">
            {start.folder === null
              ? 'The interview still works. You choose where the spec goes at the end.'
              : 'Read first, so that you are not asked what the code already says.'}
          </p>
        </div>
      </li>
    </ul>
  );
}

function Unfinished({ start, submit }: StartProps): JSX.Element {
  return (
    <section class="unfinished">
      <h2>Carry on where you left off</h2>
      {start.unfinished.map(({ id, title, detail }) => (
        <button
          key={id}
          type="button"
          onClick={() => {
            submit({ type: 'open', id });
          }}
        >
          <Icon name="debug-continue" />
          <InlineText text={title} /> <span class="muted">{detail}</span>
        </button>
      ))}
    </section>
  );
}

export function StartScreen(props: StartProps): JSX.Element {
  const { start, submit } = props;
  const [idea, setIdea] = useIdea(start.idea);
  const [style, setStyle] = useState(start.styles[0]?.id);
  const [chosen, setAnswering] = useState<AnswerMode>('user');
  const answering = isAnswerModeOffered(chosen, style) ? chosen : 'user';
  const begin = (): void => {
    if (style) submit({ type: 'begin', idea, style, answering });
  };
  useSendKey(begin);
  return (
    <section class="screen start">
      <div class="asking">
        <h1 class="headline">What do you want to build?</h1>
        <p class="muted">
          A rough sentence is enough. You answer a few questions, and get a spec that a coding agent
          can build from without guessing.
        </p>
      </div>
      <Notices notices={start.notices} />
      <TextBox
        bare
        first
        size="page"
        label="Your idea"
        placeholder="For example: add rate limiting to the API"
        value={idea}
        onInput={setIdea}
      />
      <AttachmentList names={start.attachments} />
      {start.offers.length > 0 && <ModelOffers offers={start.offers} />}
      {start.styles.length > 1 && (
        <Styles styles={start.styles} chosen={style} onChoose={setStyle} />
      )}
      <WhoAnswers style={style} chosen={answering} onChoose={setAnswering} />
      <div class={start.offers.length > 0 ? 'actions pinned' : 'actions'}>
        <Button look="primary" onPress={begin}>
          Start interview
        </Button>
        <span class="keys">
          <SendKeyHint />
        </span>
      </div>
      <ModelAndFolder {...props} />
      {start.unfinished.length > 0 && <Unfinished {...props} />}
    </section>
  );
}
