import { absolute } from '../base/paths.ts';
import { leavesOf } from '../content/json.ts';
import type { Part } from '../guard/check.ts';
import { credentialLayoutOf } from '../pipeline/known/credential-commands.ts';
import { ALLOW, type HookContext, type Outcome, type Result } from './activity.ts';
import { denial, MASKED_NOTE, shownPath } from './wording.ts';

/** The fields in which hosts put what a command printed. A result that is only a string has no field. */
const OUTPUT_FIELD = /^(?:|stdout|output|text|llmContent|textResultForLlm)$/;

export function partsOf(value: unknown, label: string): Part[] {
  return leavesOf([value]).map(({ text, key, outline, encoded }) => ({ text, key, outline, encoded, label }));
}

const ORIGINS = {
  tool: {
    surface: 'tool-output',
    label: 'in the result',
    summary: 'withheld this result',
    advice: 'Do not fetch it another way; carry on without it, or ask the user.',
  },
  prompt: {
    surface: 'prompt',
    label: 'in the prompt',
    summary: 'blocked this prompt',
    advice: 'Take out the value or the attached file, and send the prompt again.',
  },
  instructions: {
    surface: 'file-read',
    label: "in the agent's instructions",
    summary: 'blocked this request',
    advice: 'Take the value out of the instruction files, such as AGENTS.md.',
  },
  attachment: {
    surface: 'file-read',
    label: 'in a note that the host added',
    summary: 'withheld a note that the host added',
    advice: 'If a file has changed, read it again.',
  },
} as const;

/** Masks a tool's result in place, as hosts ignore a replacement whose shape is not the original's. */
export async function handleResult({ output, path, origin }: Result, context: HookContext): Promise<Outcome> {
  const { surface, label: place, ...wording } = ORIGINS[origin ?? 'tool'];
  const box: [unknown] = [output];
  const leaves = leavesOf(box);
  const [file, label] = path ? [absolute(path, context)] : [undefined, place];
  const layout = credentialLayoutOf(context.command ?? '');
  const parts = leaves.map(({ text, key, outline, role, encoded }): Part => {
    const credentialLayout = layout && role === 'string' && OUTPUT_FIELD.test(key) ? layout : undefined;
    return { text, key, outline, encoded, path: file, label, credentialLayout };
  });

  const verdict = await context.check({ surface: path ? 'file-read' : surface, parts, remedy: 'redact' });
  if (verdict.action === 'allow') return ALLOW;
  if (verdict.action === 'deny') {
    // A result is denied though it could be masked only when it holds a file that text cannot replace.
    const advice = `Run \`sluice redact ${file ? shownPath(file, context.cwd) : 'FILE'}\` on the document for its masked text.`;
    return denial(verdict, parts, context.cwd, verdict.maskable ? { ...wording, advice } : wording);
  }
  for (const [part, text] of verdict.masked) leaves[part]?.replace(text);
  return { kind: 'rewrite', value: box[0], note: MASKED_NOTE };
}
