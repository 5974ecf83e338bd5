import { dirname, join } from 'node:path';
import { type Environment, homeFolder } from '../../base/locations.ts';
import { repositoryRoot } from '../../base/repository.ts';
import type { HostAddOn } from '../host.ts';
import { forPlatform, type HostPaths } from '../paths.ts';
import { recordOf } from '../payload.ts';

const SYSTEM_FOLDER = forPlatform(
  '/etc/github-copilot/policy.d',
  '/etc/github-copilot/policy.d',
  'C:\\ProgramData\\GitHub\\Copilot\\policy.d',
);

function userFolder(env: Environment): string {
  return env.COPILOT_HOME || join(homeFolder(env), '.copilot');
}

export const EXTENSION: HostAddOn = {
  afterInstall:
    "Background commands' output is masked by an extension, which Copilot loads only after `/experimental on`.",
  plugin: 'copilot-extension.mjs',
  folder: (hookFile): string | undefined =>
    dirname(hookFile) === SYSTEM_FOLDER ? undefined : join(dirname(hookFile), '..', 'extensions', 'sluice'),
  module: 'extension.mjs',
  filters: true,
};

export const PATHS: HostPaths = {
  programs: ['copilot'],
  folderName: '.copilot',
  userFolder,
  mcpFiles: (env, project): string[] => [join(userFolder(env), 'mcp-config.json'), join(project, '.mcp.json')],
  // Copilot loads every file in these folders, so Sluice has one of its own.
  hookFile(scope, env, project): string {
    if (scope === 'system') return join(SYSTEM_FOLDER, 'sluice.json');
    return join(
      scope === 'user' ? userFolder(env) : join(repositoryRoot(project) ?? project, '.github'),
      'hooks',
      'sluice.json',
    );
  },
  siblingSettings: '../settings.json',
  transcripts: {
    folders: (env): string[] => [join(userFolder(env), 'session-state')],
    file: /\.jsonl$/,
    sentIn({ type, data }): unknown {
      const { content, transformedContent, result, error } = recordOf(data);
      if (type === 'user.message' || type === 'system.message') return transformedContent ?? content;
      return type === 'tool.execution_complete' ? [recordOf(result).content, error] : undefined;
    },
  },
};
