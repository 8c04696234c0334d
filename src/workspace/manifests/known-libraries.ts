import table from './known-libraries.json';

/** `service` holds the names of container images and of Prisma's providers. */
export type Ecosystem = keyof typeof table;

export interface Library {
  topic: 'framework' | 'database';
  value: string;
}

/**
 * What a dependency says about a project, if it is worth saying. The table spells packages in lower
 * case with dashes for underscores, and a final `*` matches any ending. The first match counts.
 */
export function findKnownLibrary(ecosystem: Ecosystem, dependency: string): Library | undefined {
  const name = dependency.toLowerCase().replaceAll('_', '-');
  const matches = (pattern: string): boolean =>
    pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : name === pattern;
  for (const topic of ['database', 'framework'] as const) {
    const known: Record<string, string[]> = table[ecosystem][topic];
    const value = Object.keys(known).find((library) => known[library]?.some(matches));
    if (value) return { topic, value };
  }
  return undefined;
}
