import { basename, dirname, join, sep } from 'node:path';
import type { AutoLoad, Command, HookContext } from '../../agent/activity.ts';
import { mentionedPaths } from '../../agent/prompt.ts';
import { shownPath } from '../../agent/wording.ts';
import { readText } from '../../content/text.ts';
import { filesUnder, foldersUp } from '../instructions.ts';
import { listOf, optionalText, recordOf, unwrapped } from '../payload.ts';
import { withPrefix } from './filtering.ts';
import { attachesFiles } from './memory.ts';
import { SYSTEM_FOLDER, userFolder } from './paths.ts';

// A slash command or skill is a Markdown file. Claude Code sends it with its `@file` mentions and the output of its
// !`commands` filled in, and no hook sees the result.

const INLINE_COMMAND = /(?<!\S)!`([^`]+)`|^```!\s*\n([\s\S]*?)^```/gm;
const DECLARED_NAME = /^---\r?\n(?:(?!---).*\r?\n)*?name:\s*["']?([^\s"']+)/;

async function pluginFolders(user: string): Promise<string[]> {
  const { plugins } = recordOf(unwrapped(await readText(join(user, 'plugins', 'installed_plugins.json'))));
  const installs = Object.values(recordOf(plugins)).flatMap((item) => (Array.isArray(item) ? listOf(item) : [item]));
  return installs.flatMap((install) => optionalText(recordOf(install).installPath) ?? []);
}

/** Every file that could define this name. `a:b` is `b` in a plugin `a`, or in a folder `a` of commands. */
async function definitions(name: string, context: HookContext): Promise<string[]> {
  const user = userFolder(context.env);
  const projects = [...new Set([...context.workspaces, context.cwd].flatMap((folder) => foldersUp(folder)))];
  const roots = [
    user,
    ...[SYSTEM_FOLDER, ...projects].map((folder) => join(folder, '.claude')),
    ...(await pluginFolders(user)),
  ];
  const last = name.split(':').at(-1);
  const found: string[] = [];
  for (const root of new Set(roots)) {
    found.push(...filesUnder(join(root, 'commands'), /\.md$/).filter((file) => file.endsWith(`${sep}${last}.md`)));
    for (const skill of filesUnder(join(root, 'skills'), /^SKILL\.md$/i, 3)) {
      const isNamed =
        basename(dirname(skill)) === last || DECLARED_NAME.exec((await readText(skill)) ?? '')?.[1] === last;
      if (isNamed) found.push(skill);
    }
  }
  return found;
}

function withArguments(template: string, file: string, args: string): string {
  const words = args.split(/\s+/);
  return template
    .replaceAll(/\$\{CLAUDE_SKILL_DIR\}/g, () => dirname(file))
    .replace(/\$ARGUMENTS\[(\d+)\]|\$(\d+)\b|\$ARGUMENTS/g, (whole, index, short) =>
      whole === '$ARGUMENTS' ? args : (words[Number(index ?? short)] ?? whole),
    );
}

/** The !`commands` in a skill. Only the filter can mask what they print. */
function commandsIn(text: string, context: HookContext): Promise<Command[]> {
  const lines = [...text.matchAll(INLINE_COMMAND)].map(([, inline, block]) => inline ?? block ?? '');
  return Promise.all(lines.map((command) => withPrefix({ kind: 'command', command, masking: 'never' }, context)));
}

/** What Claude Code would send for a slash command or a skill. */
export async function expansions(name: string, args: string, context: HookContext): Promise<AutoLoad[]> {
  const loads: AutoLoad[] = [];
  for (const file of await definitions(name.replace(/^\//, ''), context)) {
    const text = withArguments((await readText(file)) ?? '', file, args.trim());
    const shown = shownPath(file, context.cwd);
    loads.push({
      kind: 'auto-load',
      paths: [file, ...(attachesFiles(context.env) ? mentionedPaths(text) : [])],
      summary: `blocked this, as ${shown} would be sent with the files that it mentions`,
      advice: `Take the value out, or take the @ off the file's name in ${shown}, so that it is read and masked.`,
      commands: { list: await commandsIn(text, context), source: shown },
    });
  }
  return loads;
}
