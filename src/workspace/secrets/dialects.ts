/**
 * What a word without quotes is. In `code` it is a name. In `data` it is a value that runs to the
 * end of the line, and in `shell` to the next space. `text` is prose or output, and may hold any.
 */
export type Dialect = 'code' | 'data' | 'shell' | 'text';

const extensions = (list: string): string => String.raw`\.(?:${list.replaceAll(' ', '|')})$`;

const CODE = extensions(
  '[cm]?[jt]sx? py[iw]? rb rake php go rs java kts? scala groovy gradle swift dart cs fs vb [ch] [ch]pp cc mm? exs? erl lua p[lm] r jl hs clj[sc]? zig tf hcl sql prisma proto graphql vue svelte s?css',
);
const DATA = extensions(
  'ya?ml toml ini cfg cnf conf config properties json[c5]? xml plist csv tsv',
);
const SHELL = extensions('sh bash zsh fish bat cmd ps1 mk');

const DIALECTS: [Dialect, RegExp][] = [
  ['code', new RegExp(CODE, 'i')],
  ['data', new RegExp(DATA, 'i')],
  ['shell', new RegExp(`${SHELL}|(?:docker|container|make|proc)file[^/]*$`, 'i')],
];

export function dialectOf(path = ''): Dialect {
  const original = path.replace(/\.(?:example|sample|dist|template|tpl|j2|erb|bak)$/i, '');
  return DIALECTS.find(([, pattern]) => pattern.test(original))?.[0] ?? 'text';
}
