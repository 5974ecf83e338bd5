import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';

export interface LoopbackServer {
  readonly origin: string;
  /** The processor time that it has used. */
  cpuSeconds(): Promise<number>;
  stop(): Promise<void>;
}

/** The least that a JSON service on Node can do. It never answers at /hang. */
const PARSE_ONLY = `
  const server = require('node:http').createServer((request, response) => {
    if (request.url === '/hang') return;
    if (request.url === '/metrics') {
      const { user, system } = process.cpuUsage();
      return response.end('process_cpu_seconds_total ' + (user + system) / 1e6);
    }
    const chunks = [];
    request.on('data', (chunk) => chunks.push(chunk)).on('end', () => {
      JSON.parse(Buffer.concat(chunks).toString());
      response.writeHead(200, { 'content-type': 'application/json', 'content-length': 16 }).end('{"allowed":true}');
    });
  });
  server.listen(0, '127.0.0.1', () => console.log('http://127.0.0.1:' + server.address().port));`;

/** Runs Node in a process of its own, and waits for it to print its address. */
export async function startServer(
  args = ['-e', PARSE_ONLY],
  env: Record<string, string> = {},
): Promise<LoopbackServer> {
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  process.once('exit', () => child.kill());
  const exited = once(child, 'exit');
  const origin = /http:\S+/.exec(String(await Promise.race([once(child.stdout, 'data'), exited])))?.[0];
  if (!origin) throw new Error('the server did not start');
  return {
    origin,
    async cpuSeconds(): Promise<number> {
      const metrics = await (await fetch(`${origin}/metrics`)).text();
      return Number(/^process_cpu_seconds_total (\S+)/m.exec(metrics)?.[1]);
    },
    async stop(): Promise<void> {
      child.kill();
      await exited;
    },
  };
}

/** Real source in pieces of 2 KB, each unlike the others. */
export function smallTexts(): string[] {
  const files = globSync('node_modules/undici/lib/**/*.js', { cwd: `${import.meta.dirname}/..`, absolute: true });
  const source = files
    .sort()
    .map((file) => readFileSync(file, 'utf8'))
    .join('');
  return Array.from({ length: Math.floor(source.length / 2048) }, (_, at) => source.slice(at * 2048, (at + 1) * 2048));
}
