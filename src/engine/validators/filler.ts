const STAND_IN =
  /EXAMPLE|[Ee]xample|PLACEHOLDER|[Pp]laceholder|REDACTED|(?:your|YOUR)[-_]\w{0,24}(?:key|token|here|KEY|TOKEN|HERE)/;

/** Real tokens hold a few regular characters by chance or by design, so it takes a good part of the value. */
const REGULAR_SHARE = 0.4;
const SHORTEST_RUN = 6;

/** Longer values are encoded structures, which hold runs of zeros and words of their own. */
const LONGEST_TOKEN = 256;

/** Whether a value has a secret's shape but is plainly made up: `ghp_xxxx…`, `…0123456789abcdef`, `…EXAMPLE`. */
export function isFiller(value: string): boolean {
  if (value.length > LONGEST_TOKEN) return false;
  // A URL's host may well be an example one while its token is real.
  if (STAND_IN.test(value.replace(/^\w+:\/\/[^/]*/, ''))) return true;

  const characters = value.replaceAll('-', '');
  let regular = 0;
  let run = 1;
  for (let at = 1; at <= characters.length; at++) {
    const step = characters.charCodeAt(at) - characters.charCodeAt(at - 1);
    if (step === 0 || step === 1) {
      run++;
    } else {
      if (run >= SHORTEST_RUN) regular += run;
      run = 1;
    }
  }
  return regular >= characters.length * REGULAR_SHARE;
}
