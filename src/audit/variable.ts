/** How far before a value its name is looked for. */
export const NAME_REACH = 256;

/** A value inside a URL, or after a scheme such as Bearer, takes the name that stands before those. */
const LEAD_IN = /(?:\b[a-z][a-z0-9+:]{1,30}:\/\/[^\s"']*|\b(?:Bearer|Basic|Token) +)$/;
const ASSIGNMENT = /(?<![\w.-])(-{0,2}[A-Za-z_][\w.-]{0,63})["'\]]*(?:: *&?[sS]tr(?:ing)?)? *(?::=|=>|[:=])\s*["'`]?$/;
const OPTION = /(?<!\S)(--[a-z][\w-]{0,63}) +["']?$/;

/** The variable, key or option that a value is assigned to, given the text just before the value. */
export function variableIn(before: string): string | undefined {
  const text = before.slice(before.lastIndexOf('\n') + 1).replace(LEAD_IN, '');
  return (ASSIGNMENT.exec(text) ?? OPTION.exec(text))?.[1];
}
