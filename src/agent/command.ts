import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { absolute } from '../base/paths.ts';
import { ALLOW, type Command, type HookContext, type Outcome } from './activity.ts';
import { harmIn } from './harms.ts';
import { hiddenByHost } from './hidden-files.ts';
import { handleMasked, handleMaskedStreams, handleUnmasked, hasPathRules } from './output.ts';
import { isPowerShell } from './powershell/dialect.ts';
import { toPosix } from './powershell/translate.ts';
import { predict } from './shell/predict.ts';
import type { Effects } from './shell/shell.ts';
import { isForeign } from './shell/stream.ts';
import { handleTyped } from './typed-values.ts';
import { isAtRisk, rewriteToSucceed } from './unfiltered.ts';
import type { Supplied } from './unseen/unseen-values.ts';
import { denial } from './wording.ts';

const SUMMARY = 'blocked this command';

/** Whether it matters which files a command would print, even though its output will be masked. */
async function guardsFiles({ masking }: Command, context: HookContext): Promise<boolean> {
  if (await hasPathRules(context)) return true;
  if (masking !== 'filtered') return false;
  const { ignoreFile, workspaces } = context;
  const hasIgnoreFile = ignoreFile !== undefined && workspaces.some((folder) => existsSync(join(folder, ignoreFile)));
  return hasIgnoreFile || (await context.policy()).vendors.length > 0;
}

/** Predicts what a command would do. Folders and repositories are searched only when the answer depends on it. */
async function effectsOf(command: Command, context: HookContext): Promise<Effects> {
  const start = { cwd: absolute(command.cwd ?? '.', context), env: context.env };
  const source = command.isPowerShell ? toPosix(command.command) : command.command;
  const effects = await predict(source, start, command.masking === 'never');
  const looksFurther = effects.shallow && (isAtRisk(command, effects) || (await guardsFiles(command, context)));
  return looksFurther ? predict(source, start, true) : effects;
}

/**
 * Checks files that will be shown masked. Masking deals with findings, but is no way around a path rule or a vendor.
 */
async function handleMaskedView(paths: readonly string[], context: HookContext): Promise<Outcome> {
  if (paths.length === 0) return ALLOW;
  const refusal = hiddenByHost(paths, context);
  const asksVendors = (await context.policy()).vendors.length > 0;
  if (!refusal && !asksVendors && !(await hasPathRules(context))) return ALLOW;
  const parts = paths.map((path) => (asksVendors ? { path } : { path, text: '' }));
  const verdict = await context.check({ surface: 'file-read', parts, remedy: 'redact', maskedView: true, refusal });
  if (verdict.action !== 'deny' || verdict.maskable) return ALLOW;
  return denial(verdict, parts, context.cwd, {
    summary: SUMMARY,
    advice: 'Carry on without this file, or ask the user.',
  });
}

/** Checks what a command would print. A rewrite's value is `command`, made to succeed. */
async function checkOutput(activity: Command, effects: Effects, context: HookContext): Promise<Outcome> {
  const { command, masking } = activity;
  let outcome = await handleMaskedView(effects.masked, context);
  if (outcome.kind !== 'allow') return outcome;
  outcome = await handleMaskedStreams(effects.maskedStreams, context, `${SUMMARY}, as its output could not be masked`);
  if (outcome.kind !== 'allow') return outcome;

  const atRisk = isAtRisk(activity, effects);
  if (masking === 'never') return handleUnmasked(effects.printed, context, `${SUMMARY} for what it would print`);
  // The rewrite that makes a failing command succeed is for POSIX shells.
  if (atRisk && masking === 'if-it-succeeds' && activity.isPowerShell) {
    return handleUnmasked(effects.printed, context, `${SUMMARY}, as its output could not be masked if it failed`);
  }
  if (atRisk && masking === 'once-it-ends') {
    return handleUnmasked(
      effects.printed,
      context,
      `${SUMMARY}, as output cannot be masked while a command is still running`,
    );
  }
  if (masking === 'filtered') {
    const paths = effects.printed.filter(isForeign).flatMap(({ path }) => path ?? []);
    outcome = await handleMaskedView([...new Set(paths)], context);
    if (outcome.kind !== 'allow') return outcome;
  }
  outcome = await handleMasked(
    effects.printed,
    context,
    `${SUMMARY}, as its output could not be masked`,
    masking === 'filtered',
    activity.takesHints ? effects.sources : undefined,
  );
  return atRisk && outcome.kind === 'allow' ? rewriteToSucceed(command, effects, context) : outcome;
}

/** Loads the code for placeholders only for a command that has one. */
async function suppliedFor(activity: Command, effects: Effects, context: HookContext): Promise<Supplied> {
  if (!effects.fetchesValues && !activity.command.includes('[REDACTED:')) return {};
  const { supplyValues } = await context.outsideBudget(() => import('./unseen/unseen-values.ts'));
  return supplyValues(activity, effects, context);
}

async function checkCommand(activity: Command, effects: Effects, context: HookContext): Promise<Outcome> {
  const harm = activity.refusal ?? (await harmIn(effects, context));
  const { refusal, command }: Supplied = harm ? { refusal: harm } : await suppliedFor(activity, effects, context);
  const typed = await handleTyped(activity.command, effects, refusal, context);
  if (typed.kind !== 'allow') return typed;
  const outcome = await checkOutput({ ...activity, command: command ?? activity.command }, effects, context);
  if (outcome.kind !== 'allow' || !command || (await context.policy()).mode === 'observe') return outcome;
  return {
    kind: 'rewrite',
    value: command,
    note: 'Sluice supplies the real value for the placeholder. Go on using the placeholder.',
  };
}

export async function handleCommand(activity: Command, context: HookContext): Promise<Outcome> {
  const command = { ...activity, isPowerShell: activity.isPowerShell ?? isPowerShell(activity.command, context.env) };
  const effects = await context.outsideBudget(() => effectsOf(command, context));
  const outcome = await checkCommand(command, effects, context);
  if (!activity.wrap || outcome.kind === 'deny') return outcome;
  const { value, note } = outcome.kind === 'rewrite' ? outcome : { value: activity.command, note: '' };
  return {
    kind: 'rewrite',
    value: await activity.wrap(String(value), { rearranged: effects.rearranged(), sources: effects.sources }),
    note,
  };
}
