import { isUtf8 } from 'node:buffer';
import type RE2 from 're2';
import type { Detector } from './detectors/load.ts';
import type { Confidence, Span } from './finding.ts';
import type { Passage } from './passage.ts';
import { compileRe2 } from './patterns/re2.ts';
import { isFiller } from './validators/filler.ts';
import { validators } from './validators/index.ts';
import type { Validity } from './validators/validator.ts';
import { ESCAPE } from './word-start.ts';

export interface Match extends Span {
  readonly value: Span;
}

const WORD_START = String.raw`(?:${ESCAPE}|\b)`;

const compiled = new WeakMap<Detector, RE2>();

function regexOf(detector: Detector): RE2 {
  let regex = compiled.get(detector);
  if (!regex) {
    const pattern = detector.pattern as string;
    // Without a group, the escape would become part of the value.
    const hasGroup = (compileRe2(`${pattern}|`).exec('')?.length ?? 0) > 1;
    const [, flags = '', rest] = /^(\(\?i\))?\\b(.*)$/s.exec(pattern) ?? [];
    regex = compileRe2(rest ? flags + WORD_START + (hasGroup ? rest : `(${rest})`) : pattern, 'dg');
    compiled.set(detector, regex);
  }
  return regex;
}

/**
 * Matches of the detector's pattern inside `window`, from left to right, that start within `starts`. What lies between
 * the window's start and theirs only settles `\b` and `^`.
 */
export function matchesIn(detector: Detector, bytes: Buffer, window: Span, starts = window): Match[] {
  const regex = regexOf(detector);
  const text = asValidUtf8(bytes.subarray(window.start, window.end));
  const matches: Match[] = [];
  const absolute = ([start, end]: [number, number]): Span => ({ start: window.start + start, end: window.start + end });

  regex.lastIndex = starts.start - window.start;
  while (window.start + regex.lastIndex < starts.end) {
    const groups = regex.exec(text)?.indices;
    const whole = groups?.[0] && absolute(groups[0]);
    if (!whole || whole.start >= starts.end) break;
    const value = detector.group
      ? groups[detector.group]
      : groups.find((span, index) => index > 0 && span && span[1] > span[0]);
    if (whole.end === whole.start) regex.lastIndex++;
    else matches.push({ start: whole.start, end: whole.end, value: value ? absolute(value) : whole });
  }
  return matches;
}

const CHARACTER_OR_STRAY_BYTE =
  /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;

/** To RE2 a stray byte is not even "any character". One byte stands in for each, so offsets hold. */
function asValidUtf8(bytes: Buffer): Buffer {
  if (isUtf8(bytes)) return bytes;
  const mended = bytes.toString('latin1').replace(CHARACTER_OR_STRAY_BYTE, (text) => (text.length > 1 ? text : '\x1a'));
  return Buffer.from(mended, 'latin1');
}

/** Runs the detector's checks on a value, and reports it if they let it stand. */
export function propose(passage: Passage, detector: Detector, start: number, end: number): void {
  const value = passage.bytes.toString('utf8', start, end);
  const span = { start, end };
  let validity: Validity = (detector.validate && validators[detector.validate]?.(value, passage, span)) || 'valid';
  if (validity === 'invalid') {
    passage.reject?.(detector, span, `it fails the ${detector.validate} check`);
    return;
  }
  if (detector.builtIn && detector.category === 'secret' && isFiller(value)) validity = 'harmless';
  passage.report({ detector, start, end, confidence: confidenceOf(detector.confidence, validity) });
}

function confidenceOf(own: Confidence, validity: Validity): Confidence {
  if (validity === 'harmless') return 'low';
  return validity === 'doubtful' && own === 'high' ? 'medium' : own;
}
