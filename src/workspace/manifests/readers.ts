import { parse as parseToml } from 'smol-toml';
import { parse as parseYaml } from 'yaml';
import { readComposerJson, readPackageJson } from './json';
import { readDotnetProject, readGradle, readPom } from './jvm-dotnet';
import { commands, declared, dependencies, find, keysAt, language, start } from './manifest';
import type { Clue, Manifest, Reader } from './manifest';
import { readPythonToml, readRequirements, readSetupPy } from './python';

const READERS: [RegExp, Reader][] = [
  [/^package\.json$/, readPackageJson],
  [/^composer\.json$/, readComposerJson],
  [/^(?:pyproject\.toml|Pipfile)$/, readPythonToml],
  [/^(?:\w+[-_])?requirements[\w.-]*\.txt$/, readRequirements],
  [/^setup\.py$/, readSetupPy],
  [/^Cargo\.toml$/, readCargo],
  [/^go\.mod$/, readGoMod],
  [/^pom\.xml$/, readPom],
  [/^build\.gradle(?:\.kts)?$/, readGradle],
  [/\.(?:cs|fs|vb)proj$/, readDotnetProject],
  [/^Gemfile$/, readGemfile],
  [/^pubspec\.yaml$/, readPubspec],
  [/^mix\.exs$/, readMix],
  [/^Package\.swift$/, readSwiftPackage],
  [/^(?:docker-)?compose\.ya?ml$/, readCompose],
  [/^schema\.prisma$/, readPrisma],
];

const ANY_MANIFEST = new RegExp(READERS.map(([{ source }]) => source).join('|'), 'i');

export function readerFor(fileName: string): Reader | undefined {
  // Every file of the workspace is asked about, so most must cost one test.
  if (!ANY_MANIFEST.test(fileName)) return undefined;
  return READERS.find(([pattern]) => pattern.test(fileName))?.[1];
}

function readCargo(manifest: Manifest): Clue[] {
  const data = parseToml(manifest.text);
  const names = [
    ...keysAt(data, 'dependencies'),
    ...keysAt(data, 'dev-dependencies'),
    ...keysAt(data, 'workspace', 'dependencies'),
  ];
  return [
    language('Rust', start(manifest)),
    ...dependencies(manifest, 'cargo', names),
    ...commands(start(manifest), [
      ['test', 'workspace' in data ? 'cargo test --workspace' : 'cargo test'],
      ['build', 'cargo build'],
    ]),
  ];
}

function readGoMod(manifest: Manifest): Clue[] {
  const module = find(manifest, 'module');
  if (!module) throw new SyntaxError('No module line');
  return [
    language('Go', module),
    ...declared(manifest, 'go', /^\s*(?:require\s+)?([\w./-]+)\s+v\d(?!.*\/\/ indirect)/g),
    ...commands(module, [
      ['test', 'go test ./...'],
      ['build', 'go build ./...'],
    ]),
  ];
}

function readGemfile(manifest: Manifest): Clue[] {
  const gems = declared(manifest, 'ruby', /^\s*gem[ (]+["']([\w-]+)/g);
  const gem = (name: RegExp): Clue['spot'] =>
    gems.find(({ spot }) => name.test(spot?.words ?? ''))?.spot;
  return [
    language('Ruby', start(manifest)),
    ...gems,
    { purpose: 'test', command: 'bundle exec rspec', spot: gem(/^rspec/) },
    { purpose: 'test', command: 'bin/rails test', spot: gem(/^rails$/) },
    { purpose: 'lint', command: 'bundle exec rubocop', spot: gem(/^rubocop/) },
  ];
}

function readPubspec(manifest: Manifest): Clue[] {
  const data: unknown = parseYaml(manifest.text, { logLevel: 'error' });
  const names = [...keysAt(data, 'dependencies'), ...keysAt(data, 'dev_dependencies')];
  const tool = names.includes('flutter') ? 'flutter' : 'dart';
  const tests = names.find((name) => name === 'test' || name === 'flutter_test');
  return [
    language('Dart', start(manifest)),
    ...dependencies(manifest, 'dart', names),
    ...commands(tests ? find(manifest, tests) : undefined, [['test', `${tool} test`]]),
    ...commands(start(manifest), [['lint', `${tool} analyze`]]),
  ];
}

function readMix(manifest: Manifest): Clue[] {
  return [
    language('Elixir', start(manifest)),
    ...declared(manifest, 'elixir', /\{:(\w+),/g),
    ...commands(start(manifest), [
      ['test', 'mix test'],
      ['build', 'mix compile'],
    ]),
  ];
}

function readSwiftPackage(manifest: Manifest): Clue[] {
  return [
    language('Swift', start(manifest)),
    ...declared(manifest, 'swift', /\/([\w.-]+?)(?:\.git)?"/g),
    ...commands(find(manifest, 'testTarget'), [['test', 'swift test']]),
    ...commands(start(manifest), [['build', 'swift build']]),
  ];
}

function readCompose(manifest: Manifest): Clue[] {
  return declared(manifest, 'service', /^\s*image:\s*["']?(?:[\w.-]+\/)*([\w-]+)/g);
}

function readPrisma(manifest: Manifest): Clue[] {
  return declared(manifest, 'service', /^\s*provider\s*=\s*"(\w+)"/g);
}
