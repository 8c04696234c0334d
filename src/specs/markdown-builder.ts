import { oneLine } from '../common/text-helpers';

// Text from users, files and models stays text in the Markdown we write. Agents read these files
// raw, so only what would turn into markup is escaped, and `code spans` are left as they are.

const CODE_SPAN = /((?<!`)`[^`\s](?:[^`]*[^`\s])?`(?!`))/;

function escapeProse(text: string, whole: string): string {
  let escaped = text
    .replace(/[\\`*]/g, '\\$&')
    .replace(/(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\_')
    .replace(/&(?=#?\w+;)/g, '&amp;')
    .replace(/<(?![ ])/g, '&lt;');
  if (/\][([:]/.test(whole)) escaped = escaped.replaceAll('[', '\\[');
  return whole.indexOf('~') === whole.lastIndexOf('~') ? escaped : escaped.replaceAll('~', '\\~');
}

function escapeLine(line: string): string {
  return line
    .split(CODE_SPAN)
    .map((part, index) => (index % 2 === 1 ? part : escapeProse(part, line)))
    .join('')
    .replace(/^[#>+=|[-]/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2')
    .replace(/ #(?=#*$)/, ' \\#');
}

/** The text on one line. */
export function escapeInline(text: string): string {
  return escapeLine(oneLine(text));
}

function fenceFor(text: string, shortest: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return '`'.repeat(Math.max(shortest, longest + 1));
}

export function codeSpan(text: string): string {
  const line = oneLine(text);
  const fence = fenceFor(line, 1);
  return fence.length === 1 ? `\`${line}\`` : `${fence} ${line} ${fence}`;
}

/** A label and its text with every line break kept. No line of it can start a section. */
export function verbatimBlock(label: string, text: string): string {
  if (!/[\r\n]/.test(text.trim())) return `**${label}:** ${escapeLine(text.trim())}`;
  const fence = fenceFor(text, 3);
  const lines = [`${fence}text`, ...text.split(/\r\n|\r|\n/), fence];
  return `**${label}:**\n\n${lines.map((line) => (line === '' ? '>' : `> ${line}`)).join('\n')}`;
}

export function fencedBlock(code: string, language = ''): string {
  const fence = fenceFor(code, 3);
  return `${fence}${language}\n${code}\n${fence}`;
}

/** Text that may hold code blocks. Those keep their lines, and the rest is escaped. */
export function escapeBlocks(text: string): string {
  const pieces = text.split(/^(```[\w-]*\n(?:(?!```)[^])*\n```)$/m);
  return pieces
    .map((piece, index) => (index % 2 === 1 ? piece : escapeInline(piece)))
    .filter(Boolean)
    .join('\n');
}

/** Markdown as one list item: its later lines are indented to stay inside. */
export function listItem(markdown: string, marker = '-'): string {
  return `${marker} ${markdown.replace(/\n(?=.)/g, `\n${' '.repeat(marker.length + 1)}`)}`;
}

/** The entries are Markdown already. */
export function bulletList(entries: readonly string[]): string {
  return entries.map((entry) => listItem(entry)).join('\n');
}

export function numberedList(entries: readonly string[]): string {
  return entries.map((entry, index) => listItem(entry, `${index + 1}.`)).join('\n');
}

/** The cells are plain text. */
export function markdownTable(
  header: readonly string[],
  rows: readonly (readonly string[])[],
): string {
  if (rows.length === 0) return '';
  const cell = (text: string): string =>
    escapeInline(text).replace(/^\\\|/, '|').replaceAll('|', '\\|');
  const row = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  const body = rows.map((cells) => row(cells.map(cell)));
  return [row(header), row(header.map(() => '---')), ...body].join('\n');
}

export function joinBlocks(...parts: readonly string[]): string {
  return parts.filter((part) => part !== '').join('\n\n');
}

/** With no body, the section says `whenEmpty`, or is left out. */
export function markdownSection(title: string, body: string, whenEmpty = ''): string {
  return body === '' && whenEmpty === '' ? '' : joinBlocks(`## ${title}`, body || whenEmpty);
}
