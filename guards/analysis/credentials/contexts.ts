/** Credentials that only their surroundings give away: a name, a header, a flag, a place in a URL. */
import type { Credential } from "./credential.ts";
import { isPublic } from "./formats.ts";
import { isStandIn, looksRandom } from "./randomness.ts";

const PASSWORD = "a password";

/** The shortest values that are taken for real. People choose passwords, and machines the rest. */
const MIN_PASSWORD = 8;
const MIN_STRONG = 14;
const MIN_TOKEN = 16;

const VALUE =
  /(?:[bru@]?\\?(?<mark>["'`])(?<quoted>(?:(?!\k<mark>)[^\n]){1,500}?)\\?\k<mark>|(?<bare>[^\s"'`,;<>&\\]{1,500}))/;

/** What may stand between a name and its value. */
const LINKS = [
  /(?:\\?["'`])?\]?[ \t]{0,40}(?::[ \t]?&?[\w'|[\] ]{1,24}=|[ \t]string =|:=|=>|\?=|:-|[:=])(?!=)[ \t]{0,40}/, // Assignments.
  /["']?[)\]]?\s{1,20}(?:\|\||\?\?|\?:|or)\s{1,20}(?=["'`])/, // The fallback of a look-up.
  /["'],[ \t]?(?:default=)?(?=["'][^\s"']{1,500}["']\))/, // getenv("NAME", "…"), define("NAME", "…")
  /["']?\s{1,40}value(?:=|: )/, // An XML attribute, or an entry of a Kubernetes `env` list.
  /[( ](?=["'])/, // setPassword("…"), #define PASSWORD "…", SQL.
  /[ \t]?=\r?\n[ \t]{1,40}(?=["'`])/, // A long value that a formatter moved down.
  />(?=[^\s<]{1,500}<\/)/, // An XML element.
];

const NAMED = new RegExp(
  String
    .raw`(?<name>(?:pass(?:word|wd|phrase)|pass(?<!(?:tests|specs|checks) pass)|pwd?|secret|token|key|auth|credentials?)` +
    String.raw`(?:[_-]?(?:prod|production|staging|dev|live|old|new|base|value|v?\d\d?))?)` +
    `(?=(?:${LINKS.map(({ source }) => source).join("|")})${VALUE.source})`,
  "dgi",
);

/** What a name says of its value, tried in order on the name in snake_case. */
const NAMES: [name: RegExp, kind: string | undefined][] = [
  [
    /(?:^|_)(?:public|publishable|pub|anon|site|hash|hashed|encrypted|example|sample|dummy|fake|mock)_/,
    undefined,
  ],
  [/(?:page|next|continuation|sync|csrf|xsrf|request|idempotency|cancel|verification)_?token/, undefined],
  [/pass(?:word|wd|phrase)|(?:^|_)(?:pass|pwd?)(?:_|$)/, PASSWORD],
  [/secret/, "a secret"],
  [/token|(?:^|_)auth$|credentials?$/, "a token"],
  [
    /(?:api|access|private|auth|signing|encryption|master|license|app|client|service|subscription)_?key/,
    "a key",
  ],
];
/** In capitals, any `…_KEY` is one, unless it is a key into something or a signer's fingerprint. */
const KEY_VARIABLE =
  /^(?!.*(?:CACHE|STORAGE|GPG|PGP|KMS|IDEMPOTENCY|PARTITION|PRIMARY|PROJECT|HOST))[A-Z\d_]+_KEY$/;

/** A command's arguments, which may go on over several lines. */
const ARGUMENTS = String.raw`(?:[^\n|;\\]|\\[^]){0,400}?`;

/** The value of one program's flag. */
function afterFlag(programs: string, flag: string, value = VALUE): RegExp {
  return new RegExp(String.raw`\b(?:${programs}) ${ARGUMENTS}(?<=\s)${flag}(?!-)${value.source}`, "dg");
}

const PLACES: [kind: string, place: RegExp][] = [
  ["a bearer token", /\bbearer[ \t](?:["'] ?[+.] ?["'])?(?<bare>[\w.~+/=-]{1,4000})/dgi],
  [
    "an authorization header",
    /authorization["']?\]?[:=, ]{1,3}["'`]?(?:basic|token|bot) (?<bare>[\w.+/=-]{1,500})/dgi,
  ],
  [PASSWORD, /:\/\/[^\s/:@"'`]{0,100}:(?<quoted>[^\s/"'`]{1,200})@(?=[\w[${])/dg],
  [PASSWORD, new RegExp(String.raw`(?:--password|sshpass -p|identified by) (?!-)${VALUE.source}`, "dgi")],
  [PASSWORD, afterFlag(String.raw`(?:mysql|mariadb)\w{0,8}`, "-p")],
  [PASSWORD, afterFlag("curl", String.raw`(?:-u|--user) ["']?[\w.@-]{1,100}:`, /(?<bare>[^\s"']{1,200})/)],
  [PASSWORD, afterFlag("(?:redis|valkey)-cli", "(?:-a|--pass) ")],
  [PASSWORD, afterFlag(String.raw`(?:docker|podman|az|oc) login|mongo\w{0,7}`, "-p ")],
  [PASSWORD, afterFlag("sqlcmd|bcp|unzip|zip", "-P ")],
  [PASSWORD, afterFlag(String.raw`ldap\w{3,6}`, "-w ")],
  [PASSWORD, afterFlag("keytool|jarsigner", "-(?:store|key)pass ")],
  [
    PASSWORD,
    /(?:login|auth=?|getConnection|credentials?)\((?:[^\s,()]{1,200}, ?){1,2}["'](?<quoted>[^\s"']{1,200})["']\)/dgi,
  ],
  [
    PASSWORD,
    /(?:ConvertTo-SecureString (?:-String )?["']|\blogin \S{1,100}\s{1,9}password )(?<quoted>[^\s"']{1,200})/dgi,
  ],
  ["a secret", /^ENV \w{0,40}(?:PASSWORD|SECRET|TOKEN|API_KEY) (?<bare>[^\s"']{1,500})/dgm],
  ["a token", /--(?:token|api-key|secret) (?!-)["']?(?<bare>[^\s"']{1,500})/dg],
];

/** Stands for a value that is kept elsewhere. */
const REFERENCE = /^\$(?:[A-Z_\d]+|[a-z_][a-z_\d]*|env:\w+)$|\$[{(]|\{\{|#\{|^%.*[%s]$|^\{.*\}$|^<.*>$|^\*+$/;
/** Text, code, a pattern, a location or a digest. */
const NO_CREDENTIAL = [
  /[^!-~]/,
  /\[\^?(?:\w-\w|\\\w)|\\[dwsx]|\.[*+]|\(\?|\{\d+,?\d*\}|\{[a-z_]+\}/,
  /^(?:[.~]{0,2}\/[\w.-]+\/[a-z]|[a-z][\w+]{1,12}:\/\/|arn:)|\.(?:pem|key|json|txt|ya?ml|p12|[jt]s|png|jpg|pdf|csv)$/,
  /^(?:\$(?:\d\w?|argon2\w*|apr1|scrypt|pbkdf2[\w-]*)\$|pbkdf2[_:]|scrypt:|(?:sha\d+|md5)[:$-]|\{\w+\}|ENC[[(]|encrypted:)/,
  /^[\d.:T_+-]+Z?$|^v?\d+\.\d+|^[\^~]\d+\./,
];
/** Without quotes, these are expressions. */
const CODE = /[([{]|^[A-Za-z_$@][\w$]*(?:(?:\??\.|->|::)[A-Za-z_$][\w$]{0,24})+\W*$|^[!*&]|^[\w$]+[)\]}]+$/;

/** A name that ends a statement or an argument is code in any file. A connection string has no space before its values. */
const ENDS_STATEMENT = /^[:=] [A-Za-z_$][\w$]*(?:;| ?\}\))/;

export function* findByContext(text: string): Generator<Credential> {
  for (const match of text.matchAll(NAMED)) {
    const start = /[\w-]*$/.exec(text.slice(Math.max(0, match.index - 40), match.index))![0];
    const kind = kindNamed(start + match[0]);
    if (kind) yield* candidate(kind, match);
  }
  for (const [kind, place] of PLACES) {
    for (const match of text.matchAll(place)) yield* candidate(kind, match);
  }
}

function kindNamed(name: string): string | undefined {
  const words = name.replace(/([a-z\d])([A-Z])/g, "$1_$2").replaceAll("-", "_").toLowerCase();
  const known = NAMES.find(([pattern]) => pattern.test(words));
  if (known) return known[1];
  return KEY_VARIABLE.test(name) ? "a key" : undefined;
}

function* candidate(kind: string, match: RegExpMatchArray): Generator<Credential> {
  const group = match.groups!.quoted === undefined ? "bare" : "quoted";
  const value = match.groups![group];
  if (REFERENCE.test(value)) return;
  const [offset, end] = match.indices!.groups![group]!;
  const inContext = match.input!.slice(offset - 2, end + 3);
  const isCode = group === "bare" && (CODE.test(value) || ENDS_STATEMENT.test(inContext));
  const literal = !isCode && !NO_CREDENTIAL.some((shape) => shape.test(value));
  const decoded = value.replace(/%([\da-f]{2})/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));
  const random = looksGenerated(kind, decoded);
  const realistic = literal && !isPublic(value) && (random || kind === PASSWORD && isStrong(decoded));

  const standsAlone = group === "bare" && /(?:[:=] [A-Za-z_$][\w$]*.?|=[A-Za-z_$][\w$]*,)$/s
    .test(match.input!.slice(offset - 2, end + 1));
  const madeUp = kind === PASSWORD && (!random || value.length < MIN_TOKEN);
  const mayBe = standsAlone ? "variable" : madeUp ? "made-up" : undefined;
  // `token = read()` and `auth: required` and "a bearer token" are code and prose, which a message has to show.
  const isPlain = isCode ||
    group === "bare" && /^[:=] (?:[A-Za-z_]+|\d+)\W*$/.test(match.input!.slice(offset - 2, end));
  const isWord = kind !== PASSWORD && /^ [a-z]+\W*$/.test(match.input!.slice(offset - 1, end));
  if (!isPlain && !isWord || random) yield { kind, value, offset, prefix: 0, realistic, mayBe };
}

/** The shorter a password is, the more kinds of character it needs. Short pieces between hyphens make a name. */
function looksGenerated(kind: string, value: string): boolean {
  if (!value.split(/[_./:-]/).some((piece) => piece.length >= 7) || !looksRandom(value)) return false;
  // Punctuation alone is there to test escaping.
  if (value.replace(/[^A-Za-z\d]/g, "").length < value.length / 3) return false;
  if (value.length >= MIN_TOKEN) return true;
  if (kind !== PASSWORD || value.length < MIN_PASSWORD || /p[a4@]ss|pwd|^0x/i.test(value)) return false;
  return kindsOfCharacter(value) >= (value.length < 12 ? 3 : 2);
}

/** A password that someone chose with care, even if it is made of words. */
function isStrong(value: string): boolean {
  return value.length >= MIN_STRONG && kindsOfCharacter(value) === 4 && !isStandIn(value);
}

function kindsOfCharacter(value: string): number {
  return [/[a-z]/, /[A-Z]/, /\d/, /[!#$%&*@^]/].filter((kind) => kind.test(value)).length;
}
