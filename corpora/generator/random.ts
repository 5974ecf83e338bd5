import { type Draw, expandExample, seededDraw } from '../../src/engine/detectors/examples.ts';

/** Makes one value of a kind. */
export type Maker = (random: Random) => string;

export class Random {
  readonly below: Draw;

  constructor(seed: string) {
    this.below = seededDraw(seed);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  /** Fills in one of the templates, which are written like detectors' examples. */
  fill(...templates: string[]): string {
    return expandExample(this.pick(templates), this.below).text;
  }

  /** Draws until a value has the right check digits. */
  until(template: string, isValid: (value: string) => boolean): string {
    for (;;) {
      const value = this.fill(template);
      if (isValid(value)) return value;
    }
  }
}
