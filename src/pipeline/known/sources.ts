import { type Dirent, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../../base/attempt.ts';

/** Where tools keep their credentials, from the home folder. */
const CREDENTIAL_FILES = [
  '.aws/credentials',
  '.cache/huggingface/token',
  '.cargo/credentials.toml',
  '.config/gcloud/application_default_credentials.json',
  '.config/gh/hosts.yml',
  '.docker/config.json',
  '.gem/credentials',
  '.git-credentials',
  '.gradle/gradle.properties',
  '.kube/config',
  '.m2/settings.xml',
  '.my.cnf',
  '.netrc',
  '.npmrc',
  '.pgpass',
  '.pypirc',
  '.terraform.d/credentials.tfrc.json',
  '.vault-token',
];

const ENV_FILE = /^\.env(?:rc|[.-].+)?$|\.env$|^\.dev\.vars$/i;
/** Where frameworks keep credentials. Git often ignores these, so the daemon's index would not read them. */
const SETTINGS_FILE = new RegExp(
  [
    String.raw`^(?:\.?secrets?|credentials|database)(?:\.\w+)?\.(?:ya?ml|json|toml|ini|properties)$`,
    String.raw`^(?:application-\w+\.(?:properties|ya?ml)|appsettings\.\w+\.json|local\.(?:settings\.json|properties))$`,
    String.raw`^(?:local_settings\.py|wp-config\.php|\.npmrc)$|\.tfvars$`,
  ].join('|'),
  'i',
);
/** Templates are published with the project, so their values are no secrets. */
const TEMPLATE = /example|sample|template|\.dist$/i;
const NO_PROJECT = /^(?:\.|node_modules$|vendor$|venv$|dist$|build$|target$)/;

export const LARGEST_SOURCE = 256 * 1024;

/** How many folders deep the search goes: enough for the packages of a monorepo, such as `apps/web/.env`. */
const DEEPEST = 2;
const MOST_FOLDERS = 150;

export function credentialFilesIn(home: string): string[] {
  return CREDENTIAL_FILES.map((name) => join(home, name));
}

/** The `.env` files and other files of credentials in a folder, and with `nested` those of its packages too. */
export function sourceFilesIn(top: string, nested: boolean): string[] {
  const files: string[] = [];
  const folders = [{ path: top, depth: nested ? 0 : DEEPEST }];
  for (const { path, depth } of folders) {
    for (const entry of entriesOf(path)) {
      const { name } = entry;
      if (!entry.isDirectory()) {
        if ((ENV_FILE.test(name) || SETTINGS_FILE.test(name)) && !TEMPLATE.test(name)) files.push(join(path, name));
      } else if (depth < DEEPEST && folders.length < MOST_FOLDERS && !NO_PROJECT.test(name)) {
        folders.push({ path: join(path, name), depth: depth + 1 });
      }
    }
  }
  return files;
}

function entriesOf(folder: string): Dirent[] {
  return attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [];
}
