import { absolute } from '../base/paths.ts';
import { mediaAt } from '../content/media.ts';
import type { HookContext, Outcome, Read } from './activity.ts';
import { allowOrDeny, maskedViewAdvice, NO_OTHER_WAY } from './wording.ts';

const GARBLED = /%PDF-|\0/;

export function handleRead({ path, text }: Read, context: HookContext): Promise<Outcome> {
  const file = absolute(path, context);
  // Whether the host reads this file itself. For a file that is not text, its payload has nothing or garbled bytes.
  const isOpenedByHost = (text === '' || GARBLED.test(text?.slice(0, 1024) ?? '')) && mediaAt(file) !== undefined;
  const parts = [{ path: file, text }, ...(isOpenedByHost ? [{ path: file }] : [])];
  return allowOrDeny({ surface: 'file-read', parts }, context, {
    summary: 'blocked this read',
    advice: ({ maskable }) => (maskable ? maskedViewAdvice(file, context.cwd) : NO_OTHER_WAY),
  });
}
