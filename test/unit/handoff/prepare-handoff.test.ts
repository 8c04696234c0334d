import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { formatCommand } from '../../../src/handoff/format-command';
import { findOmcPlugin } from '../../../src/handoff/detect-targets';
import { mayExecuteAutomatically } from '../../../src/handoff/handoff-warnings';
import { ralphPrdFormat } from '../../../src/specs/exports/ralph-prd';
import { parseSpec } from '../../../src/specs/parser/parse-spec';
import {
  detectTargets,
  resolveHandoffLaunch,
} from '../../../src/workflows/handoffs/launch-handoff';
import { prepareHandoff } from '../../../src/workflows/handoffs/prepare-handoff';
import { lastHandoff, recordHandoff } from '../../../src/workflows/handoffs/record-handoff';
import { recordingAgents, writeClaudeFile } from '../../support/agents';
import { scratchProject } from '../../support/project';
import { commitAll } from '../../support/runs';
import { AWKWARD, SPEC, specText } from './specs';

const PLAN = '.omc/plans/ralplan-share.md';
const MODES = ['ralplan', 'autopilot', 'ralph', 'team'];

async function setUp({ files = {}, settings = {}, agents = [], omc = undefined } = {}) {
  const place = await scratchProject({ files: { [SPEC]: specText(), ...files }, settings });
  const recorded = await recordingAgents(place, agents, { omc });
  const prepare = (request, project = place.project) =>
    prepareHandoff(
      project,
      { subject: { spec: SPEC }, target: 'codex', ...request },
      recorded.host,
    );
  return { ...place, ...recorded, prepare };
}

describe('the command', () => {
  test.each([
    ['claude', ['claude']],
    ['codex', ['codex']],
    ['gemini', ['gemini', '-i']],
    ['copilot', ['copilot', '-i']],
    ['opencode', ['opencode', '--prompt']],
    ['cursor', ['cursor-agent']],
  ])('for %s', async (target, start) => {
    const { command, args, prompt, warnings } = await (await setUp()).prepare({ target });
    expect([command, ...args]).toEqual([...start, prompt]);
    expect(prompt).toContain(SPEC);
    expect(prompt).toMatch(/ask me.*a user would see.*public name.*scope/);
    expect(warnings).toEqual([]);
  });

  test.each([
    ['ralplan', 'ralplan --direct', {}],
    ['autopilot', 'autopilot', {}],
    ['ralph', 'ralph', {}],
    ['team', 'team 5:executor', { CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS: '1' }],
  ])('for oh-my-claudecode’s %s', async (mode, start, env) => {
    const { prepare } = await setUp({ settings: { defaultExecutionMode: mode } });
    const prepared = await prepare({ target: 'claude-omc', teamSize: 5 });
    expect(prepared.env).toEqual(env);
    expect(prepared.args).toEqual([expect.stringMatching(`^/oh-my-claudecode:${start} ${SPEC} `)]);
  });

  test.each(MODES)('in %s has no words that start another mode', async (mode) => {
    const named = 'my notes/deep interview.md';
    const { prepare, read } = await setUp({ omc: '4.15.0', files: { [named]: specText() } });
    const task = 'ralph: add an Ouroboros deep interview, end to end';
    for (const target of ['claude-omc', 'claude']) {
      for (const subject of [{ spec: SPEC }, { spec: named }, { task }]) {
        const { prompt, saveFiles } = await prepare({ target, mode, subject });
        await saveFiles();
        const prose = prompt.replace(/^\/\S+|`[^`]+`|\.omc\/\S+/g, '');
        expect(prose).not.toMatch(/interview|ouroboros|ralph|ralplan|autopilot|end to end/i);
        expect(prose).toContain('acceptance criteria');
        if (subject.task) expect(await read(/\.omc\/tasks\/\S+/.exec(prompt)[0])).toBe(`${task}\n`);
      }
    }
  });

  test('a custom command keeps its arguments literal, as does its display in a shell', async () => {
    const { prepare, host, call } = await setUp({ agents: ['mine'] });
    const custom = ['mine', 'two\nlines', '--ask={prompt}'];
    const prepared = await prepare({ target: 'custom', custom, subject: { task: AWKWARD } });
    expect(prepared.prompt.endsWith(AWKWARD)).toBe(true);
    execFileSync('/bin/sh', ['-c', prepared.display], { env: { ...host.env, HOME: host.home } });
    expect((await call()).args).toEqual(['two\nlines', `--ask=${prepared.prompt}`]);
  });

  test('is shown for PowerShell on Windows', () => {
    const invocation = { command: 'a', args: ["it's $(x) ’"], env: { B: '1' }, prompt: '' };
    expect(formatCommand(invocation, 'win32')).toBe("$env:B='1'; & 'a' 'it''s $(x) ’’'");
  });

  test.each([
    [{ target: 'custom', custom: 'mine {prompt}' }, 'not a list'],
    [{ target: 'custom', custom: ['mine'] }, 'not a list'],
    [{ target: 'custom', custom: ['{prompt}'] }, 'not a list'],
    [{ mode: 'team', teamSize: 21 }, '1 to 20'],
    [{ mode: 'autoresearch' }, 'needs a mission'],
  ])('is refused for %j', async (request, message) => {
    await expect((await setUp()).prepare(request)).rejects.toThrow(message);
  });
});

test.each([
  [
    { target: 'custom', mode: 'autopilot' },
    'Handed off to a custom command, to build, test and check the work.',
  ],
  [
    { target: 'chat', mode: 'team' },
    'Handed off to the editor’s chat, to build with a team of 3 agents.',
  ],
  [
    { target: 'codex', mode: 'ralph' },
    'Handed off to Codex, to repeat until every criterion passes.',
  ],
  [{ target: 'clipboard' }, 'The prompt is copied. Paste it into your agent.'],
])('%j is reported in a sentence', async (request, outcome) => {
  const { prepare } = await setUp();
  expect(await prepare({ ...request, custom: ['mine', '{prompt}'] })).toMatchObject({ outcome });
});

describe('plans and warnings', () => {
  test('an approved plan starts the work at the build', async () => {
    const { prepare } = await setUp({ files: { [PLAN]: '# Plan' } });
    const { prompt, mode } = await prepare({ target: 'claude-omc', mode: 'ralplan' });
    expect(mode).toBe('autopilot');
    expect(prompt).toMatch(new RegExp(`^/oh-my-claudecode:autopilot ${PLAN} .*${SPEC}`));
    expect((await prepare({})).prompt).toContain('start at the build');
  });

  test('open questions, a failed gate and an old plan are each confirmed', async () => {
    const spec = specText({ status: 'BELOW_THRESHOLD_EARLY_EXIT', open: 'Do links expire?' });
    const { prepare } = await setUp({ files: { [SPEC]: spec, [PLAN]: `- Spec: \`${SPEC}\`` } });
    const { prompt, warnings } = await prepare({});
    expect(warnings).toMatchObject([
      { kind: 'open-questions', points: ['Do links expire?'] },
      { kind: 'not-passed' },
      { kind: 'plan-out-of-date' },
    ]);
    expect(prompt).toContain('ask me each one before you build');
    expect(prompt).not.toContain(PLAN);
  });

  test.each([
    [{}, true, true],
    [{}, false, false],
    [{ status: 'BELOW_THRESHOLD_EARLY_EXIT' }, true, false],
    [{ ending: 'user-closed' }, true, false],
    [{ open: 'Do links expire?' }, true, false],
    [{ score: 'Style: quick (feature)' }, true, false],
  ])('%j with the setting %s runs automatically: %s', (about, autoExecuteOnComplete, may) => {
    const spec = parseSpec(specText(about), SPEC);
    expect(mayExecuteAutomatically({ autoExecuteOnComplete }, spec)).toBe(may);
  });
});

describe('the machine', () => {
  test('what is installed is found without running it', async () => {
    const { project, host, call } = await setUp({ agents: ['claude', 'gemini'], omc: '4.15.2' });
    const found = (await detectTargets(project, undefined, host)).filter((it) => it.isAvailable);
    expect(found.map(({ id }) => id)).toEqual([
      'claude-omc',
      'claude',
      'gemini',
      'chat',
      'clipboard',
    ]);
    expect(found[0].version).toBe('4.15.2');
    expect(await call()).toBeNull();
  });

  test.each([
    ['settings.json', { enabledPlugins: { 'oh-my-claudecode@omc': false } }],
    ['plugins/installed_plugins.json', '{ broken'],
    ['plugins/installed_plugins.json', { 'oh-my-claudecode': [{ projectPath: '/elsewhere' }] }],
  ])('the plugin is missing when %s holds %j', async (name, data) => {
    const { project, folder, host, prepare } = await setUp({ agents: ['claude'], omc: '5.5.0' });
    await writeClaudeFile(host.home, name, data);
    expect(await findOmcPlugin({ ...host, root: folder })).toBeUndefined();
    const { missing } = await resolveHandoffLaunch(
      project,
      await prepare({ target: 'claude-omc' }),
      host,
    );
    expect(missing.remedy).toContain('/plugin install');
  });

  test('Restricted Mode allows the clipboard alone', async () => {
    const { open, prepare, host } = await setUp({ agents: ['codex'] });
    const restricted = open({ access: () => ({ mayRunProcesses: false }) });
    await expect(prepare({ target: 'chat' }, restricted)).rejects.toThrow('Restricted Mode');
    await expect(resolveHandoffLaunch(restricted, await prepare({}), host)).rejects.toThrow(
      'Restricted Mode',
    );
    expect((await prepare({ target: 'clipboard' }, restricted)).command).toBeNull();
  });
});

test('a hand-off is recorded, can be repeated, and outlives a damaged record', async () => {
  const { project, prepare, write } = await setUp();
  expect(await lastHandoff(project, SPEC)).toBeUndefined();
  await recordHandoff(project, await prepare({}));
  const [name] = await project.files.list('.omc/state/handoffs');
  await write(`.omc/state/handoffs/${name}`, '{');
  expect(await lastHandoff(project, SPEC)).toBeUndefined();
  await recordHandoff(project, await prepare({ target: 'gemini', mode: 'ralph' }));
  expect(await lastHandoff(project, SPEC)).toMatchObject({ target: 'gemini', mode: 'ralph' });
  await write(`.omc/state/handoffs/${name}`, '{"format":2}');
  await expect(lastHandoff(project, SPEC)).rejects.toThrow('newer version');
});

test('an agent is told how to read a spec that git ignores', async () => {
  const { prepare, folder, write } = await setUp();
  commitAll(folder);
  expect((await prepare({})).prompt).not.toContain('Git ignores');
  await write('.gitignore', '.omc/*\n');
  expect((await prepare({})).prompt).toContain('Git ignores');
});

describe('oh-my-claudecode', () => {
  const ralph = { target: 'claude-omc', mode: 'ralph' };
  const prdOf = (text) =>
    ralphPrdFormat.render({ spec: parseSpec(text, SPEC), slug: 'share', path: SPEC }).files[0].text;

  test.each(MODES)('in %s is told to ask by the tool that its hook lets through', async (mode) => {
    const { prompt } = await (await setUp()).prepare({ ...ralph, mode });
    expect(prompt).toContain('call AskUserQuestion');
  });

  test.each(['prd.json', '.omc/prd.json'])('is warned of other work in %s', async (file) => {
    const { prepare, write } = await setUp({ files: { [file]: prdOf(specText()) } });
    expect((await prepare(ralph)).warnings).toEqual([]);
    await write(file, prdOf('## Goal\n\nOther.\n\n## Acceptance Criteria\n\n- It adds.\n'));
    const { warnings, prompt } = await prepare(ralph);
    expect(warnings).toMatchObject([{ kind: 'other-prd', points: [file] }]);
    expect(prompt).toContain(`${file} lists the stories of other work`);
    expect((await prepare({ mode: 'ralph' })).warnings).toEqual([]);
  });
});
