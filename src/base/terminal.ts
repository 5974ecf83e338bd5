/** Replaces control characters, since names and messages from agents and repositories must not drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, (control) => (control === '\n' ? ' ' : '?'));
}

/** Prints a warning or an error on standard error. */
export function complain(message: string): void {
  process.stderr.write(`sluice: ${printable(message)}\n`);
}
