// The extension that runs beside Copilot CLI. No hook sees what a command prints in the background, so it has Copilot
// source a script before each command, which sends the output through the filter. Copilot has applied its rules and
// approvals by then, so they are unchanged.
import { dirname, join } from 'node:path';
// @ts-expect-error: Copilot CLI supplies this module.
import { joinSession } from '@github/copilot-sdk/extension';

/** The hook command, whose first word is the shim. `sluice install` writes it above this code. */
declare const SLUICE_HOOK: readonly [string, ...string[]];

const path = join(dirname(SLUICE_HOOK[0]), 'sluice-rerun.sh');
const session = await joinSession({});
await session.rpc.options.update({ shell: { initScripts: [{ shell: 'bash', path }] } });
