/** Credentials that their own shape gives away. Every repeat is bounded, which keeps a scan linear. */
import type { Credential } from "./credential.ts";
import { attempt } from "../../shared/values.ts";
import { isStandIn, looksRandom, readsAsWords } from "./randomness.ts";

/** The kind, the prefix that names the format, and the secret part. Neither pattern may capture. */
const FORMATS: [kind: string, prefix: RegExp, secret: RegExp][] = [
  ["an Anthropic key", /sk-ant-(?:[a-z]{3,5}\d\d-)?/, /[\w-]{24,200}/],
  ["an OpenRouter key", /sk-or-v1-/, /[\da-f]{64}/],
  ["an OpenAI key", /sk-(?:proj|svcacct|admin)-/, /[\w-]{20,250}/],
  ["an API key", /sk-(?:[a-z]{2,8}-)?/, /[A-Za-z\d]{20}[\w-]{0,200}/],
  ["a Groq key", /gsk_/, /[A-Za-z\d]{40,60}/],
  ["an xAI key", /xai-/, /[A-Za-z\d]{60,100}/],
  ["a Perplexity key", /pplx-/, /[A-Za-z\d]{40,60}/],
  ["a Hugging Face token", /(?:hf|api_org)_/, /[A-Za-z\d]{30,40}/],
  ["a Replicate token", /r8_/, /[A-Za-z\d]{35,40}/],
  ["a LangSmith key", /lsv2_(?:pt|sk)_/, /[\da-f]{32}_[\da-f]{10}/],
  ["a Pinecone key", /pcsk_/, /\w{50,100}/],
  ["an NVIDIA key", /nvapi-/, /[\w-]{60,80}/],
  ["an AWS access key", /AKIA|ASIA|ABIA|ACCA/, /[A-Z\d]{16}/],
  ["an Amazon Bedrock key", /ABSK/, /[A-Za-z\d+/]{100,300}/],
  ["a Google API key", /AIza/, /[\w-]{35}/],
  ["a Google OAuth secret", /GOCSPX-/, /[\w-]{28}/],
  ["a Google access token", /ya29\./, /[\w.-]{40,2000}/],
  ["an Azure key", /(?:Account|SharedAccess)Key=/, /[A-Za-z\d+/]{40,90}/],
  ["an Azure client secret", /[\w~.]{3}[78]Q~/, /[\w~.-]{31,34}/],
  [
    "an encoded private key",
    /LS0tLS1CRUdJTiB(?:SU0EgUFJJ|QUklWQVRF|FQyBQUklW|PUEVOU1NI)/,
    /[A-Za-z\d+/]{100,8000}/,
  ],
  ["an Alibaba Cloud key", /LTAI/, /[A-Za-z\d]{16,20}/],
  ["a DigitalOcean token", /do[opr]_v1_/, /[\da-f]{64}/],
  ["a Heroku key", /HRKU-/, /[\w-]{36,70}/],
  ["a Fly.io token", /fo1_|fm2_/, /[\w+/-]{43,1000}/],
  ["a Netlify token", /nf[pcou]_/, /[A-Za-z\d]{36,40}/],
  ["a Supabase key", /sbp_|sb_secret_/, /[\w-]{30,50}/],
  ["a PlanetScale credential", /pscale_(?:tkn|pw|oauth)_/, /[\w.-]{32,64}/],
  ["a Databricks token", /dapi/, /[\da-f]{32}/],
  ["a GitHub token", /gh[pousr]_/, /[A-Za-z\d]{30,255}/],
  ["a GitHub token", /github_pat_/, /\w{40,255}/],
  ["a GitLab token", /gl(?:pat|ptt|dt|rt|cbt|ft|oas|soat|agent)-/, /[\w-]{20,300}/],
  ["an Atlassian token", /ATATT3|ATCTT3|ATBB/, /[\w=-]{28,250}/],
  ["an npm token", /npm_/, /[A-Za-z\d]{36}/],
  ["a PyPI token", /pypi-(?=AgE)/, /[\w-]{50,1000}/],
  ["a RubyGems key", /rubygems_/, /[\da-f]{48}/],
  ["a Docker Hub token", /dckr_[po]at_/, /[\w-]{27,40}/],
  ["a JFrog key", /AKCp/, /[A-Za-z\d]{69}/],
  ["a CircleCI token", /CCIPAT_/, /\w{50,70}/],
  ["a Pulumi token", /pul-/, /[\da-f]{40}/],
  ["a Terraform token", /[A-Za-z\d]{14}\.atlasv1\./, /[\w-]{60,90}/],
  ["a Vault token", /hv[sbr]\./, /[\w-]{24,300}/],
  ["a Doppler token", /dp\.(?:pt|st|ct|sa)\.(?:[\w-]{2,35}\.)?/, /[A-Za-z\d]{40,44}/],
  ["a 1Password token", /ops_(?=eyJ)/, /[\w+/-]{200,2000}/],
  ["an age key", /AGE-SECRET-KEY-1/, /[A-Z\d]{58}/],
  ["a Tailscale key", /tskey-[a-z]{3,8}-/, /[\w-]{30,90}/],
  ["a Stripe key", /[sr]k_(?:live|test|prod)_/, /[A-Za-z\d]{20,250}/],
  ["a webhook secret", /whsec_/, /[A-Za-z\d+/]{24,100}/],
  ["a Square credential", /sq0(?:atp|csp)-/, /[\w-]{22,43}/],
  ["a Shopify token", /shp(?:at|ca|pa|ss)_/, /[\da-fA-F]{32}/],
  ["a Slack token", /(?:xox[abeprs]-|xapp-\d-[A-Z\d]{9,12}-)(?:\d{1,14}-){1,3}/, /[A-Za-z\d]{20,200}/],
  ["a Slack webhook", /hooks\.slack\.com\/(?:services|workflows|triggers)\/(?:\w{8,20}\/){2,3}/, /\w{20,40}/],
  ["a Discord webhook", /discord(?:app)?\.com\/api\/webhooks\/\d{17,20}\//, /[\w-]{60,80}/],
  ["a Discord token", /[MNO][A-Za-z\d]{23,25}\.[\w-]{6}\./, /[\w-]{27,40}/],
  ["a Telegram token", /(?:bot)?\d{8,10}:AA/, /[\w-]{32,34}/],
  ["a Twilio key", /SK/, /[\da-f]{32}/],
  ["a SendGrid key", /SG\./, /[\w-]{20,24}\.[\w-]{39,50}/],
  ["a Mailgun key", /(?<![_-])key-/, /[\da-f]{32}/],
  ["a Mailchimp key", /(?=[\da-f]{32}-us\d)/, /[\da-f]{32}-us\d\d?/],
  ["a Brevo key", /xkeysib-/, /[\da-f]{64}-\w{16}/],
  ["a Resend key", /re_/, /[A-Za-z\d]{8}_[A-Za-z\d]{24}/],
  ["a Sentry token", /sntry[su]_/, /[\w+/=]{60,400}/],
  ["a Grafana token", /glsa_|glc_/, /[\w+/]{32,400}/],
  ["a New Relic key", /NRAK-/, /[A-Z\d]{27}/],
  ["a SonarQube token", /sq[upa]_/, /[\da-f]{40}/],
  ["a Postman key", /PMAK-/, /[\da-f]{24}-[\da-f]{34}/],
  ["a Linear key", /lin_api_/, /[A-Za-z\d]{40}/],
  ["a Notion token", /ntn_|secret_/, /[A-Za-z\d]{43,46}/],
  ["a Figma token", /figd_/, /[\w-]{40,50}/],
  ["an Airtable token", /pat[A-Za-z\d]{14}\./, /[\da-f]{64}/],
  ["a HubSpot token", /pat-(?:na|eu)\d-/, /[\da-f-]{36}/],
  ["a Mapbox secret token", /sk\.(?=eyJ)/, /[\w-]{20,300}\.[\w-]{20,30}/],
  ["a JSON Web Token", /(?<![_-])(?=eyJ)/, /[\w-]{12,500}\.eyJ[\w-]{8,4000}\.[\w-]{20,1400}/],
];

/** A format starts a word, or follows an escape such as `\n`, and takes up all of it. */
const ANY_FORMAT = new RegExp(
  String.raw`(?:(?<![A-Za-z\d])|(?<=\\[nrt]))(?:${
    FORMATS.map(([, prefix, secret]) => `(?:${prefix.source})(${secret.source})`).join("|")
  })(?![A-Za-z\d])`,
  "g",
);

export function* findByFormat(text: string): Generator<Credential> {
  for (const match of text.matchAll(ANY_FORMAT)) {
    const [value, ...secrets] = match;
    const format = secrets.findIndex((secret) => secret !== undefined);
    const secret = secrets[format];
    // Sixteen random capitals read as words too often to be let off for it.
    if (secret.length >= 20 && readsAsWords(secret)) continue;
    const insideBase64 = /[A-Za-z\d+/]{24}[+/]$/.test(text.slice(Math.max(0, match.index - 25), match.index));
    yield {
      kind: FORMATS[format][0],
      value,
      offset: match.index,
      prefix: value.length - secret.length,
      realistic: !isStandIn(secret) && !insideBase64 && !isPublic(value),
    };
  }
}

/** Values that are meant to be seen. */
const PUBLIC = /^(?:pk[_.-]|phc_|sb_publishable_|0x[\da-fA-F]{40}$)/;
/** A part of each sample that a standard or a provider's manual publishes, and that tests therefore copy. */
const SAMPLES = [
  "550e8400- 123e4567-", // UUIDs.
  "QWxhZGRpbjpv 2YotnFZFEjr1 tGzv3JOkF0XG czZCaGRSa3F0 7Fjfp0ZBr1Kt SlAV32hkKG dBjftJeZ4CVP", // HTTP and OAuth 2.
  "kd94hf93k423 pfkkdhi9sl3r hdhd0244k9j7 kAcSOqF21Fu8 LswwdoUaIvS8", // OAuth 1.
  "JBSWY3DP GEZDGNBVGY3T HXDMVJECJJWS", // One-time passwords.
  "2b7e151628ae 603deb1015ca 9d61b19deffd AyM1SysPpbyD", // AES, Ed25519 and JSON Web Signatures.
  "4eC39HqLyjW BQokikJOvBiI ABC-DEF1234ghIkl 6LeIxAcTAAAA", // Stripe, Telegram and reCAPTCHA.
  "Eby8vdM02xNO C2y6yDjf5/R+ ac0974bec39a 59c6995e998f", // Azure's emulators, and Hardhat's accounts.
].flatMap((row) => row.split(" "));
const PUBLIC_CLAIMS = /"role":"anon"|supabase-demo|John Doe|1234567890|example\.com/;

export function isPublic(value: string): boolean {
  const claims = value.startsWith("eyJ") ? value.split(".")[1] ?? "" : "";
  const decoded = attempt(() => atob(claims.replaceAll("-", "+").replaceAll("_", "/"))) ?? "";
  return PUBLIC.test(value) || SAMPLES.some((sample) => value.includes(sample)) ||
    PUBLIC_CLAIMS.test(decoded);
}

const PRIVATE_KEY =
  /(-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----|PuTTY-User-Key-File-\d)((?:(?!-----|PuTTY-)[^]){0,16000})/g;

/** A header alone is no key: lines of base64 have to follow it, and not trail off in dots. */
export function* findPrivateKeys(text: string): Generator<Credential> {
  for (const { 1: header, 2: body, index } of text.matchAll(PRIVATE_KEY)) {
    const lines = [...body.matchAll(/[A-Za-z\d+/=]{24,}/g)];
    if (lines.length === 0 || lines[0].index > 200) continue;
    const last = lines[lines.length - 1];
    const end = last.index + last[0].length;
    const cutShort = lines.length < 3 && /\.{3}|…/.test(body.slice(0, end + 8));
    const random = lines.filter(([line]) => looksRandom(line)).map(([line]) => line).join("");
    yield {
      kind: "a private key",
      value: header + body.slice(0, end),
      offset: index,
      prefix: header.length,
      realistic: random.length >= 60 && !cutShort,
    };
  }
}
