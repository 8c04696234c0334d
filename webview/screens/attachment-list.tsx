import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button, IconButton } from '../controls/button';
import { postToHost } from '../host/post-message';

/** What goes with the idea. A pasted image would vanish without a word, so it gets one. */
export function AttachmentList({ names }: { names: string[] }): JSX.Element {
  const [hasPastedImage, setPastedImage] = useState(false);
  useLayoutEffect(() => {
    const watch = ({ clipboardData }: ClipboardEvent): void => {
      setPastedImage(
        [...(clipboardData?.files ?? [])].some(({ type }) => type.startsWith('image/')),
      );
    };
    document.addEventListener('paste', watch);
    return () => {
      document.removeEventListener('paste', watch);
    };
  }, []);
  return (
    <div class="attachments">
      <Button
        look="quiet"
        icon="attach"
        hint="Text files, the open file or the selection"
        onPress={() => {
          postToHost({ type: 'attach' });
        }}
      >
        Attach…
      </Button>
      {names.map((name, index) => (
        <span key={index} class="attachment">
          <span dir="auto">{name}</span>
          <IconButton
            icon="close"
            label={`Remove ${name}`}
            onPress={() => {
              postToHost({ type: 'detach', index });
            }}
          />
        </span>
      ))}
      <span role="status">
        {hasPastedImage && 'Images are not supported yet. Describe it in words.'}
      </span>
    </div>
  );
}
