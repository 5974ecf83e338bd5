import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { text as readText } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { z } from 'zod';

/** What every stand-in objects to, and Sluice itself does not. */
export const NAME = 'Zoë Quillfeather';

/** Takes a different number of bytes, code points and UTF-16 units. */
export const NON_ASCII = 'naïve 日本語 😀𝄞';

/** Sluice acts on SECRET and only suspects HINT, given these detectors. */
export const [SECRET, HINT] = ['ACME-52907', 'maybe-417'];
export const DETECTORS = [
  { id: 'acme-key', name: 'Acme key', category: 'secret', confidence: 'high', pattern: '(ACME-[0-9]{5})' },
  { id: 'hint', name: 'Hint', category: 'custom', confidence: 'low', pattern: '(maybe-[0-9]{3})' },
];

export const UUID = '3f2b8c1e-7d4a-4b6f-9a1c-5e8d2f7b0c34';

export const newToken = () => randomBytes(12).toString('hex');

export const PATIENTLY = { timeout: 30_000, interval: 100 };

/** Holds a stand-in's answer back until the test lets it go. */
export function gate() {
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

export async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return server.address().port;
}

/** A server on loopback. What `answer` returns is sent as JSON; returning nothing leaves the response to it. */
export async function standIn(answer, tls?) {
  const requests = [];
  const faults = [];
  const handle = async (request, response) => {
    const raw = await readText(request);
    const seen = { url: request.url, headers: request.headers, raw, body: JSON.parse(raw), socket: request.socket };
    requests.push(seen);
    try {
      expect([request.method, request.headers['content-type']]).toEqual(['POST', 'application/json']);
      const reply = await answer(seen, response, requests.length);
      if (reply !== undefined) response.end(JSON.stringify(reply));
    } catch (error) {
      faults.push(error);
      response.writeHead(400).end();
    }
  };
  const port = await listen(tls ? createTlsServer(tls, handle) : createServer(handle));
  onTestFinished(() => expect(faults).toEqual([]));
  // The query keeps a reused port from meeting an earlier test's cache and breaker.
  return { url: `${tls ? 'https' : 'http'}://127.0.0.1:${port}/?${newToken()}`, port, requests };
}

export function placesOf(text: string, value = NAME) {
  const places = [];
  for (let at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + 1)) {
    const range = (length) => ({ start: length(text.slice(0, at)), end: length(text.slice(0, at + value.length)) });
    places.push({ bytes: range(Buffer.byteLength), points: range((part) => [...part].length) });
  }
  return places;
}

const pathOf = (url) => url.split('?')[0];

/** Protobuf's JSON: an int64 is a string, and a zero is left out. */
const protoRange = ({ start, end }) => ({ ...(start && { start: String(start) }), end: String(end) });

/** Each holds a request to the vendor's published contract, and answers as the vendor does. */
export const CONTRACTS = {
  presidio: {
    settings: {},
    answer({ url, body }) {
      expect(pathOf(url)).toBe('/analyze');
      const { text } = z
        .strictObject({
          text: z.string().min(1).max(1_000_000),
          language: z.literal('en'),
          entities: z.array(z.string()).optional(),
          score_threshold: z.number().min(0).max(1).optional(),
        })
        .parse(body);
      return placesOf(text).map(({ points }) => ({
        entity_type: 'PERSON',
        ...points,
        score: 0.85,
        analysis_explanation: null,
      }));
    },
  },

  google: {
    settings: { project: 'acme', infoTypes: ['PERSON_NAME'], minLikelihood: 'LIKELY' },
    answer({ url, headers, body, raw }, token) {
      expect(pathOf(url)).toMatch(/^\/v2\/projects\/acme(\/locations\/[\w-]+)?\/content:inspect$/);
      expect(headers.authorization).toBe(`Bearer ${token}`);
      expect(Buffer.byteLength(raw)).toBeLessThanOrEqual(500_000);
      const { item } = z
        .strictObject({
          item: z.strictObject({ value: z.string() }),
          inspectTemplateName: z.string().optional(),
          inspectConfig: z.strictObject({
            infoTypes: z.array(z.strictObject({ name: z.string().regex(/^[\w$-]{1,64}$/) })).optional(),
            minLikelihood: z.enum(['VERY_UNLIKELY', 'UNLIKELY', 'POSSIBLE', 'LIKELY', 'VERY_LIKELY']).optional(),
          }),
        })
        .parse(body);
      const findings = placesOf(item.value).map(({ bytes, points }) => ({
        infoType: { name: 'PERSON_NAME' },
        likelihood: 'LIKELY',
        location: { byteRange: protoRange(bytes), codepointRange: protoRange(points) },
      }));
      return { result: findings.length ? { findings } : {} };
    },
  },

  nightfall: {
    settings: { detectionRules: [UUID] },
    answer({ url, headers, body, raw }, token) {
      expect([pathOf(url), headers.authorization]).toEqual(['/v3/scan', `Bearer ${token}`]);
      expect(Buffer.byteLength(raw)).toBeLessThanOrEqual(500_000);
      const { payload } = z
        .strictObject({
          payload: z.array(z.string()).min(1).max(50_000),
          policyUUIDs: z.array(z.uuid()).max(1).optional(),
          policy: z.strictObject({ detectionRuleUUIDs: z.array(z.uuid()).min(1) }).optional(),
        })
        .refine(({ policy, policyUUIDs }) => policy || policyUUIDs)
        .parse(body);
      const findingsIn = (text) =>
        placesOf(text).map(({ bytes, points }) => ({
          finding: NAME,
          detector: { name: 'Person name', uuid: UUID },
          confidence: 'LIKELY',
          location: { byteRange: bytes, codepointRange: points, rowRange: null, columnRange: null },
        }));
      return { findings: payload.map((text) => findingsIn(text).reverse()) };
    },
  },

  gitguardian: {
    settings: {},
    answer({ url, headers, body }, token) {
      expect([pathOf(url), headers.authorization]).toEqual(['/v1/scan', `Token ${token}`]);
      const { document } = z
        .strictObject({ document: z.string(), filename: z.string().max(256).optional() })
        .refine(({ document }) => !document.includes('\0') && Buffer.byteLength(document) <= 1_048_576)
        .parse(body);
      const breaks = placesOf(document).map(({ points }) => ({
        type: 'Generic Password',
        policy: 'Secrets detection',
        validity: 'no_checker',
        matches: [{ type: 'password', match: NAME, index_start: points.start, index_end: points.end - 1 }],
      }));
      return { policy_break_count: breaks.length, policies: ['Secrets detection'], policy_breaks: breaks };
    },
  },
};

/** The `http` contract. */
export const refuseName = ({ body }) =>
  z.strictObject({ text: z.string() }).parse(body).text.includes(NAME)
    ? { allowed: false, violation_type: 'customer_name' }
    : { allowed: true };
