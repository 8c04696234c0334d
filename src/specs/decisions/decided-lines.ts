import { normaliseText, oneLine } from '../../common/text-helpers';
import type { EarlierDecision } from '../../interview/earlier-decision';
import { extractSearchTerms } from '../../workspace/search/search-terms';
import { classifyEntries, type ClassifiedEntry } from '../parser/classify-entries';
import { parseItemLine, parseSpecLine } from '../parser/parse-lines';
import { ancestry, type SpecDocument } from '../parser/spec-document';
import { composeWording, isStruckOut } from '../parser/spec-entry';
import { isLabelledAsDefault, isUndecidedHeading } from './default-labels';
import { governingLines, ownLines } from './source-lines';

export interface DecidedLine extends Pick<EarlierDecision, 'id' | 'kind' | 'text' | 'line'> {
  /** The numbers of the lines that say it, with its headings. */
  sourceLines: number[];
}

export const NON_GOAL_LABEL = 'Non-goal: ';

const KINDS: Partial<Record<ClassifiedEntry['key'], DecidedLine['kind']>> = {
  constraints: 'constraint',
  nonGoals: 'non-goal',
  decisions: 'decision',
  clarifications: 'clarification',
};

const GATED_MARK = / \[gated [\d-]+\]$/;
/** It only points at the goal or a criterion. */
const POINTER = /: as the user worded it$/;

interface Statement {
  source: ClassifiedEntry;
  key: ClassifiedEntry['key'];
  text: string;
  line: number;
  /** Under Decisions its own id, and elsewhere those of the decisions that it comes from. */
  ids: string[];
  isDefault: boolean;
  isStruck: boolean;
}

function toStatement(source: ClassifiedEntry): Statement {
  const { key, entry, part } = source;
  const { text, note, line } = key === 'decisions' ? parseItemLine(entry) : parseSpecLine(entry);
  // The rest of a decision's note may quote the user, who may have named other ids.
  const ids = note.replace(/^(D\d+);.*/, '$1').match(/D\d+/g) ?? [];
  return {
    source,
    key,
    text: oneLine(text).replace(GATED_MARK, ''),
    line,
    ids,
    isDefault:
      isLabelledAsDefault(composeWording(entry.leads, entry.head, entry.details).text) ||
      ancestry(part).some(({ title }) => isUndecidedHeading(title)),
    isStruck: isStruckOut(entry),
  };
}

function stands({ isDefault, isStruck, text }: Statement): boolean {
  return !isDefault && !isStruck && text !== '' && !POINTER.test(text);
}

/** True when the lines hold at least half of the words of the decision's answer. */
function restates(lines: readonly Statement[], { text }: Statement): boolean {
  const said = normaliseText(lines.map((line) => line.text).join(' '));
  const terms = extractSearchTerms(text.replace(/^.*?(?::| →) /, ''));
  return terms.filter((term) => said.includes(term)).length * 2 >= terms.length;
}

/**
 * A constraint or a non-goal stands for the decision that it cites, even once it is struck out. The
 * exception is an answer with several wishes, most of which went into the criteria.
 */
function isCovered(decision: Statement, rules: Statement[], criteria: Statement[]): boolean {
  const cites = ({ ids }: Statement): boolean => ids.some((id) => decision.ids.includes(id));
  const citing = rules.filter(cites);
  return citing.length > 0 && (!criteria.some(cites) || restates(citing, decision));
}

function withoutRepeats(statements: readonly Statement[]): Statement[] {
  const seen = new Set<string>();
  return statements.filter(({ key, text }) => {
    const words = `${key === 'nonGoals' ? NON_GOAL_LABEL : ''}${normaliseText(text).replace(/\.$/, '')}`;
    return !seen.has(words) && seen.add(words);
  });
}

/** What a person decided in a spec, each thing once, in the order of the text. */
export function findDecidedLines(document: SpecDocument): DecidedLine[] {
  const all = classifyEntries(document).map(toStatement);
  const under = (...keys: Statement['key'][]): Statement[] =>
    all.filter(({ key }) => keys.includes(key));
  // A line's own note does not say that its source was only seen in the workspace.
  const fallen = new Set(under('decisions').flatMap((each) => (stands(each) ? [] : each.ids)));
  const rules = under('constraints', 'nonGoals').filter(
    ({ isDefault, ids }) => !isDefault && !ids.some((id) => fallen.has(id)),
  );
  const criteria = under('criteria');
  const decisions = under('decisions').filter((each) => !isCovered(each, rules, criteria));
  // A struck-out bullet may be nested in one that stands.
  const voided = new Set(
    all.flatMap((each) => (stands(each) ? [] : ownLines(document, each.source))),
  );
  return withoutRepeats([...rules, ...decisions, ...under('clarifications')].filter(stands))
    .sort((a, b) => a.line - b.line)
    .map(({ key, text, line, ids, source }) => ({
      id: ids[0] ?? null,
      kind: KINDS[key] ?? 'decision',
      text: key === 'nonGoals' ? NON_GOAL_LABEL + text : text,
      line,
      sourceLines: [
        ...governingLines(document, source),
        ...ownLines(document, source).filter((each) => each === line || !voided.has(each)),
      ],
    }));
}
