import { readFileSync } from 'node:fs';
import { byteOrderMark } from '../engine/encoding.ts';
import { SluiceError } from '../engine/errors.ts';
import { cannotRead } from './result.ts';

export function readSettingsFile(path: string): string {
  try {
    const bytes = readFileSync(path);
    return new TextDecoder(byteOrderMark(bytes).encoding).decode(bytes);
  } catch (cause) {
    throw new SluiceError('BAD_CONFIG', cannotRead(path, cause), { cause });
  }
}
