export type FileRole = 'source' | 'test' | 'example' | 'config' | 'docs' | 'foreign' | 'asset';

const CODE =
  /\.(?:[cm]?[jt]sx?|vue|svelte|astro|html?|s?css|less|pyi?|pyx|ipynb|rs|go|java|kts?|scala|groovy|clj[sc]?|rb|erb|php|cs|fs|vb|razor|cshtml|dart|exs?|heex|erl|swift|mm?|c|cc|cpp|cxx|cu|h|hh|hpp|zig|lua|p[lm]|r|jl|hs|mli?|elm|nim|cr|d|v|sv|f90|pas|el|vim|rkt|lisp|nix|sh|bash|zsh|ps1|sql|proto|graphql|prisma|tf|sol|gd)$/i;
const ASSET =
  /\.(?:png|jpe?g|gif|webp|ico|svg|pdf|woff2?|ttf|otf|eot|zip|gz|tgz|jar|mp[34]|wav|mov|wasm|so|dll|exe|bin|class|pyc|map|lock|sum|snap)$|[.-]lock\.(?:json|yaml)$|\.min\.(?:js|css)$/i;
const DOCS = /\.(?:mdx?|markdown|rst|txt|adoc|\d)$|(?:^|\/)(?:docs?\/|licen[cs]e$|changes$)/i;

/** Other people's code, build output and tools' folders, in projects that do not ignore them. */
const FOREIGN =
  /(?:^|\/)(?:\.[^/]+|vendor|third[_-]?party|venv|site-packages|dist|target|obj|_build|Pods|coverage|_*generated_*)\/|[._](?:pb|pb2|g|gen|generated|designer|bundle)\.\w+$/;
const TEST =
  /(?:^|\/|\.)(?:_*[Tt]est(?:s|data|ing)?_*|spec|e2e|_*fixtures?_*|_*mocks?_*)\/|(?:^|\/)(?:test_|conftest\.|tests?\.)|[._-](?:tests?|spec)\.\w+$|[a-z]Tests?\.\w+$/;
const EXAMPLE = /(?:^|\/)_?(?:examples?|samples?|demos?|bench(?:es|marks?)?|fuzz)\/|\.stories\./i;

export function isThirdPartyPath(path: string): boolean {
  return FOREIGN.test(path);
}

export function isCodeFile(path: string): boolean {
  return CODE.test(path);
}

export function isOwnCode(path: string): boolean {
  return isCodeFile(path) && !isThirdPartyPath(path);
}

/** What a file is to the project, going by its path alone. */
export function classifyFile(path: string): FileRole {
  if (ASSET.test(path)) return 'asset';
  if (isThirdPartyPath(path)) return 'foreign';
  if (TEST.test(path)) return 'test';
  if (DOCS.test(path)) return 'docs';
  // Inside `src/`, or a package such as com.example, these names are parts of the program itself.
  if (EXAMPLE.test(path.replace(/(?:^src|\/(?:com|org))\/.*\//, '/'))) return 'example';
  return isCodeFile(path) ? 'source' : 'config';
}
