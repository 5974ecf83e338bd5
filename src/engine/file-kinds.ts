const SOURCE_CODE =
  /\.(?:[cm]?[jt]sx?|py[ix]?|go|rs|java|kts?|scala|swift|cs|[ch](?:pp|xx)?|cc|hh|mm?|rb|php|p[lm]|pod|lua|dart|exs?|erl|hs|el|vue|svelte|s?css)$/;

export function isSourceCode(fileName: string | undefined): boolean {
  return fileName !== undefined && SOURCE_CODE.test(fileName);
}
