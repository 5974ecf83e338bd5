import { fstatSync, openSync } from 'node:fs';
import { resolve } from 'node:path';
import { SluiceError } from '../../base/errors.ts';
import { printable } from '../../base/terminal.ts';
import type { DocumentSource } from '../../content/documents/piece.ts';
import { DocumentSniffer } from '../../content/documents/sniffer.ts';
import { blocksFrom, blocksOf, standardInput } from '../../content/file.ts';
import { mediaIn } from '../../content/media.ts';
import type { Setup } from '../../guard/setup.ts';
import { createRedactor, type RedactorOptions, withheldNotice } from '../../pipeline/streams.ts';
import { pump } from '../../pool/pump.ts';
import { scrub } from '../../redact/scrub.ts';
import { ruleAgainst } from '../../scan/load-setup.ts';
import { projectRoot } from '../../scan/project.ts';
import { cannotRead } from '../../scan/result.ts';
import { withKnownValues } from './setup.ts';

type Blocks = Parameters<typeof pump>[0];

/** Writes a file, or standard input, to standard output with its findings masked. */
export async function redact(path: string): Promise<void> {
  const isPiped = path === '-';
  const workspaces = [process.cwd(), ...(isPiped ? [] : [projectRoot([path])])] as const;
  await withKnownValues(workspaces, async (setup) => {
    try {
      await (isPiped ? redactStandardInput(setup) : redactFile(path, setup, workspaces));
    } catch (error) {
      const { syscall } = error as NodeJS.ErrnoException;
      if (syscall !== 'open' && syscall !== 'read') throw error;
      throw new SluiceError(
        'UNREADABLE',
        printable(scrub(cannotRead(isPiped ? 'standard input' : path, error), setup)),
      );
    }
  });
}

async function redactStandardInput(setup: Setup): Promise<void> {
  refuseToFeedItself(0);
  await printStream(standardInput(), 'standard input', setup, { withholdsOn: 'tool-output' });
}

async function redactFile(path: string, setup: Setup, workspaces: readonly string[]): Promise<void> {
  const fileName = resolve(path);
  const rule = ruleAgainst(fileName, setup, workspaces);
  if (rule) throw new SluiceError('BAD_INPUT', printable(rule));

  const file = openSync(path, 'r');
  refuseToFeedItself(file);
  const options = { fileName, withholdsOn: 'file-read' } as const;
  if (!fstatSync(file).isFile()) return printStream(blocksOf(file), path, setup, options);
  if (mediaIn(file, path) === 'document') return printDocument({ name: path, path: fileName }, setup);
  await print(blocksOf(file), setup, { ...options, reread: () => blocksFrom(file) });
}

/** Prints a stream masked: a text as it comes, and a document once it has ended. */
async function printStream(input: Blocks, name: string, setup: Setup, options: RedactorOptions): Promise<void> {
  const sniffer = new DocumentSniffer();
  async function* text(): AsyncGenerator<Buffer> {
    for await (const block of input) {
      const bytes = sniffer.push(block);
      if (bytes.length > 0) yield bytes;
    }
    yield sniffer.end();
  }
  await print(text(), setup, options);
  if (sniffer.document) await printDocument({ name, bytes: sniffer.document.bytes() }, setup);
}

async function printDocument(source: DocumentSource, setup: Setup): Promise<void> {
  await (await import('./redact-document.ts')).redactDocument(source, setup);
}

async function print(input: Blocks, setup: Setup, options: RedactorOptions): Promise<void> {
  const redactor = createRedactor(setup, options);
  await pump(input, redactor, process.stdout);
  if (redactor.denied) throw new SluiceError('BAD_INPUT', printable(withheldNotice(redactor.denied, setup.engine)));
}

function refuseToFeedItself(file: number): void {
  const [input, output] = [fstatSync(file, { bigint: true }), fstatSync(1, { bigint: true })];
  if (!input.isFile() || input.dev !== output.dev || input.ino !== output.ino) return;
  const harm = input.size === 0n ? '. The shell empties a file before `>` writes to it: restore it from a copy' : '';
  throw new SluiceError('BAD_INPUT', `the input file is also the output, so nothing was written${harm}`);
}
