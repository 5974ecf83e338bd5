import { engineFor } from '../../../src/engine/engine.ts';

export const key = Buffer.alloc(32);

/** Put together here, so that the repository holds none. The training cases have none of their first words. */
export const chosenPasswords = [
  ['Orchard', '1987', '!'].join(''),
  ['hunter', '2'].join(''),
  ['correct', 'horse', 'battery'].join('-'),
  ['Kestrel', 'Bay', '44'].join('_'),
];

export const fill = (place: string, value = '') => place.replace('§', () => value);

export function valuesIn(text: string, options: { all?: boolean; fileName?: string } = {}) {
  const bytes = Buffer.from(text);
  return engineFor()
    .scan(bytes, { key, ...options })
    .filter(({ category }) => category === 'secret')
    .map(({ start, end }) => bytes.toString('utf8', start, end));
}
