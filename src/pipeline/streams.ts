import type { Engine } from '../engine/engine.ts';
import type { Finding } from '../engine/finding.ts';
import { UNCOUNTABLE } from '../policy/evaluator.ts';
import type { Action, Surface } from '../policy/surfaces.ts';
import { Redactor } from '../redact/redactor.ts';
import { credentialLayoutOf } from './known/credential-commands.ts';
import { Pipeline, type PipelineSetup, placeNamed, valuesOf } from './pipeline.ts';

export interface RedactorOptions {
  readonly fileName?: string | undefined;
  /** The command line that prints the stream. */
  readonly command?: string | undefined;
  /** The surface whose actions apply. Left out, a finding gets its strictest action on any. */
  readonly surface?: Surface | undefined;
  /** Reads the whole input again, to count its contacts. Without this or `countsLive`, every contact is masked. */
  readonly reread?: (() => Iterable<Buffer>) | undefined;
  /** Lets contacts pass until the pieces so far hold enough of them. */
  readonly countsLive?: boolean | undefined;
  readonly onMask?: ((finding: Finding, action: Action) => void) | undefined;
  /** A finding that the policy denies on this surface withholds the stream. Left out, it is masked like any other. */
  readonly withholdsOn?: Surface | undefined;
}

/** Masks what the policy acts on in a stream. Inline comments have no say here, as an agent can write them. */
export function createRedactor(setup: PipelineSetup, choices: RedactorOptions = {}): Redactor {
  const { fileName, command, surface, reread, countsLive, withholdsOn, onMask } = choices;
  const { engine } = setup;
  const pipeline = new Pipeline(setup, surface);
  const place = placeNamed(fileName);
  const evaluator = pipeline.evaluator.at(place);
  const options = {
    ...pipeline.scanOptions(fileName),
    credentialLayout: command ? credentialLayoutOf(command) : undefined,
  };
  const denials = withholdsOn && new Pipeline(setup, withholdsOn).evaluator.at(place);
  const mayWithhold = denials?.mayDeny === true && setup.policy.mode === 'enforce';
  const seen = new Set<string>();
  let offered = 0;
  let whole: { readonly contacts: number; readonly denied: Finding | undefined } | undefined;

  const deniedAmong = (acted: readonly Finding[], contacts: number): Finding | undefined =>
    mayWithhold ? acted.find((finding) => denials.actionFor(finding, contacts) === 'deny') : undefined;

  /** Counts the input's contacts and looks for a denial, reading no further than it takes to know both. */
  function preview(blocks: Iterable<Buffer>): NonNullable<typeof whole> {
    for (const findings of engine.scanner(pipeline.scanOptions(fileName)).over(blocks)) {
      const contacts = evaluator.countContacts(findings, seen);
      const denied = deniedAmong(pipeline.selectIn(findings, place, contacts).acted, contacts);
      if (denied || (!mayWithhold && contacts >= evaluator.enoughContacts)) return { contacts, denied };
    }
    return { contacts: seen.size, denied: undefined };
  }

  return new Redactor(engine.scanner(options), {
    mayWithhold: mayWithhold && !reread,
    isComplete: reread !== undefined,
    select(findings) {
      // A second reading costs as much as the first, so it waits for a contact unless the policy can deny.
      const isNeeded = mayWithhold || findings.some(({ detector }) => engine.detectors.get(detector)?.contact);
      if (reread && isNeeded) whole ??= preview(reread());
      const contacts = whole?.contacts ?? (countsLive ? evaluator.countContacts(findings, seen) : UNCOUNTABLE);
      const { acted } = pipeline.selectIn(findings, place, contacts);
      if (onMask) for (const finding of acted) onMask(finding, evaluator.actionFor(finding, contacts));
      const { list } = options.known.learned;
      setup.known?.add(valuesOf(acted, list.slice(offered)));
      offered = list.length;
      return { masked: acted, denied: whole?.denied ?? deniedAmong(acted, contacts) };
    },
  });
}

/** What a reader is told in place of a stream that a finding denied. */
export function withheldNotice({ detector, line }: Finding, { detectors }: Engine): string {
  const found = `${detectors.get(detector)?.name ?? detector} (line ${line})`;
  return `the policy denies text that holds ${found}, so it was withheld. Carry on without it, or ask the user`;
}
