import type { IncomingMessage, ServerResponse } from 'node:http';
import { NO_BYTES } from '../base/encoding.ts';
import { formatOf, isUndecided } from '../content/documents/format.ts';
import type { Cause, Check, Verdict } from '../guard/check.ts';
import { checkOf, streamedText, unscannedIn } from '../guard/input.ts';
import type { PipelineSetup } from '../pipeline/pipeline.ts';
import { createRedactor, withheldNotice } from '../pipeline/streams.ts';
import { SURFACES, type Surface } from '../policy/surfaces.ts';
import { pump } from '../pool/pump.ts';
import type { Admission } from './admission.ts';
import { type BodyReader, parseJson } from './bodies.ts';
import { badInput, overloaded, Rejection, send, tooLarge } from './exchange.ts';
import type { Metrics } from './metrics.ts';

/** A stream takes flat memory, so this limit only serves to end an endless one. */
const MAX_STREAM_BYTES = 2 ** 30;
const STALLED_STREAM_MS = 60_000;
/** Detectors look at the path for each value, so a long one would slow the scan. */
const MAX_PATH_LENGTH = 4096;
const MAX_VIOLATIONS = 5;

/** These causes are no verdict on the content, so they get an error status and a client can fall back. */
const FAILURE_STATUS: Partial<Record<Cause['code'], number>> = {
  BAD_CONFIG: 500,
  BAD_DETECTOR: 500,
  SCAN_FAILED: 500,
  VENDOR_FAILED: 502,
  BUDGET_EXCEEDED: 504,
};

/** What the endpoints work with. */
export interface Service {
  readonly admission: Admission;
  readonly bodies: BodyReader;
  readonly metrics: Metrics;
  check(check: Check): Promise<Verdict>;
  masking(): PipelineSetup;
}

export interface Endpoint {
  readonly method: 'GET' | 'POST';
  answer(request: IncomingMessage, response: ServerResponse, service: Service): Promise<void> | void;
}

/** Validates a body by hand, as a schema library would cost a good part of a request. */
function checkIn(body: Buffer, remedy: Check['remedy']): Check {
  const { text, path, surface = 'prompt' } = Object(parseJson(body)) as Record<string, unknown>;
  if (typeof text !== 'string') throw badInput('The body needs a string named "text"');
  if (path !== undefined && (typeof path !== 'string' || path.length > MAX_PATH_LENGTH)) {
    throw badInput(`"path" must be a string of at most ${MAX_PATH_LENGTH} characters`);
  }
  if (!SURFACES.includes(surface as Surface)) throw badInput(`"surface" must be one of ${SURFACES.join(', ')}`);
  return checkOf(text, surface as Surface, remedy, path);
}

async function verdictOn(
  request: IncomingMessage,
  service: Service,
  toCheck: (body: Buffer) => Check,
  opening?: Buffer,
): Promise<Verdict> {
  const check = (body: Buffer): Promise<Verdict> => service.admission.check(() => service.check(toCheck(body)));
  const verdict = await service.bodies.with(request, check, opening);
  service.metrics.decided(verdict);
  if (verdict.cause?.code === 'OVERLOADED') throw overloaded();
  return verdict;
}

/** A reply's `unscanned` field, which is left out if all was scanned. */
function gapsIn(verdict: Verdict): readonly string[] | undefined {
  const gaps = unscannedIn(verdict);
  return gaps.length > 0 ? gaps : undefined;
}

/** The contract of an `http` vendor. It cannot carry masked text, so what would be redacted is refused. */
const analyze: Endpoint = {
  method: 'POST',
  async answer(request, response, service): Promise<void> {
    const given = await verdictOn(request, service, (body) => checkIn(body, 'deny'));
    const { action, findings, cause } = given;
    if (action === 'allow')
      return send(response, 200, JSON.stringify({ allowed: true, violation_type: null, unscanned: gapsIn(given) }));
    const detectors = [...new Set(findings.map(({ detector }) => detector))].slice(0, MAX_VIOLATIONS).join(', ');
    const reply = { allowed: false, violation_type: detectors || cause?.code, message: cause?.message };
    send(response, (cause && FAILURE_STATUS[cause.code]) ?? 200, JSON.stringify(reply));
  },
};

const verdict: Endpoint = {
  method: 'POST',
  async answer(request, response, service): Promise<void> {
    const given = await verdictOn(request, service, (body) => checkIn(body, 'redact'));
    const { id, action, findings, masked, cause, warnings } = given;
    const shown = findings.map(({ part, ...finding }) => finding);
    const reply = { id, action, findings: shown, text: masked.get(0), cause, unscanned: gapsIn(given), warnings };
    send(response, 200, JSON.stringify(reply));
  },
};

/** Reads enough of a body to tell a document from a text. */
async function openingOf(request: IncomingMessage): Promise<Buffer> {
  let opening: Buffer = NO_BYTES;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    opening = Buffer.concat([opening, chunk]);
    if (!isUndecided(opening)) break;
  }
  return opening;
}

async function* limited(request: IncomingMessage, opening: Buffer, progressed: () => void): AsyncGenerator<Buffer> {
  let size = opening.length;
  progressed();
  yield opening;
  for await (const chunk of request) {
    progressed();
    size += chunk.length;
    if (size > MAX_STREAM_BYTES) throw tooLarge(MAX_STREAM_BYTES);
    yield chunk;
  }
}

async function redactDocument(request: IncomingMessage, service: Service, opening: Buffer): Promise<string> {
  const given = await verdictOn(request, service, (body) => checkOf(body, 'file-read', 'redact'), opening);
  const text = streamedText(given, service.masking());
  if (typeof text === 'string') return text;
  throw new Rejection(FAILURE_STATUS[text.code] ?? 422, text.code, text.message);
}

const redact: Endpoint = {
  method: 'POST',
  async answer(request, response, service): Promise<void> {
    if (Number(request.headers['content-length']) > MAX_STREAM_BYTES) throw tooLarge(MAX_STREAM_BYTES);
    response.setTimeout(STALLED_STREAM_MS).setHeader('content-type', 'application/octet-stream');
    // A write to a client that has left may never call back.
    const left = new Promise((resolve) => response.on('close', resolve));
    const document = await service.admission.stream(request, async (progressed) => {
      const opening = await openingOf(request);
      if (formatOf(opening)) return opening;
      const setup = service.masking();
      const redactor = createRedactor(setup, { withholdsOn: 'tool-output' });
      await Promise.race([pump(limited(request, opening, progressed), redactor, response), left]);
      if (redactor.denied) throw new Rejection(422, 'RULE', withheldNotice(redactor.denied, setup.engine));
      return undefined;
    });
    response.end(document && (await redactDocument(request, service, document)));
  },
};

export const health: Endpoint = {
  method: 'GET',
  answer: (_request, response, { admission }): void =>
    admission.isFull ? send(response, 503, '{"status":"overloaded"}') : send(response, 200, '{"status":"ok"}'),
};

const metrics: Endpoint = {
  method: 'GET',
  async answer(_request, response, { metrics: { registry } }): Promise<void> {
    send(response, 200, await registry.metrics(), registry.contentType);
  },
};

export const ENDPOINTS = new Map([
  ['/', analyze],
  ['/analyze', analyze],
  ['/v1/verdict', verdict],
  ['/v1/redact', redact],
  ['/health', health],
  ['/metrics', metrics],
]);
