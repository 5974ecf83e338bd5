import { absolute } from '../base/paths.ts';
import { readText } from '../content/text.ts';
import type { Cause, Part } from '../guard/check.ts';
import type { Call, HookContext, Outcome } from './activity.ts';
import { droppedSecrets, newPlaceholders, placeholderIn } from './losses.ts';
import { partsOf } from './result.ts';
import { isLocalHost } from './shell/hosts.ts';
import { allowOrDeny } from './wording.ts';

const PATH_KEY = /^(?:(?:file|notebook|target|relative)_?)?(?:paths?|file|filename)$|^(?:source|destination)$/i;
const URL_KEY = /^(?:url|uri)$/i;
const BROWSING_TOOL = /fetch|navigate|request|new_page/i;
const OUTSIDE_TOOL = /^mcp|fetch/i;
const WRITING_TOOL = /write|edit|create|update|replace|append|patch|move|rename|delete|remove|save/i;
const WHOLE_FILE_TOOL = /write_?file$/i;

function isLocalUrl(url: string): boolean {
  return URL.canParse(url) && isLocalHost(new URL(url).hostname);
}

/** Why a tool that writes files is refused, if it is. An MCP server can write them as well as any built-in tool. */
async function refusalOf(
  tool: string,
  paths: readonly string[],
  parts: readonly Part[],
  context: HookContext,
): Promise<Cause | undefined> {
  const { tamperingWith } = await import('./tampering.ts');
  let cause = await tamperingWith(new Map(paths.map((path) => [path, undefined])), context);
  cause ??= placeholderIn(parts.map(({ text }) => text).join('\n'), '', context);
  const appends = parts.some(({ key, text }) => key === 'mode' && text === 'append');
  if (cause || appends || !WHOLE_FILE_TOOL.test(tool)) return cause;
  const [path = ''] = paths;
  const content = parts.find(({ key }) => key === 'content')?.text ?? '';
  return droppedSecrets({ path, original: await readText(path), content }, context);
}

/** Refuses to send a placeholder to a server, which would take it for the real value and might store it. */
function placeholderSent(tool: string, parts: readonly Part[], context: HookContext): Cause | undefined {
  if (!OUTSIDE_TOOL.test(tool) || !parts.some(({ text = '' }) => newPlaceholders(text, '', context).length > 0))
    return undefined;
  const message =
    'It would send a [REDACTED:…] placeholder, which only stands for a real value. Leave it out. For a server on ' +
    'localhost, use a shell command such as curl, where Sluice supplies the value';
  return { code: 'PLACEHOLDER', message };
}

/**
 * Checks a tool's arguments. They are denied, never masked, as a call with a placeholder in it does something nobody
 * asked for.
 */
export async function handleCall({ tool, input }: Call, context: HookContext): Promise<Outcome> {
  const leaves = partsOf(input, "in the tool's arguments");
  const paths = leaves.flatMap(({ key = '', text = '' }) =>
    PATH_KEY.test(key) && text.length < 4096 ? absolute(text, context) : [],
  );
  const writes = paths.length > 0 && WRITING_TOOL.test(tool);
  const refusal = writes ? await refusalOf(tool, paths, leaves, context) : placeholderSent(tool, leaves, context);
  const urls = leaves.flatMap(({ key = '', text = '' }) => (URL_KEY.test(key) ? text : []));
  // The model already knows what it sends, so a server on this machine may have it.
  const recordOnly = BROWSING_TOOL.test(tool) && urls.length > 0 && urls.every(isLocalUrl);
  const parts = [...leaves.map((leaf) => ({ ...leaf, recordOnly })), ...paths.map((path) => ({ path, text: '' }))];
  const command = [tool, ...leaves.flatMap(({ key, text }) => (key || typeof input === 'string' ? text : []))].join(
    ' ',
  );
  return allowOrDeny({ surface: 'tool-input', parts, command, refusal }, context, {
    summary: 'blocked this tool call',
    advice: 'Make the call again without the value, or ask the user to make it.',
  });
}
