import type { Entity } from '../../interview/clarity/entity-ontology';
import { PATTERNS, WORD_LISTS } from './catalogue/load-phrases';
import { capitalised, clippedSentences, firstMention } from './text-matching';

const MAX_ENTITIES = 8;

/** What the questions call the things that the work is about. */
export interface SubjectNoun {
  thing: string;
  things: string;
}

function pluralOf(noun: string): string {
  if (noun === 'quiz') return 'quizzes';
  if (/[^aeiou]y$/.test(noun)) return `${noun.slice(0, -1)}ies`;
  return /(s|sh|ch|x)$/.test(noun) ? `${noun}es` : `${noun}s`;
}

function singularOf(plural: string): string {
  return plural.replace(/(?<=[^aeiou]{2}|or|[aei]t)ies$/, 'y').replace(/(?<=ss|sh|ch|x)es$|s$/, '');
}

function cueFor(noun: string): RegExp {
  const counted = `(?<=\\b(?:an?|each|every) )${noun}(?! (?:of|to|that)\\b)|${noun}(?= (?:app|tracker|manager|list)\\b)`;
  const singular = WORD_LISTS.pluralOnly.includes(noun) ? counted : noun;
  // "posts to Slack" and "reports the total" are verbs; "CSV files" is a format.
  const asVerb = '(?<!\\b(?:that|it|which|csv|json|log|lost) )';
  return new RegExp(
    `(?<![\\w./-])${asVerb}(?:${pluralOf(noun)}|${singular})(?![\\w/-]|\\.\\w| (?:the|an?)\\b)`,
    'i',
  );
}

function named(text: string, nouns: readonly string[], cue: (noun: string) => RegExp): string[] {
  const lower = text.toLowerCase();
  return nouns
    .filter((noun) => lower.includes(noun.toLowerCase().slice(0, -1)))
    .map((noun) => ({ noun, at: firstMention(text, cue(noun)) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at)
    .map(({ noun }) => noun);
}

/** The known nouns in the text, then any other plural that it says is tracked, managed or sold. */
function thingsIn(text: string): string[] {
  const kept = [...text.matchAll(PATTERNS.trackedPlural)]
    .map(([, plural = '']) => singularOf(plural.toLowerCase()))
    .filter((noun) => !PATTERNS.notAThing.test(noun) && !WORD_LISTS.people.includes(noun));
  const spaced = text.replace(/\bbook(?:store|shop)\b/gi, 'books').replace(/\bto-do/gi, 'todo');
  return named(spaced, [...new Set([...WORD_LISTS.things, ...kept])], cueFor);
}

export function findSubjectNoun(text: string): SubjectNoun {
  const thing = thingsIn(text).find((noun) => !WORD_LISTS.incidental.includes(noun)) ?? 'item';
  return { thing, things: pluralOf(thing) };
}

/** The list in "each recipe has a title, a photo and steps". */
function fieldsOf(noun: string, text: string): string[] {
  const listing = new RegExp(
    `\\b(?:${noun}|${pluralOf(noun)}) (?:has|have|needs?|shows?) ([^.;:]+)`,
    'i',
  );
  const list = clippedSentences(text)
    .map((statement) => listing.exec(statement)?.[1])
    .find(Boolean);
  const fields = (list ?? '')
    .split(/,\s*(?:and )?| and /)
    .map((field) => field.trim().replace(/^(an?|the|its|their|some|many) /i, ''))
    .filter((field) => /^(?!to |no |been )[\p{L}_]+( [\p{L}_]+)?$/u.test(field));
  return [...new Set(fields)];
}

/** The things, people and services that the user has named, the subject first. */
export function extractEntities(text: string): Entity[] {
  const { thing } = findSubjectNoun(text);
  const nouns = [...thingsIn(text), ...named(text, WORD_LISTS.people, cueFor)];
  const nounFor = (field: string): string | undefined =>
    nouns.find((noun) => field === noun || field === pluralOf(noun));
  const own = nouns
    .toSorted((a, b) => Number(b === thing) - Number(a === thing))
    .map((noun): Entity => {
      const fields = fieldsOf(noun, text);
      return {
        name: capitalised(noun),
        type: noun === thing ? 'core' : 'supporting',
        fields: fields.map((name) => ({ name, type: '', description: '' })),
        relationships: fields
          .flatMap((field) => nounFor(field) ?? [])
          .map((other) => `has ${capitalised(other)}`),
      };
    });
  const services = named(text, WORD_LISTS.services, (name) => new RegExp(`\\b${name}\\b`, 'i')).map(
    (name): Entity => ({ name, type: 'external', fields: [], relationships: [] }),
  );
  return [...own.slice(0, MAX_ENTITIES), ...services];
}
