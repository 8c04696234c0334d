import { startProxy } from '../support/proxy';
import { DECISIONS, scriptedReply } from '../support/scripted-model';
import { expect, test } from './support/fixture';
import { endpointSettings, expectScreen, startInterview } from './support/interview';

const LARGE = Object.fromEntries(
  Array.from({ length: 5000 }, (_, index) => [`lib/f${index}.js`, 'const rate = 1;']),
);

test("a large workspace is searched with the editor's ripgrep", async ({ editor }) => {
  // Were the editor's copy not found, this one would fail, and a notice would say so.
  await editor.addProgram('rg', '#!/bin/sh\nexit 3\n');
  await editor.open({ files: LARGE });
  const panel = await startInterview(editor);
  await expectScreen(panel, 'round');
  await expect(panel.getByText('Ripgrep was not found')).toHaveCount(0);
});

test("an endpoint is reached through the editor's proxy", async ({ editor, serve }) => {
  const endpoint = await serve(scriptedReply);
  const proxy = await startProxy(Number(new URL(endpoint.baseUrl).port));
  // The editor never proxies 127.0.0.1 or localhost itself.
  const baseUrl = endpoint.baseUrl.replace('127.0.0.1', 'model.localhost');
  try {
    const settings = { ...endpointSettings(baseUrl), 'http.proxy': proxy.url };
    await editor.open({ sample: true, settings });
    const panel = await startInterview(editor);
    await expect(panel.getByRole('heading', { name: DECISIONS[0].ask })).toBeVisible();
    expect(proxy.requests.map(({ url }) => url).join()).toContain('model.localhost');
  } finally {
    proxy.close();
  }
});
