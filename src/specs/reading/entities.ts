import type { RootContent } from 'mdast';
import type { Entity } from '../../interview/clarity/ontology';
import { entriesIn, rowsOf } from './entries';

/** Splits at each separator that is outside brackets. */
function partsOf(text: string, separator: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const letter of text) {
    if ('([{<'.includes(letter)) depth++;
    if (')]}>'.includes(letter)) depth = Math.max(0, depth - 1);
    const isBreak = letter === separator && depth === 0;
    parts.push(isBreak ? '' : `${parts.pop() ?? ''}${letter}`);
  }
  return parts.map((part) => part.trim()).filter((part) => !/^[-–—]?$/.test(part));
}

/** oh-my-claudecode writes "core domain" and "external system". */
export function entityTypeOf(text: string): Entity['type'] {
  if (/external/i.test(text)) return 'external';
  return /support/i.test(text) ? 'supporting' : 'core';
}

function fieldOf(text: string): Entity['fields'][number] {
  const [, name = text, type = ''] = /^([^:([{]+): (.*)$/.exec(text) ?? [];
  return { name, type, description: '' };
}

function tableEntities([header = [], ...rows]: string[][]): Entity[] {
  return rows.map((cells) => {
    const cell = (name: RegExp): string => cells[header.findIndex((h) => name.test(h))] ?? '';
    return {
      name: cell(/^(entity|name)/i) || (cells[0] ?? ''),
      type: entityTypeOf(cell(/^(type|kind)/i)),
      fields: partsOf(cell(/field|attribute/i), ',').map(fieldOf),
      relationships: partsOf(cell(/relation/i), ';'),
    };
  });
}

function listedEntity(text: string): Entity {
  const [, name = text, rest = ''] = /^(.+?)(?::| [-–—]) (.*)$/.exec(text) ?? [];
  return { name, type: 'core', fields: [], relationships: partsOf(rest, ';') };
}

export function entitiesIn(blocks: readonly RootContent[]): Entity[] {
  return blocks
    .flatMap((node) => {
      if (node.type === 'table') return tableEntities(rowsOf(node));
      return node.type === 'list' ? entriesIn([node]).map(({ text }) => listedEntity(text)) : [];
    })
    .filter(({ name }) => name !== '');
}
