import { assert, assertEquals } from "@std/assert";
import { findCredentials, maskSecrets } from "../guards/analysis/credentials.ts";
import { mayHoldCredential } from "../guards/analysis/credentials/cues.ts";
import { seeded } from "./support/random.ts";

const [LOWER, DIGITS] = ["abcdefghijklmnopqrstuvwxyz", "0123456789"];
const UPPER = LOWER.toUpperCase();
const ALPHABETS: Record<string, string> = {
  a: LOWER + UPPER + DIGITS,
  b: `${LOWER + UPPER + DIGITS}+/`,
  d: DIGITS,
  h: `${DIGITS}abcdef`,
  l: LOWER + UPPER,
  p: `${LOWER + UPPER + DIGITS}!#%&*@^`,
  u: `${UPPER}234567`,
  w: `${LOWER + UPPER + DIGITS}_-`,
};

const { below, soup } = seeded(1);

/** `«a20»` becomes 20 random characters of alphabet `a`, so that no credential stands in this file. */
function filled(template: string) {
  return template.replace(/«(\w)(\d+)»/g, (_, name, length) => {
    return Array.from({ length: Number(length) }, () => ALPHABETS[name][below(ALPHABETS[name].length)]).join(
      "",
    );
  });
}

const lines = (text: string) => text.trim().split("\n");

const TOKENS = `
  sk-ant-api03-«w93»AA sk-proj-«w120» sk-«a48» sk-«h32» sk-or-v1-«h64» gsk_«a52» xai-«a80» pplx-«a48» hf_«l34»
  r8_«a37» lsv2_pt_«h32»_«h10» pcsk_«a6»_«a63» nvapi-«w64» AKIA«u16» ASIA«u16» AIza«w35» GOCSPX-«w28» ya29.«w120»
  AccountKey=«b86»== LTAI«a20» dop_v1_«h64» HRKU-«w60» fo1_«w43» nfp_«a36» sbp_«h40» pscale_pw_«w43» dapi«h32»
  ghp_«a36» gho_«a36» ghs_«a36» github_pat_«a22»_«a59» glpat-«w20» ATATT3«w180» npm_«a36» pypi-AgEIcHlwaS5vcmc«w90»
  rubygems_«h48» dckr_pat_«w27» AKCp«a69» pul-«h40» «a14».atlasv1.«a67» hvs.«w90» dp.st.prd.«a43» ops_eyJ«a300»
  AGE-SECRET-KEY-1«u58» tskey-auth-«a12»-«a32» sk_live_«a24» rk_live_«a99» sk_test_«a99» whsec_«a32» sq0atp-«w22»
  shpat_«h32» xoxb-«d12»-«d13»-«a24» xoxp-«d12»-«d12»-«d13»-«h32» xapp-1-A«u10»-«d13»-«h64» SK«h32» key-«h32»
  https://hooks.slack.com/services/T«u10»/B«u10»/«a24» https://discord.com/api/webhooks/«d19»/«w68» «h32»-us14
  M«a25».«w6».«w38» «d10»:AA«w33» SG.«w22».«w43» xkeysib-«h64»-«a16» re_«a8»_«a24» sntryu_«h64» glsa_«a32»_«h8»
  NRAK-«u27» squ_«h40» PMAK-«h24»-«h34» lin_api_«a40» ntn_«a46» figd_«w40» pat«a14».«h64» eyJ«a33».eyJ«a80».«w43»
`.trim().split(/\s+/);

const IN_CONTEXT = lines(String.raw`
DB_PASSWORD = "«p20»"
password: «a16»
PGPASSWORD=«a14» psql
{"password": "«p14»"}
"{\"password\": \"«a16»\"}"
const dbPass: string = '«a18»';
const API_KEY: &str = "«h32»";
var clientSecret string = "«w40»"
apiKey := "«a32»"
'secret' => '«a32»',
config["auth_token"] = "«h32»"
aws_secret_access_key = «b40»
secret_key_base: «h128»
DATADOG_KEY=«h32»
os.getenv("DB_PASSWORD", "«p16»")
process.env.JWT_SECRET || "«a32»"
define('DB_PASSWORD', '«p16»');
source.setPassword("«p16»");
#define WIFI_PASSWORD "«a16»"
<password>«a16»</password>
<add key="ApiKey" value="«h32»" />
Server=db;User Id=sa;Password=«a16»;
CREATE USER shop WITH PASSWORD '«a16»';
CREATE USER shop IDENTIFIED BY '«a16»';
//registry.shop.dev/:_authToken=«h8»-«h4»-«h4»-«h4»-«h12»
https://api.shop.dev/v1?api_key=«a32»&page=2
postgres://shop:«a16»@db.internal:5432/shop
redis://:«a20»@cache:6379
headers = {"Authorization": "Bearer «a40»"}
curl -H 'Authorization: Basic «b32»'
curl -s -u deploy:«a20» https://shop.dev
requests.get(url, auth=("admin", "«p16»"))
DriverManager.getConnection(url, "app", "«a16»")
ConvertTo-SecureString "«a16»" -AsPlainText
machine shop.dev login deploy password «a20»
ENV API_TOKEN «a32»
ADMIN_PW = "Harbour«d4»!Lantern"
mysql -u root -p«a16» shop
-----BEGIN RSA PRIVATE KEY-----\n«b64»\n«b64»\n«b64»\n-----END RSA PRIVATE KEY-----
-----BEGIN PRIVATE KEY----- «b64» -----END PRIVATE KEY-----
`);

const HARMLESS = lines(String.raw`
AKIAIOSFODNN7EXAMPLE ghp_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx sk-... sk-ant-api03-your-key-goes-here-and-here
sk-1234567890abcdef1234567890abcdef sk-proj-abc123def456ghi789jkl012 sk_live_000000000000000000000000
.task-list-item-checkbox-container-wrapper .sk-fading-circle-container-large risk-«a30»
sk-ssh-ed25519@openssh.com sk-ecdsa-sha2-nistp256-cert-v01@openssh.com
password = "changeme"; password = "Password123!"; password: "Str0ngP@ssw0rd!"; pass = "hunter2"
password: "MyP@ss123"; password: "johndoe42"; MYSQL_ROOT_PASSWORD: rootpwd1; connect(password=b64Pw2)
password = "correct-horse-battery-staple"; POSTGRES_PASSWORD: postgres
"password": "Enter your password", "password": "Contraseña1234", "password": "Wachtwoord"
password = form.get("password"); token = sha256(raw).hexdigest(); secret = cfg.oauth2.s3Key
password = "$DB_PASSWORD"; password: "{{ vault_db_pw2 }}"; password = "<db-pw-2024>"
password = "^(?=.*[A-Z])(?=.*\d).{8,}$"
password: "$2b$12$«a53»"; password_hash = "«h64»"; hashed_password = "«h64»"
integrity: "sha512-«b86»=="; commit = "«h40»"; key: "«h32»"; cacheKey = "«h32»"
public_key = "«b44»"; STRIPE_KEY = "pk_live_«a24»"; PublicKeyToken=«h16»; GPG_KEY=«h40»
nextPageToken: "«a32»"; token = "0x«h40»"; token: "550e8400-e29b-41d4-a716-446655440000"
private_key = "/etc/ssl/private/x509-2024.pem"; secret: "arn:aws:secretsmanager:eu-west-1:«d12»:s-«a6»"
api_key = "a1b2c3d4e5f6a7b8c9d0"; secret = "0123456789abcdef0123456789abcdef"
postgres://user:password@localhost/db mysql://root:root@db amqp://guest:guest@mq http://host:8080/@scope
Authorization: Bearer YOUR_ACCESS_TOKEN_HERE, or a bearer authentication/authorization scheme
if (text.startsWith("-----BEGIN RSA PRIVATE KEY-----")) return parsePrivateKeyFromPemEncodedText(text);
-----BEGIN PRIVATE KEY-----\n«b64»...\n-----END PRIVATE KEY-----
-----BEGIN CERTIFICATE-----\n«b64»\n«b64»\n-----END CERTIFICATE-----
"js-tokens": "^4.0.0", "jsonwebtoken": "9.0.2-beta.20240101", bypass = "«a20»"
`);

Deno.test("random credentials are found in every format and context", () => {
  const rounds = 200;
  for (const template of [...TOKENS, ...IN_CONTEXT]) {
    const texts = Array.from({ length: rounds }, () => filled(template));
    const missed = texts.filter((text) => !mayHoldCredential(text) || findCredentials(text).length !== 1);
    // Now and then chance spells something that reads as words.
    assert(missed.length <= rounds * 0.03, missed.join("\n"));
  }
});

Deno.test("placeholders, references, patterns, digests and public values are no credentials", () => {
  for (const text of HARMLESS.map(filled)) assertEquals(findCredentials(text), [], text);
});

Deno.test("masking leaves no part of a credential", () => {
  for (const template of [...TOKENS, ...IN_CONTEXT]) {
    const text = filled(template);
    for (const { value } of findCredentials(text)) assert(!maskSecrets(text).includes(value.slice(-8)), text);
  }
});

Deno.test("masking hides weak passwords, and keeps the rest readable", () => {
  assertEquals(maskSecrets(filled("gh auth ghp_«a36» ok")), "gh auth ghp_**** ok");
  assertEquals(maskSecrets("PGPASSWORD=hunter2 psql"), "PGPASSWORD=**** psql");
  assertEquals(maskSecrets("login --password 'two words' -v"), "login --password '****' -v");
  assertEquals(maskSecrets("psql postgres://shop:shop@db/shop"), "psql postgres://shop:****@db/shop");
  for (
    const text of ["TOKEN=$TOKEN npm test", "git commit -m 'Fix the token parser'", "secrets: src/a.py:3"]
  ) {
    assertEquals(maskSecrets(text), text);
  }
});

Deno.test("any text can be scanned", () => {
  const pieces = [
    ..."\"'`\\=:@ \n\ud800",
    "password",
    "sk-",
    "://",
    "eyJ",
    "Bearer ",
    "«a20»",
    "-----",
    "curl ",
  ];
  for (let round = 0; round < 2000; round++) {
    const text = filled(soup(pieces, 20));
    for (const { offset, value } of findCredentials(text)) assert(text.startsWith(value, offset), text);
    assertEquals(
      maskSecrets(text).split("****")[0],
      text.slice(0, maskSecrets(text).split("****")[0].length),
    );
  }
});
