/** No step starts with a dot, so the path stays in its folder; nothing in it can close a comment. */
const SPEC_PATH = String.raw`\.omc/specs(?:/[\p{L}\p{N}_][\p{L}\p{N}_.-]{0,200}){1,9}\.md`;
const WHOLE_PATH = new RegExp(`^${SPEC_PATH}$`, 'u');
const LINK = new RegExp(String.raw` ?\(spec: (${SPEC_PATH})\)`, 'u');

/** Undefined for a path that would not be read back as a link. */
export function formatSpecLink(specPath: string): string | undefined {
  return WHOLE_PATH.test(specPath) ? ` (spec: ${specPath})` : undefined;
}

export function splitSpecLink(said: string): { text: string; spec: string | null } {
  const spec = LINK.exec(said)?.[1] ?? null;
  return { text: spec === null ? said : said.replace(LINK, '').trim(), spec };
}
