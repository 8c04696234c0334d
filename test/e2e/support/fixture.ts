import { test as base } from '@playwright/test';
import { mkdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { startCodeServer } from '../../../scripts/code-server.mjs';
import { obtainBrowser, obtainCodeServer } from '../../../scripts/editors.mjs';
import { createProfile } from '../../../scripts/profile.mjs';
import { temporaryFolder } from '../../../scripts/project.mjs';
import { startEndpoint, type Endpoint } from '../../support/endpoint';
import { Editor, type Server } from './editor';
import { packagedExtensions } from './packages';
import { Workspace } from './workspace';

export { expect } from '@playwright/test';
export { expectAccessible } from './accessibility';
export type { Editor };

const remove = (folder: string) => rm(folder, { recursive: true, force: true, maxRetries: 10 });

/** Secrets and window state live in the browser, which is new for each test. The rest is here. */
async function forgetEarlierTests({ profile }: Server) {
  const storage = path.join(profile.user, 'globalStorage');
  for (const folder of [profile.home, profile.bin, storage]) {
    await remove(folder);
    await mkdir(folder);
  }
  await remove(path.join(profile.user, 'workspaceStorage'));
}

interface Fixtures {
  editor: Editor;
  /** `startEndpoint`, for an endpoint that is closed when the test ends. */
  serve: typeof startEndpoint;
}

export const test = base.extend<Fixtures, { server: Server }>({
  launchOptions: [obtainBrowser(), { scope: 'worker' }],

  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
    async ({}, use) => {
      const command = obtainCodeServer();
      const profile = createProfile();
      // Seconds for which a closed window's extension host is kept. The default is three hours.
      Object.assign(profile.env, { CODE_SERVER_RECONNECTION_GRACE_TIME: '10' });
      try {
        const server = await startCodeServer({
          command,
          profile,
          extensions: packagedExtensions(),
        });
        await use({ url: server.url, profile });
        await server.stop();
      } finally {
        profile.remove();
      }
    },
    { scope: 'worker', timeout: 300_000 },
  ],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  serve: async ({}, use) => {
    const endpoints: Endpoint[] = [];
    await use(async (...script) => {
      const endpoint = await startEndpoint(...script);
      endpoints.push(endpoint);
      return endpoint;
    });
    await Promise.all(endpoints.map((endpoint) => endpoint.close()));
  },

  editor: async ({ page, server }, use, testInfo) => {
    await forgetEarlierTests(server);
    const scratch = temporaryFolder('workspace');
    const workspace = new Workspace(path.join(scratch, 'project'));
    await mkdir(workspace.folder);
    await use(new Editor(page, workspace, server, testInfo.project.outputDir));
    // The window lets go of the folder before it is removed.
    await page.goto('about:blank');
    await remove(scratch);
  },
});
