import type { Nodes, RootContent } from 'mdast';
import { parseSpecMarkdown, plainText } from '../parser/markdown-outline';
import { matchSectionName, type SectionKey } from '../parser/section-names';
import type { TextSpan } from './lint-finding';

/** What a part of a spec is for, which decides the rules that read it. */
export type PartRole = SectionKey | 'story' | 'edgeCases' | 'boilerplate' | 'other';

/** A heading, or a label such as `**Acceptance Scenarios**:`, and the blocks before the next. */
export interface SpecPart {
  role: PartRole;
  title: string;
  heading: RootContent | undefined;
  depth: number;
  blocks: RootContent[];
}

const LABEL_DEPTH = 7;
const FRONT_MATTER = /^ ?---[ \t]*\r?\n[\w-]+:[^]*?\n---[ \t]*$/m;

/** The headings of Spec Kit, Kiro and OpenSpec, and of specs that follow no layout. */
const OTHER_HEADINGS: [PartRole, RegExp][] = [
  ['boilerplate', /checklist|^execution (flow|status)|quick guidelines|^change ?log|^revision/i],
  ['criteria', /^(acceptance scenarios?|measurable outcomes|success metrics|scenario:)/i],
  ['edgeCases', /^edge cases/i],
  ['story', /^(primary )?user (stor|scenario)|^(introduction|overview|summary|purpose|why)\b/i],
  ['story', /^(problem|motivation|vision|description|executive summary)\b/i],
  ['constraints', /^((non-?)?functional |added |modified )?requirements?(?! document)\b/i],
];

/** A heading inside one of these does not start a part of another role. */
const CLOSED: readonly PartRole[] = ['transcript', 'boilerplate'];

export function nodeSpan({ position }: Nodes): TextSpan {
  return { start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 };
}

function roleNamed(title: string): PartRole | undefined {
  const name = title.replace(/^\P{L}+/u, '');
  return matchSectionName(title) ?? OTHER_HEADINGS.find(([, pattern]) => pattern.test(name))?.[0];
}

function headingDepth(node: RootContent): number | undefined {
  if (node.type === 'heading') return node.depth;
  if (node.type !== 'paragraph' || node.children.length > 2) return undefined;
  const title = plainText(node);
  const isBold = node.children.length === 1 && node.children[0]?.type === 'strong';
  const isLabel = (isBold || title.endsWith(':')) && title.length < 40;
  return isLabel && roleNamed(title) ? LABEL_DEPTH : undefined;
}

/** Blanks a byte-order mark and front matter, so that every offset stays. */
function parseBody(text: string): RootContent[] {
  const body = text.replace(/^\uFEFF/, ' ');
  return parseSpecMarkdown(
    body.replace(FRONT_MATTER, (matter, at) => (at === 0 ? matter.replace(/./g, ' ') : matter)),
  );
}

/** How many `<details>` the block opens, less those that it closes. */
function foldsOpenedBy(node: RootContent): number {
  if (node.type !== 'html') return 0;
  return node.value.split(/<details/i).length - node.value.split(/<\/details/i).length;
}

export function splitIntoParts(text: string): SpecPart[] {
  let part: SpecPart = { role: 'other', title: '', heading: undefined, depth: 0, blocks: [] };
  const parts = [part];
  let open: SpecPart[] = [];
  let folds = 0;
  const blocks = parseBody(text);
  const tops = blocks.filter((node) => node.type === 'heading' && node.depth === 1);
  for (const node of blocks) {
    // An answer in a folded transcript may hold headings of any level.
    if (part.role === 'transcript') folds += foldsOpenedBy(node);
    const depth = folds > 0 ? undefined : headingDepth(node);
    if (depth === undefined) {
      part.blocks.push(node);
      continue;
    }
    open = open.filter((outer) => outer.depth < depth);
    const title = plainText(node);
    const outer = open.at(-1)?.role ?? 'other';
    const isTitle = tops.length === 1 && node === tops[0];
    const role = isTitle || CLOSED.includes(outer) ? outer : (roleNamed(title) ?? outer);
    part = { role, title, heading: node, depth, blocks: [] };
    parts.push(part);
    open.push(part);
  }
  return parts;
}
