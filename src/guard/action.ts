import { type Action, strictest } from '../policy/surfaces.ts';
import type { Check, EvaluatedFinding } from './check.ts';

/** The action that a check's findings call for. Masking becomes a denial where the caller cannot apply it. */
export function actionOn(findings: readonly EvaluatedFinding[], { parts, remedy, maskedView }: Check): Action {
  let action: Action = 'allow';
  for (const finding of findings) {
    const part = parts[finding.part];
    // A file that the caller only named has no text to hand back masked, unless `sluice redact` will show it.
    const cannotMask =
      remedy === 'redact' && !maskedView && (part?.text === undefined || part.encoded?.isReplaceable === false);
    if (!part?.recordOnly) action = strictest(action, cannotMask ? 'deny' : finding.action);
  }
  return action === 'redact' && remedy === 'deny' ? 'deny' : action;
}
