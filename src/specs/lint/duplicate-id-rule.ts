import type { SpecPart } from '../parser/spec-document';
import type { RuleViolation } from './lint-finding';
import type { SpecStatement } from './spec-statements';
import { quoteStatement } from './wording-rules';

/** Elsewhere, an id at the start of a line refers to an entry and does not name one. */
const NAMING_ROLES = ['criteria', 'constraints', 'decisions', 'openQuestions'];

/** Each entry whose id an earlier one has. Under a new heading, criteria may start again at 1. */
export function checkDuplicateIds(
  statements: readonly SpecStatement[],
): Map<SpecStatement, RuleViolation> {
  const owners = new Map<string, SpecStatement>();
  const remarks = new Map<SpecStatement, RuleViolation>();
  const restarted = new Set<SpecPart>();
  for (const statement of statements) {
    const { id, part, form } = statement;
    if (!id || form === 'cell' || !NAMING_ROLES.includes(part.role)) continue;
    const key = `${part.role} ${id.name}`;
    const owner = owners.get(key);
    if (owner?.part !== part && /^AC-?0*1$/.test(id.name)) restarted.add(part);
    if (!owner || (owner.part !== part && restarted.has(part))) {
      owners.set(key, statement);
      continue;
    }
    remarks.set(statement, {
      rule: 'duplicate-id',
      at: id,
      message: `${id.name} is the id of an earlier entry too.`,
      question: `${id.name} names both ${quoteStatement(owner)} and ${quoteStatement(statement)}. The second will get an id of its own: how should it read?`,
    });
  }
  return remarks;
}

/** The id after the highest of its series anywhere in the text, as wide as `taken`. */
export function nextFreeId(text: string, taken: string): string {
  const [, series = '', digits = ''] = /^(.*?)(\d+)[a-z]?$/.exec(taken) ?? [];
  const used = text.matchAll(new RegExp(String.raw`\b${series.replaceAll('.', '\\.')}(\d+)`, 'g'));
  const highest = [...used].reduce((most, [, number]) => Math.max(most, Number(number)), 0);
  return series + String(highest + 1).padStart(digits.length, '0');
}
