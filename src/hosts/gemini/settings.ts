import { readFileSync } from 'node:fs';
import { attempt } from '../../base/attempt.ts';
import type { Environment } from '../../base/locations.ts';
import { isFile } from '../../base/paths.ts';
import { withoutComments } from '../json.ts';
import { type Payload, recordOf } from '../payload.ts';
import { settingsFiles } from './paths.ts';

/** Gemini CLI's settings files as parsed, the one with the highest priority first. */
export function settingsLayers(env: Environment, project: string): { file: string; settings: Payload }[] {
  return settingsFiles(env, project)
    .filter(isFile)
    .map((file) => ({
      file,
      settings: recordOf(attempt(() => JSON.parse(withoutComments(readFileSync(file, 'utf8'))))),
    }));
}
