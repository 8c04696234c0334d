const MAX_LINE_LENGTH = 240;

const NAME = String.raw`([\p{L}_$][\p{L}\d_$]*)`;
const MODIFIERS = String.raw`(?:(?:export|default|declare|pub(?:\([a-z]+\))?|public|private|protected|internal|static|final|abstract|sealed|open|data|partial|override|async|suspend|unsafe|inline|local|readonly|typedef) )*`;

/** The shapes that definitions have across languages. Each is tried on a trimmed line. */
const NESTED = [
  String.raw`${MODIFIERS}(?:function\*?|func|fun|fn|def[p]?|defmodule|sub|proc|class|struct|interface|trait|protocol|enum|record|object|module|type|message|model) (?:\([^)]*\) )?(?:self\.)?${NAME}(?=$|[(<[{:;.?!]| ?[^a-z ]| (?:extends|implements|struct|interface|func|do)\b)`,
  String.raw`(?:public|private|protected|internal|static|override|async) [^=(]*?${NAME}(?:<[^(]*>)?\(`,
  String.raw`(?:[\w$.]+\.)?${NAME} ?[=:] (?:async )?function\b`,
  String.raw`(?!(?:if|for|while|switch|catch|function|return)\b)${NAME}\([^()'"]*\)(?:: [^=]+)? \{$`,
].map((shape) => new RegExp(`^${shape}`, 'u'));

/** These would also match local variables and calls, so they count only at the margin. */
const AT_MARGIN = [
  String.raw`${MODIFIERS}(?:const|let|var|val|#define) ${NAME}(?![\w$]| = require\()`,
  String.raw`(?:[\w:<>]+[ *&]+)+(?:\w+::)?${NAME}\([^;]*$`,
  String.raw`(?:CREATE TABLE|create table) (?:IF NOT EXISTS |if not exists )?${NAME}`,
  String.raw`([A-Z][A-Z\d_]+) = `,
].map((shape) => new RegExp(`^${shape}`, 'u'));

/** The name that a line of code defines, if it looks like a definition. */
export function definedName(line: string): string | undefined {
  if (line.length > MAX_LINE_LENGTH) return undefined;
  const text = line.trim();
  for (const shape of line.startsWith(text) ? [...NESTED, ...AT_MARGIN] : NESTED) {
    const name = shape.exec(text)?.[1];
    if (name !== undefined) return name;
  }
  return undefined;
}
