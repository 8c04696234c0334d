import { parse as parseToml } from 'smol-toml';
import { parse as parseYaml } from 'yaml';
import { readComposerJson, readPackageJson } from './json-manifests';
import { readDotnetProject, readGradle, readPom } from './jvm-dotnet-manifests';
import {
  commandClues,
  dependencyCluesByPattern,
  dependencyClues,
  findLine,
  keysAt,
  languageClue,
  firstContentLine,
} from './manifest-helpers';
import type { ManifestClue, Manifest, ManifestReader } from './manifest-helpers';
import { readPythonToml, readRequirements, readSetupPy } from './python-manifests';

const READERS: [RegExp, ManifestReader][] = [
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

export function findManifestReader(fileName: string): ManifestReader | undefined {
  // Every file of the workspace is asked about, so most must cost one test.
  if (!ANY_MANIFEST.test(fileName)) return undefined;
  return READERS.find(([pattern]) => pattern.test(fileName))?.[1];
}

function readCargo(manifest: Manifest): ManifestClue[] {
  const data = parseToml(manifest.text);
  const names = [
    ...keysAt(data, 'dependencies'),
    ...keysAt(data, 'dev-dependencies'),
    ...keysAt(data, 'workspace', 'dependencies'),
  ];
  return [
    languageClue('Rust', firstContentLine(manifest)),
    ...dependencyClues(manifest, 'cargo', names),
    ...commandClues(firstContentLine(manifest), [
      ['test', 'workspace' in data ? 'cargo test --workspace' : 'cargo test'],
      ['build', 'cargo build'],
    ]),
  ];
}

function readGoMod(manifest: Manifest): ManifestClue[] {
  const module = findLine(manifest, 'module');
  if (!module) throw new SyntaxError('No module line');
  return [
    languageClue('Go', module),
    ...dependencyCluesByPattern(
      manifest,
      'go',
      /^\s*(?:require\s+)?([\w./-]+)\s+v\d(?!.*\/\/ indirect)/g,
    ),
    ...commandClues(module, [
      ['test', 'go test ./...'],
      ['build', 'go build ./...'],
    ]),
  ];
}

function readGemfile(manifest: Manifest): ManifestClue[] {
  const gems = dependencyCluesByPattern(manifest, 'ruby', /^\s*gem[ (]+["']([\w-]+)/g);
  const gem = (name: RegExp): ManifestClue['location'] =>
    gems.find(({ location }) => name.test(location?.words ?? ''))?.location;
  return [
    languageClue('Ruby', firstContentLine(manifest)),
    ...gems,
    { purpose: 'test', command: 'bundle exec rspec', location: gem(/^rspec/) },
    { purpose: 'test', command: 'bin/rails test', location: gem(/^rails$/) },
    { purpose: 'lint', command: 'bundle exec rubocop', location: gem(/^rubocop/) },
  ];
}

function readPubspec(manifest: Manifest): ManifestClue[] {
  const data: unknown = parseYaml(manifest.text, { logLevel: 'error' });
  const names = [...keysAt(data, 'dependencies'), ...keysAt(data, 'dev_dependencies')];
  const tool = names.includes('flutter') ? 'flutter' : 'dart';
  const tests = names.find((name) => name === 'test' || name === 'flutter_test');
  return [
    languageClue('Dart', firstContentLine(manifest)),
    ...dependencyClues(manifest, 'dart', names),
    ...commandClues(tests ? findLine(manifest, tests) : undefined, [['test', `${tool} test`]]),
    ...commandClues(firstContentLine(manifest), [['lint', `${tool} analyze`]]),
  ];
}

function readMix(manifest: Manifest): ManifestClue[] {
  return [
    languageClue('Elixir', firstContentLine(manifest)),
    ...dependencyCluesByPattern(manifest, 'elixir', /\{:(\w+),/g),
    ...commandClues(firstContentLine(manifest), [
      ['test', 'mix test'],
      ['build', 'mix compile'],
    ]),
  ];
}

function readSwiftPackage(manifest: Manifest): ManifestClue[] {
  return [
    languageClue('Swift', firstContentLine(manifest)),
    ...dependencyCluesByPattern(manifest, 'swift', /\/([\w.-]+?)(?:\.git)?"/g),
    ...commandClues(findLine(manifest, 'testTarget'), [['test', 'swift test']]),
    ...commandClues(firstContentLine(manifest), [['build', 'swift build']]),
  ];
}

function readCompose(manifest: Manifest): ManifestClue[] {
  return dependencyCluesByPattern(manifest, 'service', /^\s*image:\s*["']?(?:[\w.-]+\/)*([\w-]+)/g);
}

function readPrisma(manifest: Manifest): ManifestClue[] {
  return dependencyCluesByPattern(manifest, 'service', /^\s*provider\s*=\s*"(\w+)"/g);
}
