import { expandExample, seededDraw } from '../../src/engine/detectors/examples.ts';
import { engineFor } from '../../src/engine/engine.ts';

export const generate = (template: string, seed = template) => expandExample(template, seededDraw(seed)).text;

/** What the built-in detectors make of a text, low confidence included. */
export function findingsIn(text: string) {
  const bytes = Buffer.from(text);
  return engineFor()
    .scan(bytes, { key: Buffer.alloc(32), all: true })
    .map(({ detector, confidence, start, end }) => ({
      detector,
      confidence,
      value: bytes.toString('utf8', start, end),
    }));
}
