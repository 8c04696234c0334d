// Activation loads this file, so it imports nothing.

export const SERVER_NAME = 'deep-interview';

/** Under the extension's global storage. The `.cjs` holds whatever `package.json` lies above it. */
export const SERVER_COPY = {
  program: 'server/deep-interview-server.cjs',
  version: 'server/version',
};

export interface ServerCommand {
  command: string;
  args: string[];
  env: Record<string, string>;
}

/**
 * Starts the MCP server of `program`, the terminal program's bundle, on the Node that runs this
 * code. In a desktop editor that is Electron, which the variable turns into plain Node.
 */
export function serverCommand(program: string, folder: string): ServerCommand {
  return {
    command: process.execPath,
    args: [program, 'mcp', '--cwd', folder],
    env: { ELECTRON_RUN_AS_NODE: '1' },
  };
}
