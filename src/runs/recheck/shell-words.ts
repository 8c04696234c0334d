import * as z from 'zod';
import { tryParseJson } from '../../storage/state-file';

const INTERPRETER =
  /(?:^|\/)(?:\.|source|(?:ba|z|da)?sh|node|tsx|ts-node|deno|bun|python[\d.]*|py|ruby|perl|php|pwsh|lua|Rscript)(?:\.exe)?$/;
/** Words that come before the program which really runs. */
const WRAPPER =
  /^(?:\w+=.*|\d+s?|!|if|then|else|do|while|until|exec|time|timeout|env|cross-env|npx|uv|poetry|pipenv|bundle|go|run)$/;
/** The file after these is loaded as configuration or as a hook. */
const LOADING_FLAG =
  /^(?:-r|-f|-p|--(?:require|import|loader|config|file|rcfile|project|setup\S*))$/;
/** With these an interpreter runs no script. */
const INLINE_FLAG = /^(?:-[cenp]|--check|--eval|--print)$/;

/** One program of a shell line. This is no shell parser: it only has to find the files named. */
export interface ShellInvocation {
  words: string[];
  /** The word for the script or module that it runs. */
  program: string | undefined;
  /** The words for files that it is told to load. */
  loaded: string[];
  /** Something else reads its output, as in `node cli.js | grep 5`, so it is what is checked. */
  isObserved: boolean;
}

function programOf(words: string[]): string | undefined {
  const start = words.findIndex((word) => !WRAPPER.test(word) && !word.startsWith('-'));
  const [first = '', ...rest] = words.slice(Math.max(0, start));
  if (!INTERPRETER.test(first) && !/^\$/.test(first)) return first;
  for (const [index, word] of rest.entries()) {
    if (INLINE_FLAG.test(word))
      return first.endsWith('sh') && word !== '-n' ? programOf(rest.slice(index + 1)) : undefined;
    const isValue = LOADING_FLAG.test(rest[index - 1] ?? '');
    if (!word.startsWith('-') && !isValue && word !== 'run') return word;
  }
  return first;
}

export function parseInvocations(text: string): ShellInvocation[] {
  const plain = text
    .replace(/\\\r?\n|^\s*#.*$|\d?>&\d|\d?>\s*\/dev\/null/gm, ' ')
    .replace(/\$\(dirname [^)]*\)|\$[({]?\w+[)}]?(?="?\/)/g, '.')
    .replace(/\$[({]MAKE[)}]/g, 'make')
    .replace(/\$[({](\w+)[)}]/g, '$$$1')
    .replace(/["']/g, '');
  const pieces = plain.split(/(&&|\|\||[$<]\(|[;|&\n`()])/);
  return pieces.flatMap((piece, index) => {
    const words = piece
      .replace(/(\s--[\w-]+)=/g, '$1 ')
      .split(/[\s<>]+/)
      .filter(Boolean);
    if (index % 2 === 1 || words.length === 0) return [];
    const [opener = '', closer = '', next = ''] = [-1, 1, 2].map((step) => pieces[index + step]);
    const isPiped = closer === '|' && !/^\s*(?:tee|cat|tail|head)\b/.test(next);
    return {
      words,
      program: programOf(words),
      loaded: words.filter((_, at) => LOADING_FLAG.test(words[at - 1] ?? '')),
      isObserved: isPiped || closer === '&' || /^[$<`]/.test(opener) || piece.includes('>'),
    };
  });
}

const scriptsSchema = z.object({ scripts: z.record(z.string(), z.string().catch('')) });

function parseMakeRules(text: string): [name: string, shell: string][] {
  const variables = new Map(
    [...text.matchAll(/^(\w+)\s*[:?]?=\s*(.*)$/gm)].map(([, name, value]) => [name, value]),
  );
  const expanded = text.replace(
    /\$[({](\w+)[)}]/g,
    (whole, name: string) => variables.get(name) ?? whole,
  );
  const rules = [...expanded.matchAll(/^([\w/-][^:=\n]*):(?!=)(.*)((?:\n(?:[ \t].*)?)*)/gm)];
  return rules.flatMap(([, names = '', needs = '', recipe = ''], index) => {
    const shell = `: ${needs}${recipe.replace(/^[ \t]+[@+-]*/gm, '')}`;
    const called = [...names.trim().split(/\s+/), ...(index === 0 ? ['make', 'just'] : [])];
    return called.map((name): [string, string] => [name, shell]);
  });
}

export function isMakefile(file: string): boolean {
  return /(?:^|\/)(?:(?:GNU)?makefile|\.?justfile|[^/]+\.mk)$/i.test(file);
}

/** The scripts of a package.json, or the rules of a Makefile, by the word that calls each. */
export function parseTasks(file: string, text: string): [name: string, shell: string][] {
  if (isMakefile(file)) return parseMakeRules(text);
  const scripts = scriptsSchema.safeParse(tryParseJson(text)).data?.scripts ?? {};
  return Object.entries(scripts).flatMap(([name, shell]): [string, string][] => [
    [name, shell],
    [name.replace(/^(?:pre|post)|:.*/, ''), shell],
  ]);
}
