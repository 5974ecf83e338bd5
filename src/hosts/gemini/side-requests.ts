import type { Activity, FileChange, HookContext } from '../../agent/activity.ts';
import { withPlainLineEnds } from '../../agent/edits.ts';
import type { Environment } from '../../base/locations.ts';
import { absolute } from '../../base/paths.ts';
import { readText } from '../../content/text.ts';
import type { Activities, HostWarning } from '../host.ts';
import { type Payload, recordOf } from '../payload.ts';
import { settingsLayers } from './settings.ts';

// Two of Gemini CLI's settings make a tool send raw text to a model before `AfterTool` can mask it.

/** The files in which each such setting is switched on, if it is. */
interface SideRequests {
  /** `model.summarizeToolOutput` sends a command's output to be summarised. */
  readonly summaries: string | undefined;
  /** `tools.disableLLMCorrection: false` sends a whole file when an edit does not match it. */
  readonly corrections: string | undefined;
}

function sideRequests(env: Environment, project: string): SideRequests {
  const layers = settingsLayers(env, project);
  const switchedOnIn = (
    read: (settings: Payload) => unknown,
    isOn: (value: unknown) => boolean,
  ): string | undefined => {
    const deciding = layers.find(({ settings }) => read(settings) !== undefined);
    return deciding && isOn(read(deciding.settings)) ? deciding.file : undefined;
  };
  return {
    summaries: switchedOnIn(({ model }) => recordOf(recordOf(model).summarizeToolOutput).run_shell_command, Boolean),
    corrections: switchedOnIn(
      ({ tools }) => recordOf(tools).disableLLMCorrection,
      (value) => value !== true && value !== null,
    ),
  };
}

/** Whether Gemini CLI would have an edit corrected: it matches nowhere, or more often than it should. */
async function mayMismatch({ path, edits = [] }: FileChange, context: HookContext): Promise<boolean> {
  const text = withPlainLineEnds((await readText(absolute(path, context))) ?? '');
  return edits.some(({ before, everywhere }) => {
    const matches = before ? text.split(withPlainLineEnds(before)).length - 1 : 1;
    return matches === 0 || (matches > 1 && !everywhere);
  });
}

/** A tool call, with a prediction of what it would send in a side request. */
export async function withSideRequests(activity: Activity | undefined, context: HookContext): Promise<Activities> {
  if (activity?.kind !== 'command' && activity?.kind !== 'change') return activity;
  const { summaries, corrections } = sideRequests(context.env, context.workspaces[0] ?? context.cwd);
  if (activity.kind === 'command') return summaries ? { ...activity, masking: 'never' } : activity;
  const [file] = activity.files;
  if (!corrections || !file || !(await mayMismatch(file, context))) return activity;
  const summary =
    'blocked this edit, as it does not match exactly once, and Gemini CLI would send the whole file to have it corrected';
  const advice = 'Read the file again, and give text that occurs in it once and holds no placeholder.';
  return [activity, { kind: 'auto-load', paths: [file.path], summary, advice }];
}

export function sideRequestWarnings(env: Environment, project: string): HostWarning[] {
  const { summaries, corrections } = sideRequests(env, project);
  return [
    summaries && {
      problem:
        "`model.summarizeToolOutput` sends a command's output to a model before a hook can mask it. Sluice denies " +
        'the commands that it expects to print a secret, but it cannot predict them all',
      fix: `Remove that setting from ${summaries}.`,
    },
    corrections && {
      problem:
        '`tools.disableLLMCorrection: false` sends a whole file to a model when an edit does not match it, so Sluice ' +
        'denies such edits of files that hold a secret',
      fix: `Remove that setting from ${corrections}.`,
    },
  ].flatMap((warning) => warning || []);
}
