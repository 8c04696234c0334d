import { parse } from 'smol-toml';
import {
  commands,
  declared,
  dependencies,
  find,
  keysAt,
  language,
  start,
  stringsAt,
} from './manifest';
import type { Clue, Manifest, Purpose } from './manifest';

const TOOLS: [tool: string, purpose: Purpose, command: string][] = [
  ['pytest', 'test', 'pytest'],
  ['ruff', 'lint', 'ruff check'],
  ['flake8', 'lint', 'flake8'],
  ['mypy', 'typecheck', 'mypy .'],
  ['pyright', 'typecheck', 'pyright'],
];

const RUNNERS: [file: string, prefix: string][] = [
  ['uv.lock', 'uv run '],
  ['poetry.lock', 'poetry run '],
  ['pdm.lock', 'pdm run '],
  ['Pipfile', 'pipenv run '],
];

/** pyproject.toml and Pipfile. */
export function readPythonToml(manifest: Manifest): Clue[] {
  const data = parse(manifest.text);
  const requirements = [
    ...stringsAt(data, 'project', 'dependencies'),
    ...stringsAt(data, 'project', 'optional-dependencies', '*'),
    ...stringsAt(data, 'dependency-groups', '*'),
    ...stringsAt(data, 'tool', 'uv', 'dev-dependencies'),
  ];
  const names = [
    ...requirements.map((requirement) => /^[\w.-]*/.exec(requirement.trim())?.[0] ?? ''),
    ...keysAt(data, 'tool', 'poetry', 'dependencies'),
    ...keysAt(data, 'tool', 'poetry', 'dev-dependencies'),
    ...keysAt(data, 'tool', 'poetry', 'group', '*', 'dependencies'),
    ...keysAt(data, 'packages'),
    ...keysAt(data, 'dev-packages'),
  ];
  return [
    language('Python', find(manifest, 'requires-python') ?? start(manifest)),
    ...dependencies(manifest, 'python', names),
    ...toolCommands(manifest, [...names, ...keysAt(data, 'tool')]),
  ];
}

export function readRequirements(manifest: Manifest): Clue[] {
  return readList(manifest, /^\s*([A-Za-z][\w.-]*)/g);
}

export function readSetupPy(manifest: Manifest): Clue[] {
  return readList(manifest, /(?<!=\s?)["']([A-Za-z][\w.-]*)(?=["'[<>=~!;]| [<>=~!])/g);
}

function readList(manifest: Manifest, pattern: RegExp): Clue[] {
  const needs = declared(manifest, 'python', pattern);
  const names = needs.flatMap((need) => need.spot?.words ?? []);
  return [language('Python', start(manifest)), ...needs, ...toolCommands(manifest, names)];
}

function toolCommands(manifest: Manifest, names: string[]): Clue[] {
  const prefix = RUNNERS.find(([file]) => manifest.hasAbove(file))?.[1] ?? '';
  const clues = TOOLS.flatMap(([tool, purpose, command]) => {
    const name = names.find((each) => each === tool || each.startsWith(`${tool}-`));
    return name ? commands(find(manifest, name), [[purpose, prefix + command]]) : [];
  });
  const django = names.find((name) => name.toLowerCase() === 'django');
  if (!django || !manifest.hasSibling('manage.py')) return clues;
  const command = `${prefix}python manage.py test`;
  return [...clues, { purpose: 'test', command, spot: find(manifest, django) }];
}
