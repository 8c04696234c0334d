import { readdir, readFile, symlink, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { parse as parseJson } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import { describe, expect, test } from 'vitest';
import { AGENT_CONFIGS, CONNECTABLE_IDS } from '../../../src/workflows/connect/agent-configs';
import { connectAgent, disconnectAgent } from '../../../src/workflows/connect/connect-agent';
import { listConnectedAgents } from '../../../src/workflows/connect/find-connections';
import { refreshServerCopy, serverCopyPath } from '../../../src/workflows/connect/server-copy';
import { SKILL_TEXT } from '../../../src/workflows/connect/skill-text';
import { prepareHandoff } from '../../../src/workflows/handoffs/prepare-handoff';
import { scratchProject } from '../../support/project';
import { SUM_FILES, SUM_SPEC } from '../../support/runs';

const SKILL = '.agents/skills/deep-interview/SKILL.md';
const TOML = '.codex/config.toml';

async function setUp(files = {}) {
  const place = await scratchProject({ files });
  const program = path.join(place.home, 'cli.js');
  await writeFile(program, 'first');
  const install = { program, version: '0.9.0', storage: path.join(place.home, 'a "store"') };
  const plans = [];
  const agree = async (plan) => plans.push(plan) > 0;
  return {
    ...{ ...place, install, plans },
    connect: (id, confirm = agree) => connectAgent(place.project, id, install, confirm),
    disconnect: (id) => disconnectAgent(place.project, id, agree),
  };
}

describe('connecting an agent', () => {
  test.each(CONNECTABLE_IDS)('writes what it showed for %s, and leaves no trace', async (id) => {
    const { connect, disconnect, plans, read, project, folder } = await setUp();
    expect([await connect(id), await connect(id)]).toEqual(['changed', 'unchanged']);
    const [{ changes, notes }] = plans;
    expect(changes).toHaveLength(2);
    for (const { path, after } of changes) expect(await read(path)).toBe(after);
    expect(notes).toEqual([expect.stringContaining('only on this machine')]);
    const sharing = ['claude', 'copilot'];
    expect(await listConnectedAgents(project)).toEqual(sharing.includes(id) ? sharing : [id]);
    expect([await disconnect(id), await disconnect(id)]).toEqual(['changed', 'unchanged']);
    expect(await readdir(folder)).toEqual([]);
  });

  test.each([
    ['cursor', '{\n\t// Mine\n\t"mcpServers": { // Few\n\t\t/* a */ "a": {"x":1}, // b\n\t},\n}'],
    ['gemini', '\uFEFF{\r\n    "theme": "dark" // Mine\r\n}\r\n'],
    ['claude', '{"mcpServers":{"a":{"url":"https://a.test"}}}'],
    ['opencode', '{\n  "mcp": {\n    // None yet\n  }\n}\n'],
    ['codex', '# Mine\r\nbig = 9007199254740993\r\n\r\n[mcp_servers.a] # b\r\ncommand = "a"\r\n'],
    ['codex', 'model = "m" # No line end'],
  ])('keeps every other character for %s: %j', async (id, text) => {
    const { files, section } = AGENT_CONFIGS[id];
    const { connect, disconnect, read, install } = await setUp({ [files[0]]: text });
    await connect(id);
    const written = (await read(files[0])).replace('\uFEFF', '');
    const parsed =
      id === 'codex' ? parseToml(written, { integersAsBigInt: true }) : parseJson(written);
    const { command, args = [] } = parsed[section]['deep-interview'];
    expect([command, args].flat().slice(0, 3)).toEqual([
      process.execPath,
      serverCopyPath(install),
      'mcp',
    ]);
    if (text.includes('\r')) expect(written).not.toMatch(/[^\r]\n/);
    await disconnect(id);
    expect(await read(files[0])).toBe(text);
  });

  test('removes an entry that was moved, and keeps what was added since', async () => {
    const ours = '"deep-interview": {"args": ["/s/deep-interview-server.cjs"]}';
    const { connect, disconnect, read, write } = await setUp({
      '.mcp.json': `{"mcpServers": {"a": {}, // Mine\n${ours}}}`,
    });
    await disconnect('claude');
    expect(await read('.mcp.json')).toBe('{"mcpServers": {"a": {} // Mine\n}}');
    await connect('codex');
    await write(TOML, `${await read(TOML)}[later]\na = 1\n`);
    await disconnect('codex');
    expect(await read(TOML)).toBe('[later]\na = 1\n');
  });

  test.each([
    ['claude', '{\n"mcpServers": {', 'close brace expected on line 2'],
    ['claude', '[]', 'needs an object'],
    ['claude', '{"mcpServers": null}', 'needs an object'],
    ['claude', '{"mcpServers": {"deep-interview": {"command": "npx"}}}', 'did not add'],
    ['codex', 'a = 1\nb = ', 'invalid TOML on line 2'],
    ['codex', 'mcp_servers = { a = { command = "a" } }', 'by hand'],
  ])('refuses, and writes nothing, for %s: %j', async (id, text, words) => {
    const [file] = AGENT_CONFIGS[id].files;
    const { connect, read, folder } = await setUp({ [file]: text });
    await expect(connect(id)).rejects.toThrow(words);
    expect([await read(file), (await readdir(folder)).length]).toEqual([text, 1]);
  });

  test('does not remove a setting that was put inside its block', async () => {
    const { connect, disconnect, read, write } = await setUp();
    await connect('codex');
    await write(TOML, (await read(TOML)).replace('# deep-interview: end', '[mine]\na = 1\n$&'));
    await expect(disconnect('codex')).rejects.toThrow('by hand');
  });

  test('writes nothing when declined, overtaken, linked or in Restricted Mode', async () => {
    const { connect, write, read, folder, open, install } = await setUp();
    expect(await connect('claude', async () => false)).toBe('declined');
    const restricted = open({ access: () => ({ mayRunProcesses: false }) });
    await expect(connectAgent(restricted, 'claude', install)).rejects.toThrow('Restricted Mode');
    expect(await readdir(folder)).toEqual([]);
    const overtake = () => write('.mcp.json', '{}').then(() => true);
    await expect(connect('claude', overtake)).rejects.toThrow('has changed');
    await symlink('.mcp.json', path.join(folder, 'opencode.json'));
    await expect(connect('opencode')).rejects.toThrow('is a link');
    expect(await read('.mcp.json')).toBe('{}');
  });

  test('keeps a skill that another agent uses, or that the user edited', async () => {
    const { connect, disconnect, read, write, plans } = await setUp();
    await connect('codex');
    await connect('gemini');
    await disconnect('codex');
    const edited = (await read(SKILL)).replace('scope', 'colour');
    await write(SKILL, edited);
    await connect('gemini');
    await disconnect('gemini');
    expect(plans.at(-1).notes).toEqual([expect.stringContaining('text of your own')]);
    expect(await read(SKILL)).toBe(edited);
  });

  test('hides none of Copilot’s servers in silence', async () => {
    const { connect, disconnect, plans } = await setUp({ '.github/mcp.json': '{}' });
    await connect('copilot');
    await connect('claude');
    await disconnect('claude');
    expect(plans.map(({ changes, notes }) => [changes[0].path, notes.at(-1)])).toEqual([
      ['.github/mcp.json', expect.stringContaining('this machine')],
      ['.mcp.json', expect.stringContaining('no longer reads .github/mcp.json')],
      ['.mcp.json', expect.stringContaining('Copilot CLI reads .mcp.json too')],
    ]);
  });

  test('has a short skill', () => {
    expect(SKILL_TEXT.match(/\S*\w\S*/g).length).toBeLessThan(200);
  });

  test('refreshes the copy of the server only from a newer extension', async () => {
    const { connect, install } = await setUp();
    await connect('claude');
    for (const version of ['0.10.0', '0.9.1']) {
      await writeFile(install.program, version);
      await refreshServerCopy({ ...install, version });
    }
    expect(await readFile(serverCopyPath(install), 'utf8')).toBe('0.10.0');
  });
});

test('a hand-off tells only a connected agent to ask through the tool', async () => {
  const { connect, project } = await setUp({ ...SUM_FILES, '.gemini/settings.json': '{' });
  await connect('claude');
  const promptOf = async (target, subject = { spec: SUM_SPEC }) =>
    (await prepareHandoff(project, { subject, target })).prompt;
  for (const target of ['claude', 'claude-omc']) {
    const prompt = await promptOf(target);
    expect(prompt).toMatch(/ask_user.*Give it \.omc\S+ as its spec.*do not edit the spec/);
    // Our name in its prose would start oh-my-claudecode's own interview.
    expect(prompt.replaceAll(SUM_SPEC, '')).not.toMatch(/deep.interview/i);
  }
  expect(await promptOf('claude-omc', { task: 'Add a total' })).toMatch(/ask_user(?!.*Give it)/);
  for (const target of ['codex', 'gemini'])
    expect(await promptOf(target)).not.toContain('ask_user');
});

describe('an entry that was edited by hand', () => {
  test.each([
    ['gemini', '"args"', '"timeout": 9000, // Slow disk\n"args"'],
    ['opencode', '"type"', '/* Mine */ "timeout": 9000, "type"'],
    ['codex', 'args =', '# Slow disk\ntool_timeout_sec = 90\nargs ='],
  ])('gets only new paths when %s is connected again', async (id, found, edit) => {
    const { connect, read, folder, install } = await setUp();
    const [file] = AGENT_CONFIGS[id].files;
    await connect(id);
    const edited = (await read(file)).replace(found, edit);
    await writeFile(path.join(folder, file), edited);
    expect(await connect(id)).toBe('unchanged');
    install.storage = install.storage.replace('store', 'moved');
    expect(await connect(id)).toBe('changed');
    expect(await read(file)).toBe(edited.replace('\\"store', '\\"moved'));
  });

  test('leaves its comments behind in TOML', async () => {
    const { connect, disconnect, read, folder } = await setUp();
    await connect('codex');
    const edited = (await read(TOML)).replace('# deep-interview: end', '# [mcp_servers.old]\n$&');
    await writeFile(path.join(folder, TOML), edited);
    await disconnect('codex');
    expect(await read(TOML)).toBe('# [mcp_servers.old]\n');
  });

  test('is removed from a file that a newer one hides', async () => {
    const { connect, disconnect, read, folder } = await setUp({ 'opencode.jsonc': '{"a":1}' });
    await connect('opencode');
    await writeFile(path.join(folder, 'opencode.json'), '{}');
    await disconnect('opencode');
    expect([await read('opencode.jsonc'), await read('opencode.json')]).toEqual(['{"a":1}', '{}']);
  });
});
