import { expandExample, seededDraw } from '../../src/engine/detectors/examples.ts';

/** Made at run time, so that the repository holds nothing that looks real. The same seed gives the same value. */
export const generated = (template: string, seed = 'value') => expandExample(template, seededDraw(seed)).text;

export const githubToken = (seed?: string) => generated('ghp_{{base62:36}}', seed);

export const emails = (count: number, from = 0) =>
  Array.from({ length: count }, (_, index) => generated('{{lower:5}}.{{lower:7}}@gmail.com', `email ${from + index}`));
