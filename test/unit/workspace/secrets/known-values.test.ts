import { expect, test } from 'vitest';
import { scratchProject } from '../../../support/project';

const ENV = `
export DB_PASSWORD="sword fish" # staging
PARTNER=tangerine-Walrus-lamp
DATABASE_URL=postgres://app:p%40ss-word@db/app
ADMIN_PASSWORD=tuna
DEBUG=true
PORT=3000
NODE_ENV=development
AWS_REGION=us-east-1
TOKEN_TTL=86400
POSTGRES_PASSWORD=postgres
DB_NAME=shop
SHOP_PASSWORD=shop
`;

const files = {
  '.gitignore': '.env*\n',
  '.env': ENV,
  'apps/api/.env.local': 'API_TOKEN=marlinmarlin',
  '.env.example': 'API_TOKEN=placeholder',
  'node_modules/a/.env': 'API_TOKEN=elsewhere',
};

test.each([
  'sword fish',
  'sword%20fish',
  btoa('marlinmarlin'),
  'tangerine-Walrus-lamp',
  'p%40ss-word',
  'p@ss-word',
  'tuna',
  'marlinmarlin',
])('%s is masked in output and in a file, with no name beside it', async (value) => {
  const text = `expected ${value}, got nothing`;
  const { project } = await scratchProject({ files: { ...files, 'notes.md': text } });
  const masked = 'expected [redacted], got nothing';
  expect((await project.secretMasker())(text)).toBe(masked);
  expect(await project.openWorkspace().read('notes.md')).toHaveProperty('lines', [masked]);
});

test('harmless values, stock passwords and examples stay', async () => {
  const { project } = await scratchProject({ files });
  const text =
    'true 3000 development us-east-1 86400 postgres shop fortunate placeholder elsewhere';
  expect((await project.secretMasker())(text)).toBe(text);
});

test.each([true, false])("a command's secrets are masked (folder open: %s)", async (isOpen) => {
  const { open } = await scratchProject();
  const mask = await open(isOpen ? {} : { folder: null }).secretMasker([
    'CI=true API_KEY=abc npm test',
    `deploy --token marlin --env staging && PASSWORD='sword fish' check`,
  ]);
  expect(mask('abc, marlin and sword fish; true, staging, abcdef, npm test')).toBe(
    '[redacted], [redacted] and [redacted]; true, staging, abcdef, npm test',
  );
});

test('a value that is part of the mask does not mask the mask', async () => {
  const { project } = await scratchProject({ files: { '.env': 'PASSWORD=redacted' } });
  const mask = await project.secretMasker();
  expect(mask(mask('it is redacted'))).toBe('it is [redacted]');
});
