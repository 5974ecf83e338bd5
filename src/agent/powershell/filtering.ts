import { absolute, isFile } from '../../base/paths.ts';
import { credentialLayoutOf } from '../../pipeline/known/credential-commands.ts';
import type { Command, HookContext } from '../activity.ts';
import { foreignParts } from '../shell/excerpt.ts';
import { predict } from '../shell/predict.ts';
import { hasStrayBracket } from './parse.ts';
import { toPosix } from './translate.ts';

/** Commands whose job, or common side effect, is to print a credential that lies in no file of the project. */
const PRINTS_CREDENTIALS = new RegExp(
  `^(?:${[
    'gh auth|git (?:config|remote|credential)|npm (?:config|token)|pip config',
    'aws (?:configure|sts|secretsmanager|ssm|iam|ecr)|gcloud (?:auth|secrets)|az .*(?:token|secret|keys?|credential|connection-string|appsettings)',
    'kubectl (?:config|get|describe|exec)|helm get|docker(?:-compose| compose)? (?:\\w+ )?(?:inspect|config|exec)',
    'terraform (?:output|show|state)|pulumi (?:config|stack)|vault |op |doppler |heroku (?:auth|config)|vercel env',
    'dotnet user-secrets|cmdkey|reg query|netsh wlan',
    '\\w+-\\w*(?:secret|credential|token|securestring|accountkey)|get-(?:variable|itemproperty|history|clipboard)',
  ].join('|')})`,
  'i',
);

/** Reads of the environment. The session's is not the hook's, so what they print cannot be predicted. */
const READS_ENVIRONMENT =
  /(?<!\$)\benv:|\$\{?env:\w*(?:key|token|secret|pass|pwd|auth|cred|conn|url|dsn)|GetEnvironmentVariable/i;

/** Commands that write to the console and not to the pipeline, and so would go round the filter. */
const BYPASSES_PIPELINE =
  /\[(?:System\.)?Console\]::(?:Write|Out\b|Error\b|OpenStandard)|-NoNewWindow|Out-(?:Host|Default)|\$Host\.UI/i;

const MOST_NAMED_FILES = 32;

export function canBeFiltered(command: string): boolean {
  return !BYPASSES_PIPELINE.test(command) && !hasStrayBracket(command);
}

/** Wrapping costs time and an approval in PowerShell, so only a command that may well print a secret is wrapped. */
export async function needsFilter({ command, cwd = '.' }: Command, context: HookContext): Promise<boolean> {
  if (READS_ENVIRONMENT.test(command) || credentialLayoutOf(command)) return true;
  const start = { cwd: absolute(cwd, context), env: context.env };
  const effects = await context.outsideBudget(() => predict(toPosix(command), start, true));
  if (effects.invocations.some((argv) => PRINTS_CREDENTIALS.test(argv.slice(0, 6).join(' ')))) return true;
  // A read of a path that only running the command would tell.
  if (effects.mayFail && /\b(?:get-content|gc|cat|type|select-string|sls)\b[^;|\n]{0,200}[$(]/i.test(command))
    return true;

  const words = effects.invocations.flatMap((argv) => argv.slice(1)).flatMap((arg) => arg.split(/[\s"'=(),]+/));
  const paths = [...new Set(words)]
    .filter((word) => word && word.length < 1024)
    .map((word) => absolute(word.replaceAll('\\', '/'), start));
  const named = paths.filter(isFile).slice(0, MOST_NAMED_FILES);
  const parts = [...foreignParts(effects.printed), ...named.map((path) => ({ path }))];
  return (await context.dryRun('file-read', parts).catch(() => undefined))?.length !== 0;
}
