import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { sync as writeAtomically } from 'write-file-atomic';
import { shownPath } from '../../agent/wording.ts';
import { byteOrderMark, encode } from '../../base/encoding.ts';
import { SluiceError } from '../../base/errors.ts';
import { canonical } from '../../base/paths.ts';
import type { Finding } from '../../engine/finding.ts';
import { placeholderFor } from '../../redact/placeholder.ts';
import { loadSetup, ruleAgainst } from '../../scan/load-setup.ts';
import { cannotRead } from '../../scan/result.ts';
import { addVariable, assignment } from './env-file.ts';
import { referenceTo, withImport } from './references.ts';

export interface MoveOptions {
  readonly to: string;
  readonly line?: number;
  readonly only?: string;
}

const refusal = (message: string): SluiceError => new SluiceError('BAD_INPUT', message);

/** Every place that holds the one value that the options pick. */
function chosen(secrets: readonly Finding[], { line, only }: MoveOptions, shown: string): Finding[] {
  const picked = secrets.filter(
    (secret) => (line ?? secret.line) === secret.line && (only?.includes(secret.fingerprint.slice(0, 8)) ?? true),
  );
  const [fingerprint, another] = new Set(picked.map((secret) => secret.fingerprint));
  if (fingerprint && !another) return secrets.filter((secret) => secret.fingerprint === fingerprint);
  if (secrets.length === 0) throw refusal(`${shown} holds no secret`);
  const listed = secrets.slice(0, 20).map((secret) => `  line ${secret.line}: ${placeholderFor(secret)}`);
  throw refusal(`say which value of ${shown} to move, with --line NUMBER or --only PLACEHOLDER:\n${listed.join('\n')}`);
}

function read(path: string, shown: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    throw new SluiceError('UNREADABLE', cannotRead(shown, error));
  }
}

/** Moves a secret from a file into a `.env` file, and leaves a reference to the variable. It prints no value. */
export async function move(file: string, name: string, options: MoveOptions): Promise<void> {
  const [cwd, path, target] = [process.cwd(), resolve(file), resolve(options.to)];
  const [shown, shownTarget] = [shownPath(path, cwd), shownPath(target, cwd)];
  if (!/^[A-Za-z_]\w*$/.test(name)) throw refusal('a variable is named with letters, digits and _, as in STRIPE_KEY');
  if (canonical(path) === canonical(target)) throw refusal(`the value is in ${shownTarget} already`);
  const setup = await loadSetup({ workspaces: [cwd] });
  const rule = ruleAgainst(path, setup, [cwd]);
  if (rule) throw refusal(rule);
  const secretsIn = (bytes: Buffer, fileName: string): Finding[] =>
    setup.engine
      .scanner({ key: setup.key, fileName })
      .end(bytes)
      .filter(({ category, confidence }) => category === 'secret' && confidence !== 'low');

  const saved = read(path, shown);
  const { encoding } = byteOrderMark(saved);
  const bytes =
    encoding === 'utf-8' ? saved : Buffer.from(new TextDecoder(encoding, { ignoreBOM: true }).decode(saved));
  // One character a byte, as findings count bytes, and so that all other bytes stay as they are.
  let source = bytes.toString('latin1');
  const places = chosen(secretsIn(bytes, path), options, shown);
  const references = places.map((place) => referenceTo(name, source, place, path));
  const valueBytes = Buffer.from(references[0]?.value ?? '', 'latin1');
  if (!isUtf8(valueBytes)) throw refusal(`nothing was changed, as the value is not UTF-8. Save ${shown} as UTF-8`);
  const value = valueBytes.toString();
  if (references.some((one, at) => one.value !== references[0]?.value || one.start < (references[at - 1]?.end ?? 0))) {
    throw refusal('nothing was changed, as the value is spelled in several ways, or twice in one string');
  }
  if (secretsIn(Buffer.from(`${assignment(name, value)}\n`), target).length === 0) {
    throw refusal(`under the name ${name} the value would not be known as a secret. Try ${name}_PASSWORD`);
  }

  const ignored = await addVariable(target, name, value);
  for (const { start, end, text } of references.toReversed())
    source = source.slice(0, start) + text + source.slice(end);
  const edited = Buffer.from(withImport(source, path), 'latin1');
  writeAtomically(path, encoding === 'utf-8' ? edited : encode(edited.toString(), encoding));
  console.log(`Moved the value to ${name} in ${shownTarget}${ignored ? ', and added that file to .gitignore' : ''}.`);
  console.log(`${shown} now refers to ${name}. See that the program loads ${shownTarget} and reads the variable.`);
}
