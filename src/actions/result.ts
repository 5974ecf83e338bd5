import type { Finding } from '../engine/finding.ts';
import type { Part } from '../guard/check.ts';
import { ALLOW, type Exposure, type Outcome, type Result, type Scene } from './activity.ts';
import { isJson, maskAsJson } from './embedded-json.ts';
import { groupAlike, leavesOf } from './leaves.ts';
import { absolute } from './paths.ts';
import { denial, MASKED_NOTE } from './wording.ts';

export function partsOf(value: unknown, label: string): Part[] {
  return groupAlike(leavesOf([value])).map(([{ text, key }]) => ({ text, key, label }));
}

async function keepingJson(original: string, masked: string, findings: readonly Finding[]): Promise<string> {
  if (!/^\s*[[{"]/.test(original) || isJson(masked) || !isJson(original)) return masked;
  return maskAsJson(original, findings);
}

/** Masks in place, as hosts ignore a replacement whose shape is not the original's. */
export async function judgeResult({ output, path }: Result, scene: Scene): Promise<Outcome> {
  const box: [unknown] = [output];
  const leaves = leavesOf(box);
  const groups = groupAlike(leaves);
  const source = path ? { path: absolute(path, scene) } : { label: 'in the result' };
  const parts = groups.map(([{ text, key }]): Part => ({ text, key, ...source }));
  const verdict = await scene.check({ surface: path ? 'file-read' : 'tool-output', parts, remedy: 'redact' });
  if (verdict.action === 'allow') return ALLOW;
  if (verdict.action === 'deny') {
    const advice = 'Do not fetch it another way; carry on without it, or ask the user.';
    return denial(verdict, parts, scene.cwd, { deed: 'withheld this result', advice });
  }

  const findingsOf = new Map<number, Finding[]>();
  for (const finding of verdict.findings) {
    if (!findingsOf.get(finding.part)?.push(finding)) findingsOf.set(finding.part, [finding]);
  }
  const replacements = new Map<unknown, string>();
  for (const [part, masked] of verdict.masked) {
    const group = groups[part] ?? [];
    const text = await keepingJson(group[0]?.text ?? '', masked, findingsOf.get(part) ?? []);
    for (const leaf of group) replacements.set(leaf, text);
  }
  for (const leaf of leaves) {
    const text = replacements.get(leaf);
    if (text !== undefined) leaf.replace(text);
  }
  return { kind: 'rewrite', value: box[0], note: MASKED_NOTE };
}

/** The denial is for hosts that can at least halt the turn. */
export async function judgeExposure({ output, label }: Exposure, scene: Scene): Promise<Outcome> {
  const parts = partsOf(output, label);
  const verdict = await scene.check({ surface: 'tool-output', parts, remedy: 'record' });
  if (verdict.action === 'allow') return ALLOW;
  return denial(verdict, parts, scene.cwd, {
    deed: 'could not mask this output',
    advice: 'Another prompt in this chat would send it to the model: rewind past it or start a new chat.',
  });
}
