import type { JSX } from 'preact';
import type { TodoLink } from '../../src/protocol';
import { Button } from '../controls/button';
import { Icon } from '../controls/indicators';
import { postToHost } from '../host/post-message';

function describeLink({ state, path, line }: TodoLink): { icon: string; text: string } {
  const place = `${path}:${line}`;
  switch (state) {
    case 'unlinked':
      return { icon: 'link', text: `Add the spec's path to the comment at ${place}.` };
    case 'linked':
      return { icon: 'pass', text: `The comment at ${place} links to this spec.` };
    case 'linked-elsewhere':
      return { icon: 'info', text: `The comment at ${place} links to another spec.` };
    case 'gone':
      return { icon: 'warning', text: `The comment is gone from ${path}, or its words changed.` };
  }
}

function linkTodo(): void {
  postToHost({ type: 'link-todo' });
}

export function TodoLinkOffer({ link }: { link: TodoLink }): JSX.Element {
  const { icon, text } = describeLink(link);
  return (
    <div class="todo-link">
      <Icon name={icon} />
      <p role="status">{text}</p>
      {link.state === 'unlinked' && (
        <Button hint="An edit that you can undo. The file is not saved." onPress={linkTodo}>
          Link the comment
        </Button>
      )}
    </div>
  );
}
