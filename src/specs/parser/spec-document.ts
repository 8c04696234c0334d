import type { RootContent } from 'mdast';
import { CARRIED_HEADING } from '../spec-headings';
import {
  detectLayout,
  FALLBACK_CRITERIA_NAME,
  headingName,
  isCarried,
  isRecordKeeping,
  isSetAside,
  namedRole,
  qualifiedRole,
  type PartRole,
  type SpecLayout,
} from '../spec-layouts';
import { findFalseRecords } from './find-records';
import { pointsOn } from './lead-ins';
import { nodeSpan, type TextSpan } from './markdown-blocks';
import { nodeSource, plainText } from './node-text';
import { frontMatterLength, LABEL_DEPTH, parseSpecBlocks, type SpecBlock } from './spec-blocks';
import { isStruckOut, TAG_PATTERN } from './spec-entry';

/** A heading and what stands under it, up to the next heading of any level. */
export interface SpecPart extends TextSpan {
  role: PartRole;
  /**
   * How it got its role. A `named` heading is only the name of a role, a `qualified` one says more,
   * and an `inherited` one takes the role of the part above it.
   */
  naming: 'title' | 'named' | 'qualified' | 'inherited';
  title: string;
  /** Undefined for the text above the first heading, and below a folded transcript. */
  heading: RootContent | undefined;
  depth: number;
  parent: SpecPart | undefined;
  hasSubparts: boolean;
  /** Why its heading does not give it the role that it names. */
  misnomer?: 'struck' | 'no-record';
  blocks: RootContent[];
}

/** A spec's text, and an index into it. Every character belongs to exactly one part. */
export interface SpecDocument {
  text: string;
  layout: SpecLayout;
  parts: SpecPart[];
}

type PartNaming = Pick<SpecPart, 'role' | 'naming'>;

/** A remark that is not from Spec Kit's template, as in "Acceptance Criteria (phase 2)". */
const OWN_REMARK = /\((?!mandatory|optional|include if)[^()]+\)/i;
/** Whatever its name, a heading inside one of these keeps that role. */
const CLOSED_ROLES: readonly PartRole[] = ['transcript', 'boilerplate', 'setAside'];

function createPart(start: number, heading?: RootContent, depth = 0): SpecPart {
  const title = heading ? plainText(heading) : '';
  return {
    role: 'other',
    naming: 'inherited',
    title,
    heading,
    depth,
    parent: undefined,
    hasSubparts: false,
    blocks: [],
    start,
    end: start,
  };
}

/** How many `<details>` the block opens, less those that it closes. */
function foldsOpenedBy(node: RootContent | undefined): number {
  if (node?.type !== 'html') return 0;
  return node.value.split(/<details/i).length - node.value.split(/<\/details/i).length;
}

/** The index of the block that closes a folded transcript, whose answers may hold any heading. */
function findFoldEnd(blocks: readonly SpecBlock[], heading: number): number {
  let folds = 0;
  for (let index = heading + 1; index < blocks.length; index++) {
    const block = blocks[index];
    if (folds === 0 && block?.depth !== undefined) break;
    const before = folds;
    folds += foldsOpenedBy(block?.node);
    const isClosed = before > 0 && folds <= 0;
    if (isClosed && foldsOpenedBy(blocks[index + 1]?.node) <= 0) return index;
  }
  return -1;
}

function splitAtHeadings(text: string): SpecPart[] {
  const blocks = parseSpecBlocks(text);
  let part = createPart(0);
  const parts = [part];
  let foldEnd = -1;
  for (const [index, { node, depth }] of blocks.entries()) {
    const { start, end } = nodeSpan(node);
    if (depth === undefined || index <= foldEnd) part.blocks.push(node);
    else {
      parts.push((part = createPart(start, node, depth)));
      if (namedRole(part.title) === 'transcript') foldEnd = findFoldEnd(blocks, index);
    }
    // People add their notes at the very end of a file, which is below the transcript.
    if (index === foldEnd) parts.push((part = createPart(end)));
  }
  for (const [index, each] of parts.entries()) each.end = parts[index + 1]?.start ?? text.length;
  return parts;
}

/** A lone top heading above a Goal is the title, even when it reads "Decision log". */
function findTitle(parts: readonly SpecPart[], layout: SpecLayout): SpecPart | undefined {
  const [first, ...rest] = parts.filter(({ heading }) => heading !== undefined);
  if (!first || first.depth === LABEL_DEPTH) return undefined;
  const isLoneTop = rest.every(({ depth }) => depth > first.depth);
  const isSection =
    namedRole(first.title, layout) ??
    layout.goalNames.find((name) => name.test(headingName(first.title)));
  if (!isSection) return isLoneTop || first.depth === 1 ? first : undefined;
  return isLoneTop && rest.some(({ title }) => namedRole(title) === 'goal') ? first : undefined;
}

/** A lead-in with nothing under it takes in the groups that follow, even those of its own level. */
function takesIn(open: SpecPart, part: SpecPart): boolean {
  if (open.depth !== part.depth) return open.depth < part.depth;
  if (!open.parent && open.depth !== LABEL_DEPTH) return false;
  const last = open.blocks.at(-1) ?? open.heading;
  const words = last?.type === 'paragraph' || last?.type === 'heading' ? plainText(last) : '';
  const isLeadIn = open.depth === LABEL_DEPTH ? pointsOn(words) : words.endsWith(':');
  return isLeadIn && !namedRole(part.title) && !pointsOn(part.title.replace(/:$/, ''));
}

function linkParts(parts: readonly SpecPart[]): void {
  let open: SpecPart[] = [];
  for (const part of parts) {
    open = open.filter((each) => takesIn(each, part));
    part.parent = open.at(-1);
    if (part.parent) part.parent.hasSubparts = true;
    if (part.heading && part.naming !== 'title') open.push(part);
  }
}

/** The part itself, then each one that it stands in. */
export function ancestry(part: SpecPart): SpecPart[] {
  return part.parent ? [part, ...ancestry(part.parent)] : [part];
}

/** True inside the sections that an export or a plan passes on. */
export function isPassedOn(part: SpecPart): boolean {
  return ancestry(part).some(({ title }) => title === CARRIED_HEADING);
}

function markMisnomers(text: string, parts: readonly SpecPart[]): void {
  const records = parts.flatMap((part, index) => {
    if (!isRecordKeeping(namedRole(part.title) ?? 'other')) return [];
    const next = parts[index + 1];
    const end = next ? bodySpan(next).start : part.end;
    return [{ part, title: part.title, text: text.slice(part.start, end) }];
  });
  for (const { part } of findFalseRecords(records)) part.misnomer = 'no-record';
  for (const part of parts) {
    const markdown = part.heading ? nodeSource(text, part.heading).replace(/^#+\s*/, '') : '';
    if (isStruckOut({ head: { text: part.title, markdown }, leads: [] })) part.misnomer = 'struck';
  }
}

function ownRole(part: SpecPart, layout: SpecLayout): PartNaming {
  const outer = part.parent?.role ?? 'other';
  const inherited = { role: outer, naming: 'inherited' } as const;
  if (CLOSED_ROLES.includes(outer) || isPassedOn(part)) return inherited;
  if (part.misnomer === 'struck' || isSetAside(part.title, outer))
    return { role: 'setAside', naming: 'named' };
  const named = part.misnomer ? undefined : namedRole(part.title, layout);
  const role = named ?? qualifiedRole(part.title);
  // The criteria of a feature that is out of scope are out of scope too.
  const isOfNonGoal = outer === 'nonGoals' && part.parent?.naming === 'inherited';
  if (role === 'criteria' && isOfNonGoal) return inherited;
  // A section that the author put under a table of scores is still theirs.
  if (!role) return isRecordKeeping(outer) ? { ...inherited, role: 'other' } : inherited;
  const hasRemark = (role === 'criteria' || role === 'constraints') && OWN_REMARK.test(part.title);
  return { role, naming: named && !hasRemark ? 'named' : 'qualified' };
}

function assignRoles(
  parts: readonly SpecPart[],
  layout: SpecLayout,
  fixed: ReadonlyMap<SpecPart, PartNaming>,
): void {
  let hasGoal = false;
  for (const part of parts.filter(({ naming }) => naming !== 'title')) {
    Object.assign(part, fixed.get(part) ?? ownRole(part, layout));
    // A component's own "Goal" under another section is not the spec's.
    if (part.role === 'goal' && part.naming === 'named' && hasGoal && part.parent) {
      Object.assign(part, { role: part.parent.role, naming: 'inherited' });
    }
    hasGoal ||= part.role === 'goal';
  }
}

/** Whatever its language, a list of Spec Kit's has ids such as FR-001, or Given and Then. */
function listsRequirements({ blocks }: SpecPart): boolean {
  const items = blocks.flatMap((node) => (node.type === 'list' ? node.children : []));
  return items
    .map(plainText)
    .some((item) => TAG_PATTERN.test(item) || /^Given .* Then /.test(item));
}

/** The parts that stand in for a Goal or an Acceptance Criteria heading, where there is none. */
function findFallbacks(parts: readonly SpecPart[], layout: SpecLayout): Map<SpecPart, PartNaming> {
  const free = parts.filter(
    (part) =>
      isCarried(part.role) &&
      part.role !== 'setAside' &&
      part.naming !== 'title' &&
      !isPassedOn(part),
  );
  const named = (name: RegExp): SpecPart[] =>
    free.filter(({ title }) => name.test(headingName(title)));
  const has = (role: PartRole): boolean =>
    parts.some((part) => part.role === role && !(role === 'goal' && part.parent));
  const goal = has('goal') ? [] : layout.goalNames.flatMap(named).slice(0, 1);
  const criteria = has('criteria') ? [] : named(FALLBACK_CRITERIA_NAME);
  const hasNoHeading = !has('criteria') && criteria.length === 0;
  const marked = hasNoHeading && layout.marks ? free.filter(listsRequirements) : [];
  return new Map<SpecPart, PartNaming>([
    ...goal.map((part) => [part, { role: 'goal', naming: 'named' }] as const),
    ...criteria.map((part) => [part, { role: 'criteria', naming: 'named' }] as const),
    ...marked.map((part) => [part, { role: 'criteria', naming: 'qualified' }] as const),
  ]);
}

export function indexSpec(text: string): SpecDocument {
  const parts = splitAtHeadings(text);
  const headed = parts.filter(({ heading }) => heading !== undefined);
  const carried = headed.findIndex(({ title }) => title === CARRIED_HEADING);
  const layout = detectLayout(
    headed.slice(0, carried < 0 ? undefined : carried).map(({ title }) => title),
    text,
  );
  const title = findTitle(parts, layout);
  if (title) title.naming = 'title';
  linkParts(parts);
  markMisnomers(text, parts);
  assignRoles(parts, layout, new Map());
  const fallbacks = findFallbacks(parts, layout);
  if (fallbacks.size > 0) assignRoles(parts, layout, fallbacks);
  return { text, layout, parts };
}

/** What stands under a part's heading. */
export function bodySpan({ heading, start, end }: SpecPart): TextSpan {
  return { start: heading ? nodeSpan(heading).end : start, end };
}

export function partBody({ text }: SpecDocument, part: SpecPart): string {
  const { start, end } = bodySpan(part);
  const from = start === 0 ? frontMatterLength(text) : start;
  return text
    .slice(from, end)
    .replace(/\r\n?/g, '\n')
    .replace(/^\s*\n|^\uFEFF/, '')
    .trimEnd();
}
