import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { attempt } from '../../base/attempt.ts';
import { decode } from '../../base/encoding.ts';
import { SluiceError } from '../../base/errors.ts';
import { writeAll } from '../../base/output.ts';
import { printable } from '../../base/terminal.ts';
import { fingerprintOf } from '../../engine/fingerprint.ts';
import { setUp } from '../../guard/setup.ts';
import { organisationKey, parseKey } from '../../policy/organisation-key.ts';

type Entry = readonly [name: string, value: string];

function* entriesIn(json: unknown, name: string): Generator<Entry> {
  if (typeof json === 'string' || typeof json === 'number') yield [name, String(json)];
  else for (const [key, inner] of Object.entries(json ?? {})) yield* entriesIn(inner, name ? `${name}.${key}` : key);
}

function entriesOf(input: string, isJson: boolean): Iterable<Entry> {
  if (!isJson) return input.split(/\r?\n/).map((line, index) => [`line ${index + 1}`, line]);
  // The parser's own message would quote the input.
  const json = attempt(() => JSON.parse(input));
  if (json === undefined) throw new SluiceError('BAD_INPUT', 'standard input is not JSON');
  return entriesIn(json, '');
}

/** The log has the fingerprint of a value as it was written, and a URL, JSON or a Kubernetes Secret changes it. */
const SPELLINGS: Readonly<Record<string, (value: string) => string>> = {
  'in a URL': (value) => encodeURIComponent(value.toWellFormed()),
  'in JSON': (value) => JSON.stringify(value).slice(1, -1),
  'in base64': (value) => Buffer.from(value).toString('base64'),
};

export async function printFingerprints(options: {
  readonly json?: boolean;
  readonly keyFile?: string;
}): Promise<void> {
  const { engine, key: ownKey } = await setUp({ env: process.env, workspaces: [] });
  const key = options.keyFile === undefined ? ownKey : parseKey(decode(readFileSync(options.keyFile)));
  if (key === ownKey && !organisationKey.get()) {
    console.error("With no organisation key, these match only this user's log on this machine.");
  }
  const entries = entriesOf(decode(await buffer(process.stdin)), options.json === true);
  function* lines(): Generator<string> {
    for (const [name, text] of entries) {
      const value = text.trim();
      if (!value) continue;
      // The log has the fingerprint of what a detector matched, such as the password inside a URL.
      const inside = engine.scan(Buffer.from(value), { key }).map(({ fingerprint }) => fingerprint);
      const plain = new Set([fingerprintOf(value, key), ...inside]);
      for (const fingerprint of plain) yield `${fingerprint}  ${printable(name)}\n`;
      for (const [where, spell] of Object.entries(SPELLINGS)) {
        const fingerprint = fingerprintOf(spell(value), key);
        if (!plain.has(fingerprint)) yield `${fingerprint}  ${printable(name)} (${where})\n`;
      }
    }
  }
  await writeAll(process.stdout, lines());
}
