import { standInShare } from './features/value.ts';
import { readsAsWords } from './language.ts';
import type { Proposal } from './proposal.ts';

/** The credentials in the RFCs on OAuth, HTTP authentication and WebSockets, which documentation repeats. */
const DOCUMENTED = new Set(
  `2YotnFZFEjr1zCsicMWpAA tGzv3JOkF0XG5Qx2TlKWIA mF_9.B5f-4.1JqM czZCaGRSa3F0MzpnWDFmQmF0M2JW gX1fBat3bV A3ddj3w
  7Fjfp0ZBr1KtDRbnfVdmIw SlAV32hkKG 8xLOxBtZp8 h480djs93hd8 QWxhZGRpbjpvcGVuIHNlc2FtZQ== dGhlIHNhbXBsZSBub25jZQ==
  dpf43f3p2l4k3l03 kd94hf93k423kf44 nnch734d00sl2jdk pfkkdhi9sl3r4s00 hh5s93j4hdidpola hdhd0244k9j7ao03
  0685bd9184jfhq22 ad180jjd733klru7`.split(/\s+/),
);

export function isDocumentedExample(value: string): boolean {
  return DOCUMENTED.has(value);
}

/** `password` and `secret123` guard nothing wherever they stand. */
export function isStandInPassword(value: string, { quoted, start, nameEnd }: Proposal): boolean {
  return (quoted || start <= nameEnd + 2) && /^[a-z\d]{4,16}$/i.test(value) && standInShare(value) === 100;
}

const TEST_FILE = /(?:^|[\\/._-])(?:tests?|specs?|fixtures?|testdata|e2e)[\\/._-]|[a-z]Tests?\.\w+$/;

/** Only the end of a path counts: a whole project may lie under a folder called `test`. */
function isTestFile(fileName: string): boolean {
  return TEST_FILE.test(fileName.split(/[\\/]/).slice(-3).join('/'));
}

/** In a test, a plain word with a digit or two, or a dressed-up "password", was made up for the occasion. */
export function isWeakInTest(value: string, fileName: string | undefined): boolean {
  if (fileName === undefined || !isTestFile(fileName)) return false;
  const isPlain = /^[a-z]{1,10}\d{0,3}$/.test(value) && readsAsWords(Buffer.from(value), 0, value.length);
  return isPlain || standInShare(value) >= 60;
}
