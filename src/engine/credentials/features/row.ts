/** The features of one proposal, a byte each, in the order in which they were added. */
export class Row {
  readonly bytes = new Uint8Array(128);
  size = 0;

  count(amount: number): void {
    this.bytes[this.size++] = Math.min(255, amount);
  }

  flag(isSo: boolean): void {
    this.bytes[this.size++] = isSo ? 1 : 0;
  }

  /** A flag for each of the choices, set for the chosen one. With -1, none is set. */
  oneOf(chosen: number, choices: number): void {
    for (let choice = 0; choice < choices; choice++) this.flag(choice === chosen);
  }

  append(features: Uint8Array): void {
    this.bytes.set(features, this.size);
    this.size += features.length;
  }
}
