import type { Command } from 'commander';
import { type CommonOptions, createProject, withCommonOptions } from './common-options';

export function addMcpVerb(program: Command): void {
  withCommonOptions(program.command('mcp'))
    .description(
      'serve a coding agent over the Model Context Protocol, on standard input and output',
    )
    .action(async (options: CommonOptions) => {
      const project = createProject(options);
      await (await import('../mcp/mcp-server')).serveMcp(project);
    });
}
