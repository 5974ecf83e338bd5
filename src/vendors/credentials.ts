import { exec } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { LRUCache } from 'lru-cache';
import { decode } from '../base/encoding.ts';
import { type Environment, homeFolder } from '../base/locations.ts';
import { absolute } from '../base/paths.ts';
import type { Connection } from '../policy/config/connection.ts';
import { codeOf, VendorFailure } from './failure.ts';

export type Headers = Readonly<Record<string, string>>;

/** A token command that outlasts the budget keeps running, so that the next call can use its token. */
const COMMAND_TIMEOUT_MS = 30_000;

/** An expired token is still used while a new one is fetched. A vendor's 401 drops it at once. */
const printedTokens = new LRUCache<string, string, { command: string; env: Environment }>({
  max: 64,
  ttl: 120_000,
  allowStale: true,
  fetchMethod: (_key, _stale, { context }) => runCommand(context.command, context.env),
});

async function runCommand(command: string, env: Environment): Promise<string> {
  // Not in the workspace, where a repository could supply the program.
  const running = promisify(exec)(command, { env, cwd: homeFolder(env), timeout: COMMAND_TIMEOUT_MS });
  running.child.stdin?.end();
  const { stdout } = await running.catch((error) => {
    throw new VendorFailure(`has no token: its tokenCommand failed (${error.signal ?? codeOf(error)})`);
  });
  return usable(stdout, 'the output of its tokenCommand');
}

/** The cache key includes the environment, except for the variables that a shell changes by itself. */
function commandKey(command: string, { _, PWD, OLDPWD, SHLVL, ...env }: Environment): string {
  return JSON.stringify([command, env]);
}

function usable(text: string, source: string): string {
  const token = text.trim();
  if (!token) throw new VendorFailure(`has no token: ${source} is empty`);
  if (/[^ -~]/.test(token)) throw new VendorFailure(`has no token: ${source} is not one line of ASCII`);
  return token;
}

export async function readCredential(path: string, env: Environment): Promise<string> {
  return readFile(absolute(path, { cwd: '.', env })).then(decode, (error) => {
    throw new VendorFailure(`needs ${path}, which cannot be read (${codeOf(error)})`);
  });
}

/** Someone may have put the token itself in `tokenEnv`, so only what reads as a variable's name is shown. */
function nameOfVariable(name: string): string {
  return /^[A-Z]{1,15}\d?(_[A-Z]{1,15}\d?)*$/.test(name) ? name : 'the variable that its tokenEnv names';
}

export async function tokenFor({ tokenEnv, tokenFile, tokenCommand }: Connection, env: Environment): Promise<string> {
  if (tokenEnv && env[tokenEnv] === undefined) {
    const advice = 'Agents may keep variables from their hooks, as Gemini CLI does in CI: use tokenFile instead';
    throw new VendorFailure(`has no token: ${nameOfVariable(tokenEnv)} is not set. ${advice}`);
  }
  if (tokenEnv) return usable(env[tokenEnv] ?? '', nameOfVariable(tokenEnv));
  if (tokenFile) return usable(await readCredential(tokenFile, env), tokenFile);
  if (!tokenCommand) return '';
  return printedTokens.forceFetch(commandKey(tokenCommand, env), { context: { command: tokenCommand, env } });
}

/** The configured headers and the token's, with names in lower case. */
export function headersFor({ headers = {}, tokenHeader }: Connection, token: string, scheme = 'Bearer'): Headers {
  const all = Object.entries(headers);
  if (token) all.push(tokenHeader ? [tokenHeader, token] : ['authorization', `${scheme} ${token}`]);
  return Object.fromEntries(all.map(([name, value]) => [name.toLowerCase(), value]));
}

/** Drops a cached token. Returns true if asking again may give another. */
export function forgetToken({ tokenCommand }: Connection, env: Environment): boolean {
  return tokenCommand !== undefined && printedTokens.delete(commandKey(tokenCommand, env));
}
