import { startProxy } from '../support/proxy';
import { DECISIONS, scriptedReply } from '../support/scripted-model';
import { expect, test } from './support/fixture';
import { endpointSettings, startInterview } from './support/interview';

const LARGE = Object.fromEntries(
  Array.from({ length: 5000 }, (_, index) => [`lib/f${index}.js`, 'const rate = 1;']),
);

test("the editor's own ripgrep and proxy are used", async ({ editor, serve }) => {
  const endpoint = await serve(scriptedReply);
  const proxy = await startProxy(Number(new URL(endpoint.baseUrl).port));
  // The editor never proxies 127.0.0.1 or localhost itself.
  const baseUrl = endpoint.baseUrl.replace('127.0.0.1', 'model.localhost');
  // Were the editor's copy not found, this one would fail, and a notice would say so.
  await editor.addProgram('rg', '#!/bin/sh\nexit 3\n');
  try {
    const settings = { ...endpointSettings(baseUrl), 'http.proxy': proxy.url };
    await editor.open({ files: LARGE, settings });
    const panel = await startInterview(editor);
    await expect(panel.getByRole('heading', { name: DECISIONS[0].ask })).toBeVisible();
    await expect(panel.getByText('Ripgrep was not found')).toHaveCount(0);
    expect(proxy.requests.map(({ url }) => url).join()).toContain('model.localhost');
  } finally {
    proxy.close();
  }
});
