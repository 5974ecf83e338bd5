import { utf16Length } from '../base/encoding.ts';
import { formatOf } from '../content/documents/format.ts';
import { HeldDocument } from '../content/documents/held.ts';
import type { DocumentSource } from '../content/documents/piece.ts';
import { isBinary } from '../content/file.ts';
import type { Detector } from '../engine/detectors/detector.ts';
import { type Engine, type EngineOptions, engineFor } from '../engine/engine.ts';
import type { Finding } from '../engine/finding.ts';
import { fingerprintOf } from '../engine/fingerprint.ts';
import type { Evidence } from '../engine/scanner.ts';
import { digestOf, isIssuedAtRandom } from '../pipeline/digest.ts';
import { expectToScan } from '../pool/optimiser.ts';
import { Excerpts } from './excerpt.ts';
import { GitleaksFilter, type GitleaksSettings } from './gitleaks/filter.ts';
import { isAllowedInline } from './inline.ts';
import { roomIn } from './limits.ts';
import { namesIn } from './project.ts';
import { type Result, type Source, Tally } from './result.ts';
import { Collector, type Sighting } from './sightings.ts';

/** How to scan. Plain data, so that it can cross to a worker. */
export interface Plan extends EngineOptions {
  readonly root: string;
  readonly key: Uint8Array;
  readonly all: boolean;
  readonly gitleaks: GitleaksSettings | undefined;
  /** What the report and the baseline need to know about each finding. */
  readonly wants: { readonly digest: boolean; readonly excerpt: boolean; readonly columns: boolean };
}

/** The scan of one input. */
export interface Inspection {
  push(bytes: Buffer): void;
  end(bytes?: Buffer): Result;
}

/** The scan of one text. */
export interface TextInspection extends Inspection {
  /** See `Scanner.restingLine`. */
  restingLine(): number | undefined;
}

/** Options for a text that is a section of a document, or a part of a file. */
export interface SectionOptions {
  readonly fileName?: string;
  /** Gives a copy of a finding with its place in the document. */
  locate?(finding: Finding): Sighting;
  /** How many bytes at the start are only context, with findings that are listed elsewhere. */
  readonly contextLength?: number;
}

/** Scans inputs as `sluice scan` does, with inline comments and a team's gitleaks config taken into account. */
export class Inspector {
  readonly engine: Engine;
  /** A file's path from the project's root. */
  readonly nameOf: (path: string) => string;
  private readonly gitleaks: GitleaksFilter | undefined;

  constructor(
    readonly plan: Plan,
    readonly tally = new Tally(),
  ) {
    this.engine = engineFor(plan);
    this.nameOf = namesIn(plan.root);
    this.gitleaks = plan.gitleaks && new GitleaksFilter(plan.gitleaks);
  }

  /** Picks how to scan an input by its first bytes. A binary one is searched only if the user named it. */
  open(source: Source, opening: Buffer, isNamed: boolean): Inspection {
    const { tally } = this;
    if (formatOf(opening, source.name)) return this.hold(source);
    if (!isBinary(opening)) tally.counts.files++;
    else if (isNamed) tally.unscanned.push({ path: source.path, gaps: [{ location: {}, reason: 'binary' }] });
    else return this.skipBinary(source);
    return this.scanText(source, new Collector(this.foundByName(source)));
  }

  /** The result for a document, to be completed by `scanDocument`. One that an allowlist covers is not even opened. */
  defer(source: Source, document: DocumentSource): Result {
    if (this.gitleaks?.allowsFile(source)) return this.skipBinary(source).end();
    return { ...source, findings: [this.foundByName(source)], document };
  }

  /** Scans a text into `findings`: a whole input, or a section of a document. */
  scanText(source: Source, findings: Collector, section?: SectionOptions): TextInspection {
    const { plan, tally, gitleaks } = this;
    const excerpts = plan.wants.excerpt ? new Excerpts() : undefined;
    const hasRoomFor = roomIn(findings, this.engine, tally);
    const review = (finding: Finding, evidence: Evidence): boolean => {
      if (finding.start < (section?.contextLength ?? 0)) return false;
      let ruling = gitleaks?.rulingOn(finding, evidence, source) ?? 'stands';
      if (ruling === 'stands' && isAllowedInline(finding, evidence)) ruling = 'allowed';
      if (ruling === 'allowed') tally.counts.allowed++;
      const stands = ruling === 'stands' && hasRoomFor(finding);
      const sighting = stands ? this.describe(section?.locate?.(finding) ?? finding, evidence) : undefined;
      if (sighting) findings.add(sighting);
      excerpts?.add(finding, evidence, sighting);
      return false;
    };
    const count = ({ length }: Buffer): void => {
      tally.counts.bytes += length;
      expectToScan(length);
    };
    const scanner = this.engine.scanner({
      key: plan.key,
      all: plan.all,
      fileName: section?.fileName ?? source.name,
      review,
    });

    return {
      push(bytes: Buffer): void {
        count(bytes);
        scanner.push(bytes);
      },
      end(bytes?: Buffer): Result {
        if (bytes) count(bytes);
        scanner.end(bytes);
        excerpts?.end();
        return { ...source, findings: findings.end() };
      },
      restingLine: (): number | undefined => scanner.restingLine,
    };
  }

  private hold(source: Source): Inspection {
    const held = new HeldDocument();
    const end = (last?: Buffer): Result => {
      try {
        if (last) held.push(last);
        return this.defer(source, { name: source.name, bytes: held.bytes() });
      } catch (error) {
        if (!this.gitleaks?.allowsFile(source)) this.tally.couldNotRead(source.path, error);
        return { ...source, findings: [this.foundByName(source)] };
      }
    };
    return { push: (bytes): void => held.push(bytes), end };
  }

  /** Skips a binary file's content. A gitleaks rule may still match its name. */
  skipBinary(source: Source): Inspection {
    this.tally.counts.binary++;
    return { push(): void {}, end: (): Result => ({ ...source, findings: [this.foundByName(source)] }) };
  }

  foundByName(source: Source): Sighting[] {
    return (this.gitleaks?.rulesAgainstName(source) ?? []).map((detector) => ({
      detector,
      category: 'custom',
      confidence: 'high',
      start: 0,
      end: 0,
      line: 1,
      endLine: 1,
      column: 1,
      fingerprint: fingerprintOf(source.name, this.plan.key),
    }));
  }

  private describe(finding: Sighting, { value, line, valueStart }: Evidence): Sighting {
    const { wants } = this.plan;
    if (wants.digest) {
      finding.digest = digestOf(value);
      finding.isGuessable = !isIssuedAtRandom(value, this.engine.detectors.get(finding.detector) as Detector);
    }
    if (wants.columns && valueStart === finding.column - 1) {
      const end = valueStart + value.length;
      const lastLine = finding.endLine > finding.line ? line.lastIndexOf('\n', end - 1) + 1 : 0;
      finding.columns = [utf16Length(line, 0, valueStart) + 1, utf16Length(line, lastLine, end) + 1];
    }
    return finding;
  }
}
