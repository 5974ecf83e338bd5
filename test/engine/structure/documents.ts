import { createHash } from 'node:crypto';
import { entropyToMnemonic } from '@scure/bip39';
import { wordlist } from '@scure/bip39/wordlists/english';
import { generate } from '../../support/examples.ts';

const base64 = (text) => Buffer.from(text).toString('base64');
const phrase = (bytes) =>
  entropyToMnemonic(createHash('sha256').update('wallet').digest().subarray(0, bytes), wordlist);
const pretty = (value) => JSON.stringify(value, null, 2);
const rows = (count, row) => Array.from({ length: count }, (_, index) => row(index + 1));
const preamble = 'a line of a log\n'.repeat(20);

/** Secrets stand between « and », and nothing else may be masked. */
function document(template) {
  const marked = generate(template);
  return {
    text: marked.replace(/[«»]/g, ''),
    masked: marked.replace(/«[^»]*»/g, (value) => `#${value.replace(/[^\n]/g, '')}`),
  };
}

const secret = {
  apiVersion: 'v1',
  data: { dsn: `«${base64('quiet-harbour-lamp')}»`, pin: `«${base64('48213')}»` },
  kind: 'Secret',
  metadata: { name: 'mailer' },
  type: 'Opaque',
};
const applied = {
  ...secret,
  metadata: { annotations: { 'last-applied-configuration': `${JSON.stringify(secret)}\n` } },
};
const secretYaml = `apiVersion: v1
data:
  dsn: ${secret.data.dsn}
  "pin": "${secret.data.pin}"   # rotated
  ca.crt: ${base64('-----BEGIN CERTIFICATE-----\nMIIB')}
kind: Secret
metadata:
  annotations:
    last-applied-configuration: |
      ${JSON.stringify(secret)}
  name: mailer
type: Opaque
`;
const configMap = 'apiVersion: v1\ndata:\n  mode: production\n  release: b7c1d09e\nkind: ConfigMap\n';
const asItem = (yaml) => `- ${yaml.trimEnd().replaceAll('\n', '\n  ')}\n`;

const state = {
  version: 4,
  outputs: {
    address: { value: 'db.corp.internal', type: 'string' },
    admin: { value: '«tidy otter lantern»', type: 'string', sensitive: true },
    logins: { value: { ada: '«wintergreen»', bo: ['«marzipan-9»'] }, type: ['map', 'string'], sensitive: true },
    zones: { value: ['north-a'], type: ['list', 'string'] },
  },
  resources: [
    {
      instances: [
        {
          schema_version: 3,
          attributes: { id: 'generated', length: 16, result: '«{{base62:16}}»' },
          sensitive_attributes: [[{ type: 'get_attr', value: 'result' }]],
        },
      ],
    },
  ],
};

const input = (conn) => ({ foo: conn, list: ['«maple-canyon»'], zone: 'north-a' });
const marks = { input: { foo: true, list: [true] } };
const plan = {
  format_version: '1.2',
  terraform_version: '1.11.4',
  variables: { link: { value: '«birch-meadow»' }, token_url: { value: 'login.corp.internal' } },
  planned_values: {
    root_module: {
      resources: [
        { type: 'queue', schema_version: 0, values: { input: input('«birch-meadow»') }, sensitive_values: marks },
      ],
    },
  },
  resource_changes: [
    {
      change: {
        actions: ['update'],
        before: { input: input('«walnut-river»') },
        after: { input: input('«birch-meadow»') },
        after_unknown: { input: { zone: true } },
        before_sensitive: marks,
        after_sensitive: marks,
        replace_paths: [['input']],
      },
    },
    { change: { before: null, after: { foo: 'north-b' }, before_sensitive: false, after_sensitive: {} } },
    { change: { before: { foo: '«wintergreen»' }, after: null, before_sensitive: { foo: true } } },
  ],
  output_changes: {
    admin: { before: '«cedar-brook»', after: ['«cedar-creek»'], before_sensitive: false, after_sensitive: true },
    zone: { before: 'north-a', after: 'north-b', before_sensitive: false, after_sensitive: false },
  },
  configuration: {
    root_module: {
      outputs: { admin: { sensitive: true, expression: { constant_value: '«cedar-creek»' } } },
      resources: [
        {
          type: 'queue',
          expressions: { foo: { constant_value: '«elm-hollow»' }, zone: { constant_value: 'north-a' } },
        },
        { type: 'bucket', expressions: { foo: { constant_value: 'north-b' } } },
      ],
      module_calls: {
        mail: {
          expressions: { relay: { constant_value: '«ash-valley»' }, link: { references: ['var.link'] } },
          module: { variables: { relay: { default: '«oak-ridge»', sensitive: true } } },
        },
      },
      variables: { link: { sensitive: true }, token_url: { default: 'login.corp.internal' } },
    },
  },
};

const har = {
  request: {
    headers: [{ name: 'cookie', value: 'lang=en-GB; PHPSESSID=«{{base36:26}}»; _ga=GA1.2.{{digits:9}}' }],
    cookies: [
      { name: 'visitor', value: '{{base36:26}}' },
      { name: 'PHPSESSID', value: '«{{base36:26}}»', httpOnly: true },
    ],
  },
};

const box = (bar, rule) =>
  `${bar} id ${bar} token ${bar} note ${bar}\n${rule}\n${rows(3, (id) => `${bar} ${id} ${bar} «{{base62:24}}» ${bar} a, b ${bar}\n`).join('')}`;

const TEMPLATES = {
  'a Secret from kubectl': secretYaml,
  'a list of Secrets and ConfigMaps': `apiVersion: v1\nitems:\n${[configMap, secretYaml, secretYaml, configMap].map(asItem).join('')}kind: List\n`,
  'a Secret cut off before its kind': `apiVersion: v1\ndata:\n  dsn: ${secret.data.dsn}\n`,
  'a written Secret': `kind: Secret\napiVersion: v1\nmetadata:\n  name: mailer\nstringData:\n  relay: «tidy otter lantern»\n  app.conf: |\n    «user ada»\n    «wintergreen»\n  later: {{ .Values.later }}\n  example: changeme\n---\n${configMap}`,
  'a Secret in flow style': 'kind: Secret\nstringData: {a: «wintergreen», b: "«tidy otter»"}\n',
  'a Secret in JSON': pretty(applied),
  'a ConfigMap in JSON': pretty({ apiVersion: 'v1', data: { release: 'b7c1d09e' }, kind: 'ConfigMap' }),
  'Terraform state': pretty(state),
  'Terraform state on one line': JSON.stringify(state),
  'an excerpt of Terraform state': pretty({ address: state.outputs.address, admin: state.outputs.admin }),
  'a variable of HCP Terraform': pretty({
    key: 'admin',
    value: '«wintergreen»',
    description: 'Ask Ada',
    sensitive: true,
  }),
  "Terraform's outputs": pretty({
    admin: { sensitive: true, type: ['list', 'string'], value: ['«wintergreen»'] },
    zone: { sensitive: false, type: 'string', value: 'north-a' },
  }),
  'terraform show': pretty({
    schema_version: 0,
    values: { id: 'main', result: '«wintergreen»' },
    sensitive_values: { result: true },
  }),
  'a Terraform plan': pretty(plan),
  'a Terraform plan on one line': JSON.stringify(plan),
  'a change with no actions': JSON.stringify({ after: { foo: '«walnut-river»' }, after_sensitive: { foo: true } }),
  'a Terraform plan cut off after its variables': pretty({
    terraform_version: '1.11.4',
    variables: {
      db_conn: { value: '«birch-meadow»' },
      seed: { value: '«{{base62:20}}»' },
      zone: { value: 'eu-west-1a' },
    },
  }).slice(0, -1),
  'a change that is not from Terraform': pretty({ before: { title: 'wintergreen' }, after: { title: 'marzipan' } }),
  "Terraform's variables":
    'variable "zone" {\n  default = "north-a"\n}\nvariable "admin" {\n  default   = "«wintergreen»"\n  sensitive = true\n}\n',
  'a dump with COPY': `${preamble}COPY public.invites (id, note, token, "password") FROM stdin;\n${rows(40, (id) => `${id}\t"a, b\t«{{hex:32}}»\t${id % 2 ? '\\N' : '«{{lower:9}}»'}\n`).join('')}\\.\n\n1\tx\t{{hex:32}}\tend\n`,
  'a COPY with its columns on several lines': `${preamble}COPY invites (\n  id,\n  token\n) FROM stdin;\n1\t«{{hex:32}}»\n\\.\n`,
  'an INSERT of many rows': `INSERT INTO users (\n  id, note, api_token, password\n)\nVALUES\n${rows(40, (id) => `  (${id}, 'it''s (a, b)', '«{{hex:32}}»', '«{{lower:9}}»')`).join(',\n')};\nSELECT ('{{hex:32}}', 1);\n`,
  'an INSERT for each row': rows(
    3,
    (id) => `INSERT INTO public.t (id, dir, token) VALUES (${id}, 'C:\\', '«{{hex:32}}»');\n`,
  ).join(''),
  "mysqldump's INSERT": `CREATE TABLE \`api_keys\` (\n  \`id\` decimal(9,0) NOT NULL COMMENT 'a, b',\n  \`note\` text,\n  \`key\` varchar(40),\n  PRIMARY KEY (\`id\`),\n  KEY \`by_note\` (\`note\`)\n);\nINSERT INTO \`api_keys\` VALUES ${rows(5, (id) => `(${id},'a\\', b','«{{hex:40}}»')`).join(',')};\n`,
  'statements with parameters and examples': `INSERT INTO users (name, password) VALUES ('%s', '%s'), ($1, $2), ('ada', '\${secret}'), ('bo', 'password123');\n`,
  'password hashes': `id,hash\n1,«$2b$12\${{base62:53}}»\nroot:«$6\${{base62:16}}\${{base62:86}}»:20089:0:99999:7:::\n`,
  'a drawn table': `┌──┬──┬──┐\n${box('│', '├──┼──┼──┤')}└──┴──┴──┘\n`,
  'a drawn table after other output': `${preamble}${box('│', '├──┼──┼──┤')}`,
  'a table from psql after other output': `${preamble} id | password\n----+----------\n  1 | «{{base62:10}}7»\n(1 row)\n`,
  'a Markdown table after other text': `${preamble}${box('|', '| --- | --- | --- |')}`,
  'a table with a space after each comma':
    'name, password, role\nada, «{{base62:10}}7», admin\nbo, «{{base62:10}}7», user\n',
  'CSV after other output': `${preamble}id,api_token,role\n1,«{{hex:32}}»,admin\nThat is all, thanks\n`,
  'sqlite3 -header after other output': `${preamble}id|login|password\n1|ana|«walnut-river»\n`,
  'semicolons and capitals after other output': `${preamble}ID;PASSWORD;ROLE\n1;«walnut-river»;admin\n`,
  'a password column that comes first, after other output': `${preamble}password|login\n«walnut-river»|ana\n`,
  'the results of several queries': `${preamble}id|token|note|role\n1|«{{hex:32}}»|a|b\nname|password\nana|«walnut-river»\nid|login|password\n1|marianne|«birch-meadow»\n`,
  'a table right under one as wide': 'id|item|count\n1|lamp|3\nid|login|password\n1|ana|«walnut-river»\n',
  'a password in a cell of CSV':
    'id,note,role\n1,password=«{{base62:12}}»,admin\n2,"password=«{{base62:12}},7{{base62:4}}»",user\n',
  'a password in a row with no header': '1,password=«{{base62:12}}»,admin\n2;token=«{{hex:32}}»;admin\n',
  'a password in the first cell': 'note,role\npassword=«{{base62:12}}»,admin\npassword=«{{base62:12}}»,user\n',
  'a password with a comma': 'DB_USER=ada\nDB_PASSWORD=«{{base62:6}},{{base62:6}}»\n',
  'an XML value on its own line':
    '<server>\n  <password>\n    «{{base62:12}}!x»\n  </password>\n  <apiKey>\n    <![CDATA[«{{hex:32}}»]]>\n  </apiKey>\n  {{hex:32}}\n</server>\n',
  'a browser snapshot':
    '- textbox "User" [ref=e7]: operator\n- textbox "Password" [active] [ref=e9]: «gannet harbour»\n- textbox "New password" [ref=e10]:\n  - /placeholder: At least 8\n  - text: «wintergreen»\n- textbox "Repeat password" [ref=e11]\nuid=1_4 textbox "Password" focusable value="«marzipan»"\n',
  'a response with cookies':
    'HTTP/2 302\nset-cookie: sessionid=«{{base36:32}}»; HttpOnly; Path=/\nset-cookie: theme={{base36:32}}; Path=/\n',
  'Copy as cURL': `curl 'https://shop.corp.internal/' \\\n  -H 'Cookie: a=1; _shop_session=«{{base62:40}}%3D»; b=2' \\\n  -b 'lang=en; JSESSIONID=«{{HEX:32}}»'\n`,
  'a HAR file': pretty(har),
  'a cookie jar': '#HttpOnly_shop.corp.internal\tFALSE\t/\tTRUE\t0\tsid\t«{{base62:32}}»\n',
  'a seed phrase': `backup phrase: «${phrase(16)}»\naddress: none yet\n`,
  'a seed phrase on two lines': `Recovery phrase\n\n«${phrase(32).replace(/^((?:\w+ ){11}\w+) /, '$1\n')}»\n`,
  'a seed phrase alone': `«${phrase(32)}»\n`,
  "Vault's keys": `${rows(3, (id) => `Unseal Key ${id}: «{{base64:44}}»\n`).join('')}\nVault initialized with 3 key shares\n`,
  "Vault's keys in JSON": pretty({ unseal_keys_b64: rows(3, () => '«{{base64:44}}»'), unseal_shares: 3 }),
  'passwords in commands':
    'PsExec64.exe \\\\build7 -u CORP\\ada -p «{{base62:12}}» cmd\nmvn verify -Dsonar.login=«{{hex:40}}»\n',
  'a key wrapped by the terminal':
    'the new key is «sk-ant-api03-{{base62:52}}»\n«{{base62:41}}AA» so keep it safe\nDone\n',
  'a key wrapped twice and indented': '  export BILLING_API_KEY=«{{base62:36}}»\n  «{{base62:59}}»\n  «x7Q»\n  echo\n',
  'a token wrapped before it can match':
    'I ran the installer again, and it printed this: «ghp_{{base62:11}}\n{{base62:25}}» and quit\n',
  'a JWT wrapped over several lines': `«${generate('{{jwt}}').replace(/.{42}/g, '$&\n')}»\nDone\n`,
  'lines that follow a whole key':
    'export BILLING_API_KEY=«{{base62:36}}»\nRELEASE_ID={{base62:12}}\nexport SHIPPING_API_KEY=«{{base62:36}}»\n{{hex:40}} Fix the build\n',
};

export const DOCUMENTS = Object.entries(TEMPLATES).map(([name, template]) => ({ name, ...document(template) }));
