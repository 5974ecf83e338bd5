import type { Transform } from 'node:stream';
import { type ErrorCode, SluiceError } from '../base/errors.ts';
import { bytesOf } from '../content/string.ts';
import type { Finding } from '../engine/finding.ts';
import { inString } from '../engine/string-offsets.ts';
import type { Check, Verdict as GuardVerdict } from '../guard/check.ts';
import { Guard } from '../guard/guard.ts';
import { checkOf, streamedText, unscannedIn } from '../guard/input.ts';
import type { Setup } from '../guard/setup.ts';
import { Pipeline } from '../pipeline/pipeline.ts';
import { createRedactor } from '../pipeline/streams.ts';
import { SURFACES } from '../policy/surfaces.ts';
import { WorkerPool } from '../pool/pool.ts';
import { mask, maskString } from '../redact/mask.ts';
import { checkFileName, checkInput, checkIsText, withCode } from './failures.ts';
import { nodeStream, StreamRedactor, webStream } from './streams.ts';
import type { Cause, CheckOptions, InputOptions, Scanner, ScanOptions, Verdict } from './types.ts';

/** The pool that all scanners share. It starts no thread until a large text is checked. */
const pool = new WorkerPool();

/** The error that ends a stream, for each cause that keeps its document back. */
const STREAM_ERRORS: Readonly<Record<string, ErrorCode>> = {
  RULE: 'BAD_INPUT',
  VENDOR_REFUSED: 'BAD_INPUT',
  UNSCANNED: 'UNREADABLE',
  TOO_LARGE: 'TOO_LARGE',
};

/** Makes a scanner. Its methods need no `this`, so they can be passed around. */
export function scannerFor(setup: Setup, workspaces: readonly string[], audit: boolean): Scanner {
  const { policy, engine, key } = setup;
  const pipeline = new Pipeline(setup);
  const guard = new Guard({ pool, policy, key, stateless: !audit });

  function scan(input: string | Uint8Array, { fileName, all }: ScanOptions = {}): Finding[] {
    checkInput(input);
    checkFileName(fileName);
    checkIsText(input, fileName);
    return withCode(() => {
      const bytes = typeof input === 'string' ? bytesOf(input) : input;
      const found = all
        ? engine.scan(bytes, { ...pipeline.scanOptions(fileName), all })
        : pipeline.run(bytes, fileName);
      return typeof input === 'string' ? inString(found, input, bytes) : found;
    });
  }

  function redact(input: string | Uint8Array, { fileName }: InputOptions = {}): string | Uint8Array {
    const findings = scan(input, { fileName });
    return withCode(() => (typeof input === 'string' ? maskString(input, findings) : mask(input, findings)));
  }

  function verdictOn(request: Check, { budgetMs, signal }: CheckOptions = {}): Promise<GuardVerdict> {
    return guard.check(request, { env: process.env, workspaces, host: 'library', event: 'check', budgetMs, signal });
  }

  async function check(input: string | Uint8Array, options: CheckOptions = {}): Promise<Verdict> {
    const { fileName, surface = 'prompt', budgetMs } = options;
    checkInput(input);
    checkFileName(fileName);
    if (!SURFACES.includes(surface))
      throw new SluiceError('BAD_INPUT', `surface must be one of ${SURFACES.join(', ')}`);
    if (budgetMs !== undefined && !(budgetMs > 0 && budgetMs < 2 ** 31)) {
      throw new SluiceError('BAD_INPUT', 'budgetMs must be a positive number of milliseconds');
    }
    const request = checkOf(input, surface, 'redact', fileName);
    const verdict = await verdictOn(request, options);
    const { id, action, cause } = verdict;
    const [file, text = ''] = [verdict.opened?.get(0), request.parts[0]?.text];
    const inBytes = verdict.findings.map(({ part: _part, name: _name, action: _action, ...finding }) => finding);
    const findings = file ? inBytes : inString(inBytes, text);
    const common = { id, findings, unscanned: unscannedIn(verdict) };
    if (action === 'deny') return { ...common, action, cause: cause as Cause | undefined };
    if (action === 'redact') {
      return { ...common, action, text: file ? (verdict.masked.get(0) as string) : maskString(text, findings) };
    }
    return { ...common, action, text: typeof input === 'string' ? input : (file?.mask([], setup) ?? text) };
  }

  function streamRedactor({ fileName }: InputOptions = {}): StreamRedactor {
    checkFileName(fileName);
    return new StreamRedactor(createRedactor(setup, { fileName }), async (document) => {
      const text = streamedText(await verdictOn(checkOf(document, 'file-read', 'redact', fileName)), setup);
      if (typeof text === 'string') return text;
      throw new SluiceError(STREAM_ERRORS[text.code] ?? 'SCAN_FAILED', text.message);
    });
  }

  return {
    scan,
    redact: redact as Scanner['redact'],
    check,
    redactStream: <Chunk extends string | Uint8Array>(options?: InputOptions): TransformStream<Chunk, Chunk> =>
      webStream(streamRedactor(options)),
    redactNodeStream: (options?: InputOptions): Transform => nodeStream(streamRedactor(options)),
  };
}
