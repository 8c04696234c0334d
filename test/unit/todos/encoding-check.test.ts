import { expect, test, vi } from 'vitest';
import { checkEncoding } from '../../../src/vscode/encoding-check';
import { UNDECODABLE } from '../../support/undecodable';

const readFile = vi.hoisted(() => vi.fn());
vi.mock('vscode', () => ({ workspace: { fs: { readFile } } }));

const document = { uri: { path: '/project/orders.c' } };

test.each(UNDECODABLE)('a document whose file is %s may not be edited', async (_, bytes, cause) => {
  readFile.mockResolvedValue(bytes);
  const checking = checkEncoding(document);
  await expect(checking).rejects.toThrow(/^orders\.c .* save it as UTF-8/);
  await expect(checking).rejects.toThrow(cause);
});

test('a document whose file is valid, or that has no file, may be edited', async () => {
  readFile.mockResolvedValue(Buffer.from('// TODO: \uFFFD'));
  await expect(checkEncoding(document)).resolves.toBeUndefined();
  readFile.mockRejectedValue(new Error('No such file'));
  await expect(checkEncoding(document)).resolves.toBeUndefined();
});
