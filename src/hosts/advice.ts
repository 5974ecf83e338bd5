import { builtFile } from '../base/installation.ts';
import type { Environment } from '../base/locations.ts';
import { isOnPath } from '../base/programs.ts';
import { shellWord } from '../base/shell-words.ts';

/** `sluice` where it starts a command in backticks, or follows a pipe. */
const COMMAND = /(?<=`|\| )sluice(?= [a-z])/g;

/** The words that start the CLI in a shell with this environment. Node adds the `.js` itself. */
function sluiceCommand(env: Environment): string {
  if (isOnPath('sluice', env)) return 'sluice';
  const script = builtFile('sluice');
  if (process.platform === 'win32') {
    // With the drive outside the quotes, both PowerShell and Git Bash take the path for a program.
    return `"${process.execPath}" "${script}"`.replaceAll('\\', '/').replace(/^"([a-z]:)/i, '$1"');
  }
  return `${shellWord(process.execPath)} ${shellWord(script)}`;
}

/** Makes the commands that a message recommends work where `sluice` is not on the PATH, as in an IDE. */
export function withRunnableCommands(message: string, env: Environment): string {
  if (!message.includes('sluice ')) return message;
  const command = sluiceCommand(env);
  return message.replace(COMMAND, () => command);
}
