import { homeFolder } from '../base/locations.ts';
import { complain } from '../base/terminal.ts';
import { type Setup, setUp } from '../guard/setup.ts';
import type { PolicyRequest } from '../policy/config/store.ts';
import { brokenRule } from '../policy/rules.ts';

/** The policy of whoever runs this command, with its warnings shown. */
export async function loadSetup(request: Omit<PolicyRequest, 'env'>): Promise<Setup> {
  const setup = await setUp({ ...request, env: process.env });
  for (const warning of setup.policy.warnings) complain(warning);
  return setup;
}

/** Why none of this file's text may be shown, if a rule says so. */
export function ruleAgainst(path: string, { policy }: Setup, workspaces: readonly string[]): string | undefined {
  if (policy.mode === 'observe') return undefined;
  return brokenRule(policy.rules, { surface: 'file-read', paths: [path], home: homeFolder(process.env), workspaces });
}
