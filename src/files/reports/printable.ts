/** Text that others wrote, with nothing in it that a terminal would obey or that would reorder the line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x100 ? `\\x${code.toString(16).padStart(2, '0')}` : `\\u${code.toString(16).padStart(4, '0')}`;
  });
}

/** A warning or an error, on standard error. */
export function complain(message: string): void {
  process.stderr.write(`sluice: ${printable(message)}\n`);
}
