import type { Detector } from '../detectors/load.ts';
import { awsSecretFinder } from './aws-secret.ts';
import type { Finder, Follower } from './finder.ts';
import { privateKeyFinder } from './private-key.ts';

/** By the name that a detector gives in `finder`. */
export const finders: Readonly<Record<string, (detector: Detector, all: readonly Detector[]) => Finder>> = {
  'aws-secret': awsSecretFinder,
  'private-key': privateKeyFinder,
};

/** Each is given the engine's detectors once, and then asked for a new follower for every input. */
export const followers: readonly ((detectors: readonly Detector[]) => () => Follower)[] = [];
