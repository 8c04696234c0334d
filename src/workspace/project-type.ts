import type { ProjectType } from '../interview/clarity/ambiguity-score';
import { normaliseText } from '../common/text-helpers';
import { isOwnCode } from './file-roles';

const PRODUCT =
  '(?:app|application|project|website|site|game|tool|cli|library|program|product|repo|repository|codebase|bot|extension|prototype)';

/** Only the start is read: a pasted document mentions everything somewhere. */
const OPENING_LENGTH = 600;

const CHANGE_VERB =
  /^(?:please |(?:i|we)(?:'d| would)? (?:want|need|like) to |let's |can you )?(?:add|fix|change|extend|refactor|rewrite|rebuild|redo|redesign|migrate|port|convert|replace|remove|update|upgrade|improve|extract|split|move|turn|support|allow|let)\b/;
const REFERS_TO_PROJECT =
  /\b(?:existing|(?:this|our|current) (?:[\w-]+ )?(?:app|application|project|repo|repository|code|codebase|api|service|site|backend|frontend|server|database|library|system)|(?:to|into|in|for|of) the (?:app|application|project|repo|codebase|api|site|backend|frontend|server))\b/;
const DISOWNS_PROJECT =
  /\b(?:unrelated to|nothing to do with|independent of|separate from|not part of|ignore|ignoring) (?:this|our|the (?:existing|current))\b|\bgreenfield\b/;
const STANDS_ALONE = new RegExp(
  String.raw`\bfrom scratch\b|\bfrom the ground up\b|\bstand-?alone\b|\b(?:an?|brand)[ -](?:new|separate) (?:[\w.+#-]+ ){0,3}${PRODUCT}(?=$|[.,;:!]| (?:that|which|to|for|with|in|where|called|named|using)\b)`,
);

/**
 * Someone who opens a folder of code and states an idea nearly always means that code, so the idea
 * counts as greenfield only when it says so. That also covers ideas in other languages.
 */
export function detectProjectType(idea: string, files: string[]): ProjectType {
  if (!files.some(isOwnCode)) return 'greenfield';
  const opening = normaliseText(idea.slice(0, OPENING_LENGTH));
  if (CHANGE_VERB.test(opening)) return 'brownfield';
  if (DISOWNS_PROJECT.test(opening)) return 'greenfield';
  if (REFERS_TO_PROJECT.test(opening)) return 'brownfield';
  return STANDS_ALONE.test(opening) ? 'greenfield' : 'brownfield';
}
