import { absolute } from '../base/paths.ts';
import type { Cause } from '../guard/check.ts';
import type { HookContext } from './activity.ts';
import { placeholderIn } from './losses.ts';
import { lossIn } from './overwrites.ts';
import { WRITES } from './shell/script.ts';
import type { Effects } from './shell/shell.ts';
import { textOf, UNKNOWN } from './shell/stream.ts';
import { tampering, tamperingWith } from './tampering.ts';

const SLUICE = /(?:^|[\\/])sluice(?:-dlp)?(?:\.js|\.cmd|@[\w.]+)?$/;
/** Commands that name a program without running it. */
const MERE_MENTION = /^(?:echo|printf|e?grep|rg|git|gh|man|which)$/;

function forbiddenCall(argv: readonly string[]): Cause | undefined {
  const [name = ''] = argv;
  if (MERE_MENTION.test(name)) return undefined;
  // `script -c` and `expect -c` give a command the terminal that `sluice allow` asks for.
  const words = /^(?:script|expect|tmux|screen|su)$/.test(name) ? argv.flatMap((arg) => arg.split(/[\s;]+/)) : argv;
  const at = words.findIndex((word) => SLUICE.test(word));
  if (at < 0 || words.some((word) => /^(?:--help|-h|--list)$/.test(word))) return undefined;
  const [command, subcommand] = words.slice(at + 1).filter((word) => !word.startsWith('-'));
  if (command === 'allow') return tampering('grant an exception with `sluice allow`');
  if (command === 'policy' && subcommand === 'allow') return tampering('grant an exception with `sluice policy allow`');
  const removesPackage =
    /^(?:npm|pnpm|yarn|bun)$/.test(name) && words.some((word) => /^(?:uninstall|remove|rm|un)$/.test(word));
  return command === 'uninstall' || removesPackage ? tampering('uninstall Sluice') : undefined;
}

/** Settings files that a script names. */
async function pathsWrittenBy(script: string, context: HookContext): Promise<string[]> {
  if (!script) return [];
  const folders = ['sluice', ...(await context.hookSettings()).folderNames];
  const literals = script
    .split(/["'`\n]|File: /)
    .filter((text) => text.length < 1024 && folders.some((name) => text.includes(name)));
  // A literal that starts with `/.config` is being joined to the home folder.
  return literals.slice(0, 100).map((text) => absolute(text.replace(/^\/\./, '~/.'), context));
}

/** Refuses a command that would disarm Sluice or destroy a secret. */
export async function harmIn(effects: Effects, context: HookContext): Promise<Cause | undefined> {
  const { invocations, written, scripts } = effects;
  const changes = new Map<string, string | undefined>();
  for (const [path, stream] of written) {
    const content = await textOf(stream);
    changes.set(path, content.includes(UNKNOWN) ? undefined : content);
  }
  const writing = scripts.filter((script) => WRITES.test(script)).join('\n');
  const edited = effects.edited.map(({ path }) => path);
  for (const path of [...edited, ...effects.altered, ...(await pathsWrittenBy(writing, context))])
    changes.set(path, undefined);

  return (
    invocations.map(forbiddenCall).find(Boolean) ??
    (await tamperingWith(changes, context)) ??
    placeholderIn(writing, '', context) ??
    lossIn(effects, context)
  );
}
