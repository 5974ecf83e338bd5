/** The text as one word for a POSIX shell. */
export function singleQuoted(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

/** A path as one word of a POSIX shell. It is left bare if it can be, as allowlists compare text. */
export function shellWord(path: string): string {
  return /^[\w@%+,./-]+$/.test(path) ? path : singleQuoted(path);
}
