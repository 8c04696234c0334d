import type { RootContent } from 'mdast';
import type { Entity } from '../../interview/clarity/entity-ontology';
import { plainText } from './node-text';
import { parseEntries } from './parse-entries';
import { parseSpecLine } from './parse-lines';

/** Splits at each separator that is outside brackets. */
function splitOutsideBrackets(text: string, separator: string): string[] {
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
export function parseEntityType(text: string): Entity['type'] {
  if (/external/i.test(text)) return 'external';
  return /support/i.test(text) ? 'supporting' : 'core';
}

function parseField(text: string): Entity['fields'][number] {
  const [, name = text, type = ''] = /^([^:([{]+): (.*)$/.exec(text) ?? [];
  return { name, type, description: '' };
}

function tableEntities([header = [], ...rows]: string[][]): Entity[] {
  return rows.map((cells) => {
    const cell = (name: RegExp): string => cells[header.findIndex((h) => name.test(h))] ?? '';
    return {
      name: cell(/^(entity|name)/i) || (cells[0] ?? ''),
      type: parseEntityType(cell(/^(type|kind)/i)),
      fields: splitOutsideBrackets(cell(/field|attribute/i), ',').map(parseField),
      relationships: splitOutsideBrackets(cell(/relation/i), ';'),
    };
  });
}

function listedEntity(text: string): Entity {
  const [, name = text, rest = ''] = /^(.+?)(?::| [-–—]) (.*)$/.exec(text) ?? [];
  return { name, type: 'core', fields: [], relationships: splitOutsideBrackets(rest, ';') };
}

export function parseEntities(source: string, blocks: readonly RootContent[]): Entity[] {
  return blocks
    .flatMap((node) => {
      if (node.type === 'table')
        return tableEntities(node.children.map((row) => row.children.map(plainText)));
      return node.type === 'list'
        ? parseEntries(source, [node]).map((entry) => listedEntity(parseSpecLine(entry).text))
        : [];
    })
    .filter(({ name }) => name !== '');
}
