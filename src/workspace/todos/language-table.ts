import type { Syntax } from './find-comments';
import * as compiled from './compiled-syntax';
import * as script from './script-syntax';
import * as web from './web-syntax';

export interface SourceFile {
  /** VS Code's name for the language. When it is a known one, it wins over the path. */
  languageId?: string;
  path: string;
}

/** The syntax, its VS Code language ids, and its file extensions or whole names. */
const LANGUAGES: [Syntax, string, string][] = [
  [web.TYPESCRIPT, 'typescript', 'ts mts cts'],
  [web.JSX, 'javascript javascriptreact typescriptreact', 'js mjs cjs jsx tsx'],
  [web.CSS, 'css', 'css'],
  [web.SCSS, 'scss sass less stylus', 'scss sass less styl'],
  [web.HTML, 'html vue svelte handlebars jinja twig', 'html htm vue svelte hbs jinja twig erb'],
  [web.XML, 'xml xsl', 'xml xsl svg xaml csproj plist'],
  [web.MARKDOWN, 'markdown mdx', 'md markdown mdx'],
  [compiled.C, 'c cpp cuda-cpp objective-c objective-cpp', 'c h cc cpp cxx hh hpp hxx cu m mm ino'],
  [compiled.JAVA, 'java', 'java'],
  [compiled.CSHARP, 'csharp', 'cs csx'],
  [compiled.GO, 'go', 'go'],
  [compiled.RUST, 'rust', 'rs'],
  [compiled.KOTLIN, 'kotlin scala', 'kt kts scala sc sbt'],
  [compiled.SWIFT, 'swift', 'swift'],
  [compiled.DART, 'dart', 'dart'],
  [compiled.GROOVY, 'groovy', 'groovy gradle jenkinsfile'],
  [compiled.ZIG, 'zig', 'zig'],
  [
    compiled.C_LIKE,
    'json jsonc json5 proto proto3 solidity prisma',
    'json jsonc json5 proto sol prisma',
  ],
  [compiled.C_LIKE, 'glsl hlsl wgsl', 'glsl hlsl wgsl'],
  [compiled.HCL, 'terraform hcl', 'tf hcl'],
  [compiled.HASKELL, 'haskell elm purescript', 'hs elm purs'],
  [compiled.OCAML, 'ocaml', 'ml mli'],
  [compiled.FSHARP, 'fsharp', 'fs fsi fsx'],
  [compiled.VISUAL_BASIC, 'vb', 'vb vbs bas'],
  [compiled.NIM, 'nim', 'nim'],
  [compiled.ERLANG, 'erlang', 'erl hrl'],
  [compiled.ELIXIR, 'elixir', 'ex exs'],
  [script.PYTHON, 'python starlark gdscript', 'py pyi pyw pyx bzl bazel gd'],
  [script.SHELL, 'shellscript', 'sh bash zsh ksh bats bashrc zshrc'],
  [script.RUBY, 'ruby crystal', 'rb rake gemspec cr gemfile rakefile podfile vagrantfile'],
  [script.PERL, 'perl', 'pl pm'],
  [script.PHP, 'php', 'php phtml'],
  [script.LUA, 'lua', 'lua luau'],
  [script.SQL, 'sql', 'sql psql'],
  [script.YAML, 'yaml dockercompose github-actions-workflow', 'yaml yml'],
  [script.TOML, 'toml', 'toml'],
  [script.POWERSHELL, 'powershell', 'ps1 psm1 psd1'],
  [script.JULIA, 'julia', 'jl'],
  [script.R, 'r', 'r'],
  [script.LISP, 'clojure lisp scheme racket', 'clj cljs cljc edn lisp el scm rkt'],
  [script.GRAPHQL, 'graphql', 'graphql gql'],
  [script.LATEX, 'latex tex', 'tex sty'],
  [script.INI, 'ini properties', 'ini cfg conf properties'],
  [script.VIM, 'viml vim', 'vim vimrc'],
  [script.BATCH, 'bat', 'bat cmd'],
  [script.HASH_LINES, 'makefile dockerfile cmake', 'mk makefile dockerfile cmake cmakelists.txt'],
  [script.HASH_LINES, 'coffeescript fish nix', 'coffee fish nix'],
];

function indexBy(column: 1 | 2): Map<string, Syntax> {
  return new Map(LANGUAGES.flatMap((row) => row[column].split(' ').map((key) => [key, row[0]])));
}

const BY_ID = indexBy(1);
const BY_NAME = indexBy(2);

export function detectSyntax({ languageId = '', path }: SourceFile, text: string): Syntax {
  const name = path.split(/[\\/]/).at(-1)?.toLowerCase() ?? '';
  const known =
    BY_ID.get(languageId) ?? BY_NAME.get(name) ?? BY_NAME.get(name.split('.').at(-1) ?? '');
  const interpreter = /^#!.{0,80}?\b(python|ruby|perl|(?:ba|z|k)?sh)\d*\b/.exec(text)?.[1] ?? '';
  return known ?? BY_ID.get(interpreter) ?? BY_NAME.get(interpreter) ?? script.UNKNOWN;
}
