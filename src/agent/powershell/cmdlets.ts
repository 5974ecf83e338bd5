import { singleQuoted } from '../../base/shell-words.ts';
import type { Argument, Parameters } from './parameters.ts';

/** Gives the POSIX command that would print, write or send the same. `listing` is a `Get-ChildItem` that pipes files in. */
type Cmdlet = (parameters: Parameters, listing?: Parameters) => string;

const PATH = 'path literalpath filepath';
const paths = (list: readonly Argument[]): string => list.map(({ path }) => path).join(' ');
const values = (list: readonly Argument[]): string => list.map(({ value }) => value).join(' ');
const options = (name: string, list: readonly Argument[]): string =>
  list.map(({ value }) => `${name} ${value}`).join(' ');

/** The variables that a path on the `Env:` drive stands for. */
function environmentIn([first]: readonly Argument[]): string | undefined {
  const name = /^env:[\\/]?(.*)$/i.exec(first?.text ?? '')?.[1];
  if (name === undefined) return undefined;
  return `env | grep -iE '^${name.replace(/[^\w*]/g, '').replaceAll('*', '[^=]*') || '[^=]*'}='`;
}

function ends(parameters: Parameters): string {
  const skipped = Number(parameters.get('skip')[0]?.text);
  const [first, last] = [parameters.get('totalcount head first'), parameters.get('tail last')];
  return [
    skipped > 0 && last.length === 0 ? ` | tail -n +${skipped + 1}` : '',
    first.length > 0 ? ` | head -n ${values(first)}` : '',
    last.length > 0 && !skipped ? ` | tail -n ${values(last)}` : '',
  ].join('');
}

/** The arguments with which `grep` searches the files of a listing. */
function listed(listing: Parameters): string {
  const places = paths(listing.take(PATH)) || '.';
  return `-r ${options('--include', [...listing.take('filter'), ...listing.get('include')])} -- ${places}`;
}

const getContent: Cmdlet = (parameters, listing) => {
  const files = [...parameters.take(PATH), ...parameters.rest()];
  if (files.length === 0) return listing ? `grep -e ^ ${listed(listing)}` : 'cat "$(unknown)"';
  return environmentIn(files) ?? `cat -- ${paths(files)}${ends(parameters)}`;
};

const selectString: Cmdlet = (parameters, listing) => {
  const patterns = options('-e', parameters.take('pattern'));
  const context = Math.max(0, ...parameters.get('context').map(({ text }) => Number(text) || 0));
  const switches = { casesensitive: ['', '-i'], simplematch: ['-F', '-P'], notmatch: ['-v', ''], quiet: ['-q', ''] };
  const flags = Object.entries(switches).map(([name, [on, off]]) => (parameters.has(name) ? on : off));
  const files = listing ? listed(listing) : `-- ${paths(parameters.take(PATH))}`;
  return `grep ${flags.join(' ')} -C ${context} ${patterns} ${files}`;
};

const findstr: Cmdlet = ({ all }) => {
  const switches = all.filter(({ text }) => /^\/[a-z]+(?::|$)/i.test(text)).map(({ text }) => text);
  const operands = all.filter(({ text }) => !switches.includes(text));
  const phrases = switches.flatMap((text) => /^\/c:(.*)/is.exec(text)?.[1] ?? []);
  const words = phrases.length > 0 ? phrases : (operands.shift()?.text ?? '').split(' ');
  const flags = switches.some((text) => /^\/\w*v\w*$/i.test(text)) ? '-v' : '-i';
  return `grep ${flags} ${words.map((word) => `-e ${singleQuoted(word)}`).join(' ')} -- ${paths(operands)}`;
};

const writing =
  (redirect: string): Cmdlet =>
  (parameters) => {
    const [file, content] = [paths(parameters.take(PATH).slice(0, 1)), parameters.take('value inputobject')];
    const source = content.length > 0 ? `echo ${values(content)}` : 'cat';
    return `${source} ${parameters.has('append') ? '>>' : redirect} ${file || '/dev/null'}`;
  };

const webRequest: Cmdlet = (parameters) => {
  const sent = [options('-H', parameters.get('headers')), options('--data', parameters.get('body'))];
  const files = [options('-T', parameters.get('infile')), options('-o', parameters.get('outfile'))];
  return `curl ${[...sent, ...files].join(' ')} ${values(parameters.take('uri'))}`;
};

const TABLE: Record<string, Cmdlet> = {
  'get-content gc cat type more import-csv': getContent,
  'select-string sls': selectString,
  findstr,
  'get-childitem gci dir ls get-item gi': (parameters) => environmentIn(parameters.take(PATH)) ?? 'unknown',
  'format-hex fhx': (parameters) => `xxd ${paths(parameters.take(PATH))}`,
  'write-output write echo write-host write-warning write-error throw return': (parameters) =>
    `echo ${values([...parameters.take('inputobject object'), ...parameters.rest()])}`,
  'select-object select': (parameters) => `cat${ends(parameters)}`,
  'where-object where ? sort-object sort get-unique out-string out-host format-table ft format-list fl': () => 'cat',
  'convertfrom-json convertto-json convertfrom-csv convertto-csv convertfrom-stringdata': () => 'cat',
  'measure-object measure': () => 'wc',
  'out-null test-path': () => 'true',
  'set-content out-file': writing('>'),
  'add-content ac': writing('>>'),
  'tee-object tee': (parameters) => `tee ${paths(parameters.take(PATH))}`,
  'clear-content clc': (parameters) => `true > ${paths(parameters.take(PATH).slice(0, 1)) || '/dev/null'}`,
  'remove-item ri rm del erase rd rmdir': (parameters) =>
    `rm -r -- ${paths([...parameters.take(PATH), ...parameters.rest()])}`,
  'copy-item cpi cp copy': (parameters) =>
    `cp -r -- ${paths(parameters.take(PATH))} ${paths(parameters.take('destination'))}`,
  'move-item mi mv move rename-item ren': (parameters) =>
    `mv -- ${paths(parameters.take(PATH))} ${paths(parameters.take('destination newname'))}`,
  'set-location sl cd chdir push-location pushd': (parameters) => `cd ${paths(parameters.take(PATH))}`,
  'invoke-webrequest iwr invoke-restmethod irm': webRequest,
};

/** The cmdlets that are predicted, by each of their names and aliases in lower case. */
export const CMDLETS: ReadonlyMap<string, Cmdlet> = new Map(
  Object.entries(TABLE).flatMap(([names, cmdlet]) => names.split(' ').map((name) => [name, cmdlet] as const)),
);

/** Methods of .NET's `File` and `Environment` classes. */
export function staticMethod(name: string, [first, ...rest]: readonly Argument[]): string | undefined {
  if (/environment\]::getenvironmentvariables?$/.test(name)) return `printenv ${first?.value ?? ''}`;
  const verb = /file\]::(read|write|append)(?:all\w+|lines)$/.exec(name)?.[1];
  if (!verb || !first) return undefined;
  return verb === 'read'
    ? `cat -- ${first.path}`
    : `echo ${values(rest.slice(0, 1))} ${verb === 'write' ? '>' : '>>'} ${first.path}`;
}
