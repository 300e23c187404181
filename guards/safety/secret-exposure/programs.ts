/** What programs do with credentials, as data. A new program is a row here, and an example. */
import type { Command } from "../../guard.ts";
import { lookUp } from "../../shared/values.ts";

const names = (...rows: string[]) => new Set(rows.join(" ").split(" "));

/** They print the lines that match a pattern. */
export const SEARCHERS = names("grep egrep fgrep ggrep zgrep rg ag ack ugrep select-string sls findstr");

/** They print their files or their input, in a form from which the content can be read back. */
const READERS = names(
  "cat tac nl head tail more less most pg bat batcat view zcat zless bzcat xzcat type get-content gc tee",
  "sed gsed awk gawk mawk nawk cut tr sort uniq rev shuf paste join comm column fold fmt pr expand unexpand look",
  "base64 base32 basenc uuencode xxd od hexdump hd strings iconv dd gzip tar openssl envsubst format-hex",
  "diff sdiff colordiff delta jq yq gojq jaq dasel gron xmllint plutil pygmentize highlight glow",
  "out-string out-host select-object sort-object format-list format-table fl ft convertto-json convertfrom-json",
);

/** The arguments with which a reader shows no value. They are tested with a space before and after each. */
const HIDES_VALUES: Record<string, RegExp> = {
  diff: / (?:-q|--brief) /,
  sed: / (?:-[a-zA-Z]*i|--in-place)/,
  gzip: /^(?!.* (?:-\w*c\w*|--stdout) ).* [^ -]/,
  tar: /^(?!.* (?:-|-\w*O\w*|--to-stdout) )/,
  dd: / of=/,
  openssl:
    /^(?! (?:base64|enc|rsa|ec|pkey|pkcs8|pkcs12) )| -(?:pubout|out|nokeys|aes\S+) |^(?!.* -text ).* -noout /,
  plutil: / -lint /,
  yq: / (?:-i|--inplace) /,
  head: / -c ?(?:\d|1[0-2]) /,
  tail: / -c ?\d /,
  cut: / -[cb] ?1?-(?:\d|1[0-2]) /,
};

/** They print their arguments. */
export const ECHOES = names("echo printf print write-output write-host write-information");

export const INTERPRETER = /^(?:python|pypy|py|node|nodejs|bun|deno|tsx|ruby|perl|php)[\d.]*$/;

/** They print the whole environment, or the variables named, when their arguments match. */
const DUMPERS: Record<string, RegExp> = {
  env: /^(?: -0| --null| -u \w+| \w+=\S*)* $/,
  printenv: /^/,
  set: /^ $/,
  export: /^(?: -p)? $/,
  declare: /^ $|^ -x $|^ -x?px? [^=]*$/,
  typeset: /^ $|^ -x $|^ -x?px? [^=]*$/,
  ps: /^ [auxw]*e[auxw]* | -E /,
  "get-childitem": / env:/i,
  "get-item": / env:/i,
};

/** They print a stored credential when their arguments match. */
const PRINTERS: Record<string, RegExp> = {
  // Code hosts and registries.
  gh: /^ auth (?:token |status .*(?:-t|--show-token) )|^ config get .*oauth_token/,
  glab: /^ auth status .*(?:-t|--show-token) |^ config get .*token|^ variable (?:get|export) /,
  git: /^ credential(?: fill|-\S+ .*get) /,
  npm: /^ token create |^ config get \S*_(?:auth|password)/,
  yarn: /^ config get \S*(?:_auth|AuthToken)/,
  pnpm: /^ config get \S*_(?:auth|password)/,
  hf: /^ auth token /,
  // Clouds.
  aws: new RegExp(
    " (?:secretsmanager (?:batch-)?get-secret-value|ssm get-parameter.* --with-decryption|kms decrypt|" +
      "configure (?:export-credentials|get \\S*(?:secret_access_key|session_token))|ecr(?:-public)? get-login\\S*|" +
      "sts (?:assume-role\\S*|get-(?:session|federation)-token)|iam create-access-key|sso get-role-credentials|" +
      "eks get-token|codeartifact get-authorization-token|rds generate-db-auth-token) ",
  ),
  gcloud: / (?:print-(?:access|identity|refresh)-token|secrets versions access|get-key-string) /,
  az: new RegExp(
    " (?:get-access-token|keyvault secret show|keys list|list-keys|show-connection-string|" +
      "credential (?:show|reset)|create-for-rbac|appsettings list) ",
  ),
  heroku:
    /^ (?:auth:token|config|(?:pg|redis):credentials\S*|config:get \S*(?:KEY|SECRET|TOKEN|PASS|BASE_URL)\S*) /,
  fly: /^ (?:auth token|tokens create) /,
  flyctl: /^ (?:auth token|tokens create) /,
  railway: /^ variables (?!.*--set)/,
  netlify: /^ env:(?:get |list .*--(?:plain|json) )/,
  firebase: /^ (?:login:ci|(?:functions|apphosting):secrets:access|functions:config:get) /,
  supabase: /^ projects api-keys /,
  wrangler: /^ auth token /,
  doctl: /^ (?:auth token|databases connection|kubernetes cluster kubeconfig show) /,
  // Clusters and infrastructure.
  kubectl:
    / get (?=(?:.* )?secrets?[ /]).*(?:-o|--output)[ =]?(?:yaml|json |jsonpath\S*data|go-template)| config view .*--(?:raw|flatten) | create token /,
  oc: /^ whoami .*(?:-t|--show-token) | get (?=(?:.* )?secrets?[ /]).*-o ?(?:yaml|json)/,
  terraform: /^ state pull |^ output .*-(?:raw|json) \S*(?:password|secret|token|private_key)/,
  tofu: /^ state pull |^ output .*-(?:raw|json) \S*(?:password|secret|token|private_key)/,
  pulumi: / --show-secrets /,
  // Secret managers and encrypted files.
  vault: /^ (?:kv get|read \S*(?:secret|creds)\S*|print token|token create) /,
  op:
    /^ (?:read|document get) (?!.*(?:-o|--out-file) )|^ item get .*--(?:reveal|otp|format[ =]json)| --no-masking .*env $/,
  bw: /^ (?:get (?:password|item|notes|totp)|list items) /,
  bws: /^ secret (?:get|list) /,
  lpass: /^ (?:show|export) /,
  pass: /^ (?!.* (?:-c|--clip) )(?:show \S|\S+\/\S+ $)/,
  gopass: /^ (?!.* (?:-c|--clip) )(?:show|cat) /,
  doppler: /^ secrets (?!.*--only-names|set |delete |upload )|^ configure get token /,
  infisical: /^ (?:export |secrets (?!set |delete |folders ))/,
  chamber: /^ (?:read|export|env) /,
  sops: /^(?!.* (?:-i|--in-place|--output) ).* (?:-d|--decrypt|decrypt) /,
  "ansible-vault": /^ view |^ decrypt .*--output[ =]- /,
  dotenvx: /^ (?:get |keypair |decrypt .*--stdout)/,
  rails: /^ (?:credentials|secrets):show /,
  // The system's own stores.
  security: /^ (?:find-\w+-password .*-[a-z]*[wg] |dump-keychain .*-d )/,
  "secret-tool": /^ (?:lookup|search) /,
  keyring: /^ get /,
  gpg: /^(?!.* (?:-o|--output) ).* --export-secret-(?:sub)?keys? /,
  "docker-credential": /^ get /,
  "get-secret": / -AsPlainText /i,
  "get-azkeyvaultsecret": / -AsPlainText /i,
};

/** With these arguments, a printer is asked for its help, or for something other than the value. */
const NO_VALUE =
  / (?:--help|-h(?= $)|help|(?:--output|-o)[ =]none|--query[ =](?![^ ]*(?:Secret|Value|value|[tT]oken|Cred|[kK]ey|pass))\S+) /;

/** They print a file that they are not given, when their arguments match. Its path is from the working folder. */
const IMPLIED_FILES: [program: string, args: RegExp, file: string][] = [
  ["git", /^ (?:remote (?:-v|--verbose|get-url)|config (?:--local )?(?:-l|--list|list)) /, ".git/config"],
  [
    "docker",
    /^ compose (?:.* )?config (?!.*(?:-q|--quiet|--services|--volumes|--images|--no-interpolate))/,
    ".env",
  ],
  ["docker-compose", / config (?!.*(?:-q|--quiet|--services|--volumes|--images|--no-interpolate))/, ".env"],
];

/** They run a command somewhere else, where what it would print cannot be checked. */
const REMOTE = names("ssh docker podman docker-compose kubectl oc");
const REMOTE_DUMP =
  /(?:^| )(?:env|printenv) $|\b(?:cat|less|head|tail) \S*\/?\.env(?!\.(?:ex|sam|tem))\S* (?!\| (?:cut|sed|wc))/;

/** They put text where other people read it, when their arguments match. */
const PUBLISHERS: Record<string, RegExp> = {
  gh:
    /^ (?:(?:issue|pr|release|discussion|gist) (?:create|new|comment|edit|review|close|upload)|api \S*(?:issues|pulls|comments|gists)\S*) /,
  glab: /^ (?:issue|mr|release|snippet) (?:create|note|comment|update|upload) /,
  git: /^ (?:commit|tag|notes) /,
  jira: /^ issue /,
  mail: /^/,
  mailx: /^/,
  mutt: /^/,
  sendmail: /^/,
  pastebinit: /^/,
};

/** They send files or their input to another machine, when their arguments match. */
const UPLOADERS: Record<string, RegExp> = {
  curl: / (?:-[a-zA-Z]*[dFT]|--(?:data|form|json|upload-file))/,
  wget: / --(?:post|body)-/,
  http: /^/,
  https: /^/,
  xh: /^/,
  nc: /^/,
  ncat: /^/,
  netcat: /^/,
  socat: /^/,
  scp: / \S+:\S* $/,
  rsync: / \S+:\S* $/,
  rclone: /^ (?:copy|copyto|rcat|sync) .*\S+:\S* $/,
  aws: /^ s3 (?:cp|mv) \S+ s3:/,
  gsutil: / cp \S+ gs:/,
  gcloud: /^ storage cp \S+ gs:/,
  az: /^ storage \w+ upload /,
  croc: /^ send /,
  wormhole: /^ send /,
  "invoke-webrequest": / -(?:InFile|Body) /i,
  "invoke-restmethod": / -(?:InFile|Body) /i,
  iwr: / -(?:InFile|Body) /i,
  irm: / -(?:InFile|Body) /i,
};

/** PowerShell ignores case, and Docker has a credential helper for each store. */
export function nameOf({ program }: Command): string {
  return program.toLowerCase().replace(/^(docker-credential)-.*/, "$1");
}

/** The arguments in the form that the tables' patterns expect. A long command is cut, which bounds their time. */
function lineOf({ args }: Command): string {
  return ` ${args.slice(0, 100).map((arg) => `${arg.slice(0, 300).replace(/\s+/g, " ")} `).join("")}`.slice(
    0,
    2000,
  );
}

function matcher(table: Record<string, RegExp>): (command: Command) => boolean {
  return (command) => lookUp(table, nameOf(command))?.test(lineOf(command)) ?? false;
}

export const hidesValues = matcher(HIDES_VALUES);
export const dumpsEnvironment = matcher(DUMPERS);
export const publishes = matcher(PUBLISHERS);
export const uploads = matcher(UPLOADERS);

export function printsCredential(command: Command): boolean {
  return matcher(PRINTERS)(command) && !NO_VALUE.test(lineOf(command));
}

export function dumpsRemotely(command: Command): boolean {
  return REMOTE.has(command.program) && REMOTE_DUMP.test(lineOf(command));
}

export function printsInput(command: Command): boolean {
  return isReader(command) || SEARCHERS.has(nameOf(command)) || impliedFiles(command).length > 0;
}

/** A bare `< file` is one, and so is an interpreter that is used as a filter. */
export function isReader(command: Command): boolean {
  const name = nameOf(command);
  return name === "" || READERS.has(name) ||
    INTERPRETER.test(name) && /^ -m json\.tool /.test(lineOf(command)) ||
    /^(?:perl|ruby)$/.test(name) && /^ -[al]*[np][al]*(?:e| -e) /.test(lineOf(command));
}

export function impliedFiles(command: Command): string[] {
  return IMPLIED_FILES.filter(([program, args]) => program === command.program && args.test(lineOf(command)))
    .map(([, , file]) => file);
}
