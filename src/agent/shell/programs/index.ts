import { awk } from './awk.ts';
import { BUILTINS } from './builtins.ts';
import { FILE_TOOLS } from './file-tools.ts';
import { find } from './find.ts';
import { git } from './git.ts';
import { SEARCHERS } from './grep.ts';
import { INTERPRETERS } from './interpreters.ts';
import { jq } from './jq.ts';
import { LAUNCHERS } from './launchers.ts';
import { PRINTERS } from './printers.ts';
import { alike, type Program, unknownProgram } from './program.ts';
import { REARRANGERS } from './rearrangers.ts';
import { sed } from './sed.ts';
import { VARIABLES } from './variables.ts';

const PROGRAMS = new Map<string, Program>(
  Object.entries({
    ...BUILTINS,
    ...VARIABLES,
    ...INTERPRETERS,
    ...PRINTERS,
    ...REARRANGERS,
    ...alike('sed gsed', sed),
    ...alike('jq yq', jq),
    ...SEARCHERS,
    ...FILE_TOOLS,
    ...LAUNCHERS,
    ...alike('awk gawk mawk', awk),
    find,
    git,
  }),
);

export function programNamed(name: string): Program {
  return PROGRAMS.get(name) ?? unknownProgram;
}
