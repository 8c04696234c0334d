/**
 * A file name, its text, and its TODOs as "line TAG text". A tag that must not be found is
 * followed by "no".
 */
export const CASES: [path: string, text: string, todos: string[]][] = [
  // What is a tag.
  [
    'a.ts',
    '// TODO: a\nf(); // FIXME b\n/* HACK - c */\n/** XXX d */',
    ['1 TODO a', '2 FIXME b', '3 HACK c', '4 XXX d'],
  ],
  [
    'a.ts',
    '// TODO(ann): a\n// @todo b\n// todo: c\n//TODO\n// [TODO] e',
    ['1 TODO a', '2 TODO b', '3 TODO c', '4 TODO ', '5 TODO e'],
  ],
  ['a.ts', '// Slow. TODO cache it\n// see above TODO: b', ['1 TODO cache it', '2 TODO b']],
  ['a.ts', '// TODO: x FIXME: y', ['1 TODO x', '1 FIXME y']],
  [
    'a.ts',
    '// Reads once (XXX and pipes?)\n// WARNING/TODO: b\n// todo\n// f(); //TODO d',
    ['1 XXX and pipes?)', '2 TODO b', '3 TODO ', '4 TODO d'],
  ],
  ['a.ts', '// TODOS: no\n// TODO_LIST no\n// TODO.md no\n// MY_TODO: no\nconst TODO = 1;', []],
  [
    'a.ts',
    '// render the todo list\n// todo list view\n// Add a TODO to the list\n// a hack: no',
    [],
  ],
  [
    'a.ts',
    '// https://x.test/TODO: no\n// XXX-XXX-XXXX\n// finds `// TODO: no` and "a TODO: no"',
    [],
  ],
  // Where it ends.
  ['a.ts', '// TODO: a\n//   b\n//\n// c', ['1-2 TODO a b']],
  ['a.ts', '// TODO:\n// a\n// FIXME: b\nf();\n// c', ['1-2 TODO a', '3 FIXME b']],
  ['a.ts', '/**\n * Sums.\n * @todo a\n *   b\n * @param x c\n */', ['3-4 TODO a b']],
  [
    'a.ts',
    'f(); // TODO: a\n     // b\ng(); // c\nh(); // TODO: d\n// e',
    ['1-2 TODO a b', '4 TODO d'],
  ],
  [
    'a.ts',
    '// TODO: a\n// retry(job);\n// TODO: b\n// eslint-disable-next-line\n// TODO: c\n// ----',
    ['1 TODO a', '3 TODO b', '5 TODO c'],
  ],
  ['a.ts', '/* TODO: a */\n/* b */\n// TODO: c\n\n// d', ['1 TODO a', '3 TODO c']],
  // Bad input.
  ['a.ts', '\uFEFF// TODO: a', ['1 TODO a']],
  ['a.ts', 'x = "open\n// TODO: a', ['2 TODO a']],
  ['a.ts', '/* TODO: a', ['1 TODO a']],
  ['a.py', "x = 'open\n# TODO: a", ['2 TODO a']],
  // Languages.
  ['a.ts', 'x = "// TODO: no \\" // TODO: no"; y = \'// TODO: no\'; // TODO: a', ['1 TODO a']],
  [
    'a.ts',
    'x = `\n// TODO: no ${f({ a: `${b} // TODO: no` }) /* TODO: a */} // TODO: no`;',
    ['2 TODO a'],
  ],
  [
    'a.ts',
    'x = /["/]\\/* TODO: no/; // TODO: a\ny = a / b; // TODO: b / c',
    ['1 TODO a', '2 TODO b / c'],
  ],
  [
    'a.tsx',
    "x = <p a='>'>Don't // TODO: no\n{/* TODO: a */}<b/></p>; // TODO: b",
    ['2 TODO a', '2 TODO b'],
  ],
  [
    'a.tsx',
    'f = <T,>(x: T) => a < b; // TODO: a\ntype F = <T>(x: T) => T; // TODO: b',
    ['1 TODO a', '2 TODO b'],
  ],
  [
    'a.vue',
    "<p title='<!-- TODO: no -->'>It's // TODO: no</p><!-- TODO: a -->\n<script>// TODO: b</script>\n<style>/* TODO: c */</style>",
    ['1 TODO a', '2 TODO b', '3 TODO c'],
  ],
  [
    'a.md',
    '# TODO: no\n```html\n<!-- TODO: no -->\n```\n`<!-- TODO: no -->`\n<!-- TODO: a -->',
    ['6 TODO a'],
  ],
  ['a.scss', 'a { b: url(//x.test/ TODO: no); } // TODO: a', ['1 TODO a']],
  ['a.xml', '<![CDATA[<!-- TODO: no -->]]><!-- TODO: a -->', ['1 TODO a']],
  ['a.cpp', 'x = R"x(\n)" // TODO: no\n)x"; c = \'"\'; n = 1\'000; // TODO: a', ['3 TODO a']],
  ['A.java', 's = """\n// TODO: no\n"""; // TODO: a', ['3 TODO a']],
  ['a.cs', 's = @"\\"" \n// TODO: no\\"; /// TODO: a', ['2 TODO a']],
  ['a.go', 's := `\n// TODO: no\\` // TODO: a\n// context.TODO() no', ['2 TODO a']],
  [
    'a.rs',
    'fn f<\'a>(c: &\'a u8) { \'"\'; r#"" // TODO: no"#; } //! TODO: a\n/* /* */\nTODO: b */',
    ['1 TODO a', '3 TODO b'],
  ],
  ['a.kt', 's = "${f("// TODO: no")}"; TODO("no") // TODO: a', ['1 TODO a']],
  ['a.swift', 's = #"" // TODO: no"# + "\\(f("// TODO: no"))" // TODO: a', ['1 TODO a']],
  ['a.dart', "s = r'\\'; t = '''\n// TODO: no'''; // TODO: a", ['2 TODO a']],
  ['a.gradle', "s = '''\n// TODO: no''' // TODO: a", ['2 TODO a']],
  ['a.zig', '\\\\ // TODO: no\n// TODO: a', ['2 TODO a']],
  ['a.tf', 'x = <<-EOT\n# TODO: no\nEOT\n# TODO: a', ['4 TODO a']],
  ['a.hs', "f' = a --> b -- TODO: a\n{- {- -}\nTODO: b -}", ['1 TODO a', '3 TODO b']],
  ['a.ml', 'let s = {|(* TODO: no *)|} (* TODO: a *)', ['1 TODO a']],
  ['a.fs', 'let f = (*) // TODO: a', ['1 TODO a']],
  ['a.vb', 's = "\' TODO: no\\" \' TODO: a', ['1 TODO a']],
  ['a.erl', 'X = $", "% TODO: no". %% TODO: a', ['1 TODO a']],
  ['a.ex', '@doc """\nTODO: a\n"""\nx = "#{y} # TODO: no" # TODO: b', ['2 TODO a', '4 TODO b']],
  [
    'a.py',
    '"""TODO: a"""\ndef f():\n    """Sums.\n\n    TODO: b\n    """\n    x = """\n# TODO: no"""\n    g(\n        """TODO: no"""\n    )',
    ['1 TODO a', '5 TODO b'],
  ],
  [
    'a.sh',
    'echo a#TODO: ${#x} $# "$(f "# TODO: no")" # TODO: a\ncat <<\'EOF\' # TODO: b\nit\'s # TODO: no\nEOF\nx=$((1 << n)) # TODO: c',
    ['1 TODO a', '2 TODO b', '5 TODO c'],
  ],
  [
    'a.rb',
    'x = <<~SQL\n# TODO: no\nSQL\ny = %w(# TODO: no) + "#{z["a"]}" # TODO: a\n=begin\nTODO: b\n=end',
    ['4 TODO a', '6 TODO b'],
  ],
  ['a.pl', '$n = $#a; s/"/# TODO: no/; # TODO: a', ['1 TODO a']],
  [
    'a.php',
    "<p>It's</p><?php // TODO: a ?> # TODO: no <?php\n$x = <<<EOT\n// TODO: no\nEOT;\n# TODO: b",
    ['1 TODO a', '5 TODO b'],
  ],
  ['a.lua', 's = [=[ ]] -- TODO: no ]=] --[[ TODO: a ]] -- TODO: b', ['1 TODO a', '1 TODO b']],
  ['a.sql', "select 'it''s -- TODO: no', '\\' -- TODO: a", ['1 TODO a']],
  [
    'a.yml',
    'a: it\'s # TODO: a\nb: "# TODO: no"\nc: |\n  x\n\n  # TODO: no\n# TODO: b',
    ['1 TODO a', '7 TODO b'],
  ],
  ['a.toml', "a = '\\' # TODO: a", ['1 TODO a']],
  ['a.ps1', '<# TODO: a #>\n$s = @"\n# TODO: no\n"@', ['1 TODO a']],
  ['a.jl', "x = a' #= TODO: a =#", ['1 TODO a']],
  ['a.r', 'x <- "# TODO: no" #\' TODO: a', ['1 TODO a']],
  ['a.clj', '(f \'a \\" "; TODO: no") ;; TODO: a', ['1 TODO a']],
  ['a.tex', '5\\% TODO: no % TODO: a', ['1 TODO a']],
  ['a.vim', '" TODO: a\necho "x TODO: no" " TODO: b', ['1 TODO a', '2 TODO b']],
  ['a.bat', 'echo TODO: no\nREM TODO: a', ['2 TODO a']],
  ['dir/Makefile', "a: ; echo it's # TODO: a", ['1 TODO a']],
  ['deploy', '#!/usr/bin/env bash\nls # TODO: a', ['2 TODO a']],
  ['a.unknown', 'TODO: no\n# TODO: a', ['2 TODO a']],
];
