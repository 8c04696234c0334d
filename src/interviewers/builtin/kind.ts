import type { Context } from '../../interview/context';
import type { Kind, Topic } from './catalogue/concern';
import type { Field } from './catalogue/fields/field';
import { records } from './catalogue/fields/records';
import { api } from './catalogue/kinds/api';
import { bugFix } from './catalogue/kinds/bugs';
import { calculator } from './catalogue/kinds/calculator';
import { cli } from './catalogue/kinds/cli';
import { general } from './catalogue/kinds/general';
import { dataJob } from './catalogue/kinds/jobs';
import { library } from './catalogue/kinds/library';
import { webUi } from './catalogue/kinds/screens';
import { site } from './catalogue/kinds/sites';
import { FIELDS, PRODUCTS, REPAIRS } from './catalogue/topics';
import { firstMention, mentions, wordsIn } from './statements';

/** People work in such a site, rather than read it. */
const INTERACTIVE =
  /\b(manag(e|es|ing|ement)|users (can|should|to)|log[- ]?in|sign[- ]?(in|up)|dashboard|upload\w*|track\w*|booking (web)?site|site where (i|we))\b/i;
const SITE = /\b((web ?)?site|home ?page|landing page)\b|홈페이지|사이트/i;
const FOR_STAFF =
  /\b(management (system|app\w*|tool|platform|software)|internal|back[- ]office|(to|for) (manag|track)(e|ing)?|for (our |the )?(staff|employees)|crm|inventory (system|app|tracker))\b/i;
/** These mean screens, unless the idea names another form: "endpoints for my shop". */
const HAS_SCREENS =
  /\b(blog|shop|online store|tracker|board|platform|forum|marketplace|browser(?! (extension|add-?on)))\b/i;
/** For an idea that does not name its form. The first that matches decides. */
const HINTS: [RegExp, Kind][] = [
  [
    /\b(online|(where|so|so that|lets?|helps?) (\w+ ){0,2}(people|users|customers|members|staff|students|parents)|(place|way|system|something) (where|for \w+( \w+)? to))\b/i,
    webUi,
  ],
  [/\b(service|server) (that|to|for|which)\b/i, api],
  [
    /\b(command|utility|linter|daemon)\b|\b(tool|program)\b.*\b(in|for) (python|rust|go|bash)\b/i,
    cli,
  ],
  [
    /\b(module|component|package|wrapper|decorator|(in|for) (python|rust|go|java|typescript|javascript|node|ruby|kotlin|swift))\b/i,
    library,
  ],
  [
    /\b(files?|folders?|director(y|ies)(?! of)|logs|git|commits?|branches|repos?|servers?|json|yaml|csvs?|markdown|pdfs?|dependencies|docker|ssh|backups?|codebase)\b/i,
    cli,
  ],
  [
    /\b(data|databases?|records|rows|spreadsheets?|exports|dumps|readings|statements|summary|digest|feeds?|(every|each) (day|week|month))\b/i,
    dataJob,
  ],
  [
    /\b(system|software|planner|organi[sz]er|catalog(ue)?|hub|guide|calendar|gallery|visual)\b/i,
    webUi,
  ],
];
/** A change that users do not meet as a feature. */
export const PLUMBING =
  /\b(rate[- ]?limit\w*|throttl\w+|cach(e|es|ing)|retr(y|ies)|web ?hooks?|queues?|logging|metrics|tracing|monitoring|health ?checks?|migrat\w+|storage|database|backups?|docker\w*|deploy\w*|ci|tests|lint\w*|openapi|cors|encrypt\w*|versioning|timeouts?|config\w*|feature flags?)\b/i;
/** Said of code that exists, and not as a wish, these describe a fault. */
const SYMPTOM =
  /\b(drops|loses|ignores|skips|hangs|freezes|leaks|breaks|fail(s|ing)|throws|times out|disappears?|garbled|cuts? off|truncat(es|ed)|overlaps|flickers|misses|twice|duplicated|duplicates|stale|wrong|incorrect\w*|randomly|intermittent\w*|occasionally|no longer|flaky|off by|(is|are|go|goes|went) (missing|blank|empty|lost)|(gives?|shows?|gets?) (an? )?(blank|white|error|5\d\d)|still (shows?|gets?|appears?)|shows? (deleted|old|other)|cannot|(can|don|doesn|won|isn|aren)['’]t|never|returns? (an? )?5\d\d)\b/i;
const WISH =
  /^\W*(please |(can|could) (you|we) )?(add|allow|let|make|build|create|write|show|support|send|notify|warn|have|an?)\b|\b(wants?|needs?|should|must|would like)\b/im;
/** With no wish beside it, a plain statement about code that exists is a complaint. */
const REMARK =
  /^(the(?! (ability|option))|my|our|some|since)\b(?!.*(\b(can|will be|gets? an?|ask\w* for)\b|[,:] (add|allow|let|make|show|send)\b))/i;
const PLEA = /\b(fix (it|this|that|pls|please)|sort (it|this|that) out|find out why)\b/i;

export function inOrderOfMention<T extends Topic>(topics: readonly T[], text: string): T[] {
  return topics
    .map((topic) => ({ topic, at: firstMention(text, topic.cue) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at)
    .map(({ topic }) => topic);
}

/** An idea no longer than this names nothing but its organisation: "an app for my gym". */
const FEW_WORDS = 8;

/** In "a restaurant booking system" the restaurant is the setting; in "a restaurant site", the subject. */
export function fieldIn(text: string): Field | undefined {
  const isForStaff = mentions(text, FOR_STAFF);
  const named = inOrderOfMention(FIELDS, text).filter(({ audience }) => !(isForStaff && audience));
  const activity = named.find(({ audience }) => audience !== 'readers');
  const isSite = mentions(text, SITE) || mentions(text, site.cue);
  const field = isSite
    ? named[0]
    : (activity ?? (wordsIn(text).length > FEW_WORDS ? undefined : named[0]));
  return field ?? (mentions(text, records.cue) ? records : undefined);
}

export function repairIn(goal: string, text: string, context: Context | null): Kind | undefined {
  const named = REPAIRS.find(({ cue }) => cue.test(goal));
  if (named || context?.type !== 'brownfield') return named;
  if (WISH.test(goal)) return undefined;
  const isComplaint = SYMPTOM.test(goal) || (REMARK.test(goal) && !WISH.test(text));
  return isComplaint || PLEA.test(text) ? bugFix : undefined;
}

function namedKind(text: string): Kind | undefined {
  const named = inOrderOfMention(PRODUCTS, text);
  const [first, second] = named;
  if (!first) return mentions(text, HAS_SCREENS) ? webUi : undefined;
  // "A script that loads CSVs nightly" is a data job, whatever starts it.
  if (first === cli && second === dataJob && /\bscript\b/i.test(text)) return second;
  const isCalculator = named.includes(calculator) && named.every(({ screens }) => screens);
  if (isCalculator) return calculator;
  return first === calculator ? named.find(({ screens }) => !screens) : first;
}

export function kindOfProduct(text: string, field: Field | undefined): Kind {
  const named = namedKind(text);
  if (named === site || named === webUi) {
    if (mentions(text, /\blanding page\b/i)) return site;
    const isRead = field ? field.audience === 'readers' && mentions(text, SITE) : named === site;
    return isRead && !mentions(text, INTERACTIVE) ? site : webUi;
  }
  if (named) return named;
  return HINTS.find(([cue]) => mentions(text, cue))?.[1] ?? (field ? webUi : general);
}

export function kindOfChange(text: string, context: Context | null): Kind {
  const named = namedKind(text);
  if (named) return named === site || named === calculator ? webUi : named;
  const used = (context?.facts ?? []).filter((fact) => fact.topic === 'framework');
  const suggested = PRODUCTS.filter((kind) =>
    used.some((fact) => kind.frameworks?.test(fact.value)),
  );
  if (mentions(text, PLUMBING)) return suggested.find((kind) => !kind.screens) ?? general;
  return suggested.find((kind) => kind.screens) ?? suggested[0] ?? general;
}
