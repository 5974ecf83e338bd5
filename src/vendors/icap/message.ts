import { malformed } from '../failure.ts';

const CRLF = '\r\n';
const END_OF_HEAD = CRLF + CRLF;

/** An ICAP response (RFC 3507). */
export interface IcapResponse {
  readonly status: number;
  /** Names are in lower case. */
  readonly headers: ReadonlyMap<string, string>;
  /** The server answered with an HTTP response in place of the request, which is how it blocks. */
  readonly blocked: boolean;
  /** The body of the request as the server would pass it on. */
  readonly body?: Buffer;
}

function head(firstLine: string, headers: Readonly<Record<string, string | number>>): string {
  return [firstLine, ...Object.entries(headers).map(([name, value]) => `${name}: ${value}`)].join(CRLF) + END_OF_HEAD;
}

/** A REQMOD request that presents `body` as a plain-text upload. */
export function reqmod(url: URL, headers: Readonly<Record<string, string>>, body: Buffer): Buffer {
  const upload = head('POST http://sluice.invalid/ HTTP/1.1', {
    Host: 'sluice.invalid',
    'Content-Type': 'text/plain; charset=utf-8',
    'Content-Length': body.length,
  });
  const envelope = head(`REQMOD icap://${url.host}${url.pathname}${url.search} ICAP/1.0`, {
    Host: url.host,
    ...headers,
    Allow: '204',
    Connection: 'close',
    Encapsulated: `req-hdr=0, req-body=${upload.length}`,
  });
  const opening = envelope + upload + body.length.toString(16) + CRLF;
  return Buffer.concat([Buffer.from(opening), body, Buffer.from(`${CRLF}0${END_OF_HEAD}`)]);
}

/** Joins a chunked body. Undefined until its last chunk has arrived. */
function dechunk(bytes: Buffer, start: number): Buffer | undefined {
  const chunks: Buffer[] = [];
  for (let at = start; ; ) {
    const lineEnd = bytes.indexOf(CRLF, at);
    if (lineEnd < 0) return undefined;
    const size = Number.parseInt(bytes.toString('latin1', at, lineEnd), 16);
    if (!(size >= 0)) throw malformed('a chunk has no size');
    if (size === 0) return Buffer.concat(chunks);
    const data = lineEnd + CRLF.length;
    chunks.push(bytes.subarray(data, data + size));
    at = data + size + CRLF.length;
  }
}

/** Parses what has arrived so far. Undefined until that is enough for a verdict. */
export function parseResponse(bytes: Buffer): IcapResponse | undefined {
  const headEnd = bytes.indexOf(END_OF_HEAD);
  if (headEnd < 0) return undefined;
  const [statusLine = '', ...lines] = bytes.toString('latin1', 0, headEnd).split(CRLF);
  const status = Number(/^ICAP\/1\.0 (\d{3})/.exec(statusLine)?.[1]);
  if (!status) throw malformed('it is not ICAP');
  const headers = new Map(
    lines.map((line) => line.split(':')).map(([name = '', ...value]) => [name.toLowerCase(), value.join(':').trim()]),
  );
  if (status !== 200) return { status, headers, blocked: false };

  const sections = headers.get('encapsulated') ?? '';
  if (/\bres-(hdr|body)=/.test(sections)) return { status, headers, blocked: true };
  if (/\bnull-body=/.test(sections)) return { status, headers, blocked: false, body: Buffer.alloc(0) };
  const bodyOffset = /\breq-body=(\d+)/.exec(sections)?.[1];
  if (bodyOffset === undefined) throw malformed('it holds neither a request nor a response');
  const body = dechunk(bytes, headEnd + END_OF_HEAD.length + Number(bodyOffset));
  return body && { status, headers, blocked: false, body };
}
