import { NO_BYTES } from '../base/encoding.ts';
import type { Environment } from '../base/locations.ts';
import { printable } from '../base/terminal.ts';
import { type Setup, setUp } from '../guard/setup.ts';
import { knownAt } from '../pipeline/known/store.ts';
import { Pipeline } from '../pipeline/pipeline.ts';
import { createRedactor, withheldNotice } from '../pipeline/streams.ts';
import { exceptionsFor, fingerprintsOf } from '../policy/exceptions.ts';
import { readStatus } from '../policy/managed/copy.ts';
import { expectToScan } from '../pool/optimiser.ts';
import type { Redactor } from '../redact/redactor.ts';
import { EarlierValues } from './earlier-values.ts';
import { FindingsLog } from './findings-log.ts';
import { type CommandOrigin, EVERY_VARIABLE, originOf } from './origin.ts';

const UTF16_TEXT = /^(?:\xff\xfe|\xfe\xff)|(?:[\t\n\r -~]\0){8,}/g;

/**
 * Hosts read output as UTF-8, and a model can read UTF-16 text through its NULs. So they are dropped, as is a byte order
 * mark, which would make the engine take all later output for UTF-16.
 */
function withoutUtf16(batch: Buffer): Buffer {
  if (!batch.includes(0) && (batch[0] ?? 0) < 0xfe) return batch;
  const text = batch.toString('latin1').replace(UTF16_TEXT, (run) => run.replace(/[\0\xfe\xff]/g, ''));
  return Buffer.from(text, 'latin1');
}

/** Masks the output of one command while it runs, and logs what it masks. */
export class OutputFilter {
  /** Absent when the policy leaves output alone. Claude Code sends it here whatever the policy says. */
  private readonly redactor: Redactor | undefined;
  private readonly log: FindingsLog;
  private readonly learn: ((batch: Buffer) => void) | undefined;
  /** What is shown in place of all the output, and empty once it has been shown. */
  private notice: string | undefined;

  /** `id` is the name that the command was given when it was wrapped. Throws if the config is broken. */
  static async open(id: string, cwd: string, tapEnv: Environment): Promise<OutputFilter> {
    const origin = originOf(id, cwd, tapEnv);
    const setup = await setUp(origin);
    const { managed } = setup.policy;
    // A sandbox may hide the state folder, and with it a policy bundle that enforces.
    const policy = managed && !readStatus(managed) ? { ...setup.policy, mode: 'enforce' as const } : setup.policy;
    // A sandboxed filter cannot use up an exception that was granted once, so the hook after the command does.
    return new OutputFilter({ ...setup, policy, excepted: fingerprintsOf(exceptionsFor(policy, origin)) }, origin);
  }

  private constructor(
    private readonly setup: Setup,
    origin: CommandOrigin,
  ) {
    this.log = new FindingsLog(setup, origin);
    if (setup.policy.mode === 'observe' || !setup.policy.filterOutput) return;
    const known = knownAt(origin, setup);
    for (const path of origin.sources ?? []) known.learnFrom(path, setup);
    const earlier = new EarlierValues(origin, known.values.list, setup.key);
    this.learn = (batch): void => known.add(earlier.in(batch));
    this.checkRearranged(origin, new Pipeline({ ...setup, known }, 'tool-output'));
    this.redactor = createRedactor(
      { ...setup, known },
      {
        command: origin.command,
        surface: 'tool-output',
        withholdsOn: 'tool-output',
        countsLive: true,
        onMask: (finding, action) => this.log.add(finding, action, this.redactor),
      },
    );
  }

  /** A shell keeps what earlier commands exported, and only its filter can see whether those variables hold a secret. */
  private checkRearranged({ rearranged = [], env }: CommandOrigin, pipeline: Pipeline): void {
    for (const name of rearranged.includes(EVERY_VARIABLE) ? Object.keys(env) : rearranged) {
      const line = Buffer.from(`${name}=${env[name] ?? ''}\n`);
      this.learn?.(line);
      const [finding] = pipeline.run(line, '.env');
      if (!finding) continue;
      this.log.add(finding, 'deny');
      this.notice =
        `sluice: this command ran, but its output was withheld, as it rearranges $${name}, which holds a secret that ` +
        `could then not be masked. Print it as it is to see it masked, or use \${#${name}} for its length\n`;
      return;
    }
  }

  get heldBytes(): number {
    return this.redactor?.heldBytes ?? 0;
  }

  /** Returns what can be shown so far. */
  mask(batch: Buffer, last: boolean): Buffer {
    const { redactor } = this;
    if (!redactor) return batch;
    if (redactor.denied) return NO_BYTES;
    if (this.notice !== undefined) {
      const notice = Buffer.from(this.notice);
      this.notice = '';
      this.log.write(last);
      return notice;
    }
    expectToScan(batch.length);
    const text = withoutUtf16(batch);
    this.learn?.(text);
    // The command may be pausing at a prompt, and an empty push releases the harmless start of an unfinished line.
    const masked = last ? redactor.end(text) : Buffer.concat([redactor.push(text), redactor.push(NO_BYTES)]);
    this.log.write(last);
    if (!redactor.denied) return masked;
    return Buffer.from(`sluice: ${printable(withheldNotice(redactor.denied, this.setup.engine))}\n`);
  }

  close(): void {
    this.log.write(true);
  }
}
