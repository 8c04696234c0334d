import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, IconButton } from '../controls/button';
import { Tag } from '../controls/indicators';
import { TextBox } from '../controls/text-box';
import type { ScreenOfKind } from '../screens/screen-props';

interface CriteriaProps {
  criteria: string[];
  drafted: ScreenOfKind<'review'>['criteria'];
  onChange: (criteria: string[]) => void;
}

export function CriteriaEditor({ criteria, drafted, onChange }: CriteriaProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const rowToFocus = useRef<number | null>(null);
  useLayoutEffect(() => {
    if (rowToFocus.current === null) return;
    const row = list.current?.children[rowToFocus.current];
    (row?.querySelector<HTMLElement>('[data-size]') ?? list.current)?.focus();
    rowToFocus.current = null;
  });
  const changeRows = (next: string[], row: number): void => {
    rowToFocus.current = Math.min(row, next.length - 1);
    onChange(next);
  };

  const rowOf = (text: string, index: number): JSX.Element => {
    const label = drafted.find((criterion) => criterion.text === text)?.label;
    return (
      <li key={index}>
        <TextBox
          bare
          size="line"
          label={`Criterion ${index + 1}`}
          placeholder="Something that a test could check"
          value={text}
          onInput={(edited) => {
            onChange(criteria.with(index, edited));
          }}
        />
        {label && <Tag>{label}</Tag>}
        <IconButton
          icon="close"
          label={`Remove criterion ${index + 1}`}
          onPress={() => {
            changeRows(criteria.toSpliced(index, 1), index);
          }}
        />
      </li>
    );
  };
  const add = (): void => {
    changeRows([...criteria, ''], criteria.length);
  };

  return (
    <>
      <ol class="criteria" ref={list} tabIndex={-1}>
        {criteria.map(rowOf)}
      </ol>
      {criteria.length === 0 && <p class="muted">A spec needs at least one to pass.</p>}
      <div>
        <Button look="quiet" icon="add" onPress={add}>
          Add criterion
        </Button>
      </div>
    </>
  );
}
