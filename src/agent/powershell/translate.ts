import { singleQuoted } from '../../base/shell-words.ts';
import { CMDLETS, staticMethod } from './cmdlets.ts';
import { type Argument, Parameters } from './parameters.ts';
import { literalOf, type Part, parsePowerShell, type Script, type Stage, type Word } from './parse.ts';

/** A value that cannot be predicted. No program of this name is modelled, so its output counts as unknown. */
const UNKNOWN_VALUE = '"$(unknown)"';

const KEYWORD = /^(?:if|elseif|else|foreach|for|while|do|switch|try|catch|finally|function|foreach-object|%)$/;
const LISTS_FILES = /^(?:get-childitem|gci|dir|ls|get-item|gi)$/;
const REDIRECT = /^([1-6*]?)(>>?)(&1)?$/;
/** Members that give a number or a truth value, and not the text that they were applied to. */
const SUMMARY = /^\.(?:length|count|contains|startswith|endswith)$|^-(?:eq|ne|gt|lt|ge|le)$/i;

/** A POSIX command line that would print, write and send what this PowerShell one does. It is predicted, and never run. */
export function toPosix(source: string): string {
  return new Translator().script(parsePowerShell(source));
}

const bareText = (word: Word | undefined): string => (word?.[0]?.kind === 'bare' ? word[0].text.toLowerCase() : '');

class Translator {
  private readonly assigned = new Set(['home', 'pwd']);

  script(script: Script): string {
    return script.map((pipeline) => this.statement(pipeline)).join('\n') || 'true';
  }

  private statement(pipeline: readonly Stage[]): string {
    const [[[target] = [], operator, ...value] = [], ...later] = pipeline;
    if (target?.kind !== 'variable' || !/^\+?=$/.test(bareText(operator))) return this.pipeline(pipeline);
    const isLiteral = later.length === 0 && value.length === 1 && value[0]?.[0]?.kind === 'quoted';
    const content = isLiteral ? this.word(value[0] as Word, false) : `"$(${this.pipeline([value, ...later])}\n)"`;
    this.assigned.add(target.text.toLowerCase());
    return `${/^env:/i.test(target.text) ? 'export ' : ''}${variableName(target.text)}=${content}`;
  }

  private pipeline(stages: readonly Stage[]): string {
    let listing: Parameters | undefined;
    const commands = stages.map((stage) => {
      const { words, redirects } = this.withoutRedirects(stage);
      const command = this.stage(words, listing);
      const name = bareText(words[0]);
      if (LISTS_FILES.test(name) && !command.startsWith('env')) listing = this.parameters(words.slice(1));
      else if (!command.startsWith('cat') || /^(?:get-content|gc|cat|type)$/.test(name)) listing = undefined;
      return redirects ? `{ ${command}\n}${redirects}` : command;
    });
    return commands.join(' | ');
  }

  private withoutRedirects(stage: Stage): { words: Word[]; redirects: string } {
    const words: Word[] = [];
    let redirects = '';
    for (let at = 0; at < stage.length; at++) {
      const [, stream, operator, merges] = REDIRECT.exec(bareText(stage[at])) ?? [];
      if (!operator) words.push(stage[at] as Word);
      else if (!merges) {
        const target = stage[++at] ?? [];
        const isNull = target[0]?.kind === 'variable' && target[0].text.toLowerCase() === 'null';
        if (/^[1*]?$/.test(stream ?? '')) redirects += ` ${operator} ${isNull ? '/dev/null' : this.word(target, true)}`;
      }
    }
    return { words, redirects };
  }

  private stage(words: readonly Word[], listing: Parameters | undefined): string {
    const isCall = /^[&.]$/.test(bareText(words[0])) && words.length > 1;
    const [first = [], ...rest] = isCall ? words.slice(1) : words;
    const name = (isCall ? literalOf(first).toLowerCase() : bareText(first)).replace(/\.exe$/, '');
    if (KEYWORD.test(name) || first[0]?.kind === 'block') return this.blocks(name, words);
    if (!isCall && !/^[^[\d-]/.test(name)) return this.expression(words);

    const cmdlet = CMDLETS.get(name);
    if (cmdlet) return cmdlet(this.parameters(rest), listing);
    // `cmd` shares `type`, `del` and the like with PowerShell, and its `set` lists the environment.
    if (name === 'cmd' && /^\/c$/.test(bareText(rest[0]))) {
      return toPosix(
        rest
          .slice(1)
          .map(literalOf)
          .join(' ')
          .replace(/^set\b ?(\w*)/i, 'dir env:$1*'),
      );
    }
    return [first, ...rest].map((word) => this.word(word, isPathLike(word))).join(' ');
  }

  /** Every block is followed once. A condition's value is not printed. */
  private blocks(keyword: string, words: readonly Word[]): string {
    const bodies = words.flat().flatMap((part) => {
      if (part.kind === 'group') return `{ ${this.script(part.script)}\n} >/dev/null`;
      return part.kind === 'block' ? this.script(part.script) : [];
    });
    const passesInput = /^(?:foreach-object|%|foreach)$/.test(keyword);
    return `{ ${[passesInput ? 'cat' : 'true', ...bodies].join('\n')}\n}`;
  }

  private expression(words: readonly Word[]): string {
    const [first = []] = words;
    const call = first.find((part) => part.kind === 'group');
    const args = call?.kind === 'group' ? (call.script[0]?.[0] ?? []).filter((word) => bareText(word) !== ',') : [];
    const method = bareText(first).includes('::') && staticMethod(bareText(first), args.map(this.argument, this));
    // Whatever a member or an operator makes of a value may still show it.
    const sources = words.flat().flatMap((part) => (part.kind === 'group' ? this.script(part.script) : []));
    const plain = words.map((word) => word.filter(({ kind }) => kind !== 'group' && kind !== 'bare'));
    const command =
      method || `{ ${[...sources, `echo ${plain.map((word) => this.word(word, false)).join(' ')}`].join('\n')}\n}`;
    const isSummary = words.flat().some((part) => part.kind === 'bare' && SUMMARY.test(part.text));
    return isSummary ? `${command} | wc` : command;
  }

  private parameters(words: readonly Word[]): Parameters {
    return new Parameters(words.map(this.argument, this));
  }

  private argument(word: Word): Argument {
    return { text: literalOf(word), value: this.word(word, false), path: this.word(word, true) };
  }

  private word(word: Word, isPath: boolean): string {
    return word.map((part) => this.part(part, isPath)).join('') || "''";
  }

  private part(part: Part, isPath: boolean): string {
    if ('script' in part) return `"$(${this.script(part.script)}\n)"`;
    if (part.kind === 'variable') {
      const isKnown = /^env:/i.test(part.text) || this.assigned.has(part.text.toLowerCase());
      return isKnown ? `"\${${variableName(part.text)}}"` : UNKNOWN_VALUE;
    }
    if (!isPath) return singleQuoted(part.text);
    // Unlike a POSIX shell, a cmdlet expands wildcards and `~` in quoted paths too.
    return part.text
      .replaceAll('\\', '/')
      .replace(/^~(?=\/|$)|[*?]|[^*?]+/g, (text) => (/^[~*?]$/.test(text) ? text : singleQuoted(text)));
  }
}

/** Whether a program's argument is a path, since its backslashes may also belong to a pattern. */
function isPathLike(word: Word): boolean {
  return /^(?:\.{1,2}|~|[a-z]:)\\|^[\w.-]*(?:\\[\w .-]+)+\.\w+$|\\\.\w+$/i.test(literalOf(word));
}

function variableName(name: string): string {
  const safe = name.replace(/^env:/i, '').replace(/\W/g, '_');
  if (/^env:/i.test(name)) return process.platform === 'win32' ? safe.toUpperCase() : safe;
  if (/^home$/i.test(name)) return process.platform === 'win32' ? 'USERPROFILE' : 'HOME';
  return /^pwd$/i.test(name) ? 'PWD' : `ps_${safe.toLowerCase()}`;
}
