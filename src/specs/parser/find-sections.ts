import type { RootContent } from 'mdast';
import { parseSpecMarkdown, nodeLine, plainText } from './markdown-outline';
import { matchLooseSectionName, matchSectionName, type SectionKey } from './section-names';

export interface SpecSection {
  key: SectionKey;
  heading: RootContent;
  /** The heading's line and level. */
  line: number;
  depth: number;
  /** What stands under it, lesser headings included. */
  blocks: RootContent[];
}

/** A name on a line of its own, such as `**Goal**`, ranks below every real heading. */
const LABEL_DEPTH = 7;
const FRONT_MATTER = /^---[ \t]*\r?\n(?:[\w-]+:.*\r?\n)(?:.*\r?\n)*?---[ \t]*(?=\r?\n)/;

/** Blanks what Markdown would misread. Every offset stays, less one for a byte-order mark. */
function blankNonMarkdown(text: string): string {
  return text
    .replace(/^\uFEFF/, '')
    .replace(FRONT_MATTER, (matter) => matter.replace(/[^\r\n]/g, ' '))
    .replace(/[\u00A0\u2007\u202F\u3000]/g, ' ');
}

function parseHeading(node: RootContent): { title: string; depth: number } | undefined {
  if (node.type === 'heading') return { title: plainText(node), depth: node.depth };
  if (node.type !== 'paragraph' || node.children.length !== 1) return undefined;
  const title = plainText(node);
  const hashes = /^#{1,6}(?=\p{L})/u.exec(title)?.[0].length;
  const isLabel =
    hashes !== undefined || node.children[0]?.type === 'strong' || title.endsWith(':');
  return isLabel && matchSectionName(title) ? { title, depth: hashes ?? LABEL_DEPTH } : undefined;
}

/** The index of the transcript's last block. Answers in it may hold headings of any level. */
function transcriptEnd(nodes: RootContent[], start: number, depth: number): number {
  const holds = (node: RootContent | undefined, tag: string): boolean =>
    node?.type === 'html' && node.value.toLowerCase().includes(tag);
  const next = nodes.findIndex(
    (node, index) => index > start && (parseHeading(node)?.depth ?? Infinity) <= depth,
  );
  if (next === -1) return nodes.length - 1;
  const body = nodes.slice(start, next);
  const count = (tag: string): number => body.filter((node) => holds(node, tag)).length;
  if (count('<details') <= count('</details')) return next - 1;
  const closing = nodes.findIndex((node, index) => index > next && holds(node, '</details'));
  return closing === -1 ? next - 1 : closing;
}

function collect(
  nodes: RootContent[],
  keyOf: (title: string) => SectionKey | undefined,
): SpecSection[] {
  const sections: SpecSection[] = [];
  let open: SpecSection[] = [];
  let skipThrough = -1;
  for (const [index, node] of nodes.entries()) {
    const heading = index > skipThrough ? parseHeading(node) : undefined;
    if (heading) open = open.filter(({ depth }) => depth < heading.depth);
    const key = heading && keyOf(heading.title);
    // A component's own "Goal" under another section is not the spec's.
    const isLesserGoal = key === 'goal' && open.length > 0 && sections.some((s) => s.key === key);
    if (!heading || !key || isLesserGoal) {
      open.at(-1)?.blocks.push(node);
      continue;
    }
    const section = { key, heading: node, line: nodeLine(node), depth: heading.depth, blocks: [] };
    sections.push(section);
    open.push(section);
    if (key === 'transcript') skipThrough = transcriptEnd(nodes, index, heading.depth);
  }
  return sections;
}

/** A lone top heading above a Goal is the title, even when it reads "Decision log". */
function withoutTitle(nodes: RootContent[]): RootContent[] {
  const headings = nodes.filter((node) => node.type === 'heading');
  const [first, ...rest] = headings;
  const isLoneTop = first !== undefined && rest.every(({ depth }) => depth > first.depth);
  const isAboveGoal = rest.some((node) => matchSectionName(plainText(node)) === 'goal');
  return isLoneTop && isAboveGoal ? nodes.filter((node) => node !== first) : nodes;
}

/** A goal on the line of its name, as in "**Goal:** Keep tasks", above every other section. */
function runInGoal(nodes: RootContent[], before: number): SpecSection[] {
  return nodes
    .filter((node) => nodeLine(node) < before && ['paragraph', 'heading'].includes(node.type))
    .flatMap((node): SpecSection[] => {
      const [, name = '', value = ''] = /^([^:]+): (.+)$/.exec(plainText(node)) ?? [];
      if (matchSectionName(name) !== 'goal') return [];
      const blocks: RootContent[] = [{ type: 'paragraph', children: [{ type: 'text', value }] }];
      return [{ key: 'goal', heading: node, line: nodeLine(node), depth: LABEL_DEPTH, blocks }];
    });
}

/** A spec's first heading, unless that is a section's, and its known sections in file order. */
export function findSections(text: string): { title: string; sections: SpecSection[] } {
  const nodes = parseSpecMarkdown(blankNonMarkdown(text));
  const body = withoutTitle(nodes);
  const named = new Set(collect(body, matchSectionName).map(({ key }) => key));
  const headed = collect(body, (title) => {
    const loose = matchLooseSectionName(title);
    return matchSectionName(title) ?? (loose && !named.has(loose) ? loose : undefined);
  });
  const hasGoal = headed.some(({ key }) => key === 'goal');
  const sections = hasGoal ? headed : [...runInGoal(body, headed[0]?.line ?? Infinity), ...headed];
  const first = nodes.find((node) => node.type === 'heading');
  const isTitle = first && nodeLine(first) < (sections[0]?.line ?? Infinity);
  return { title: isTitle ? plainText(first) : '', sections };
}
