/** The common settings for which a value of the wrong type makes Claude Code drop a file's hooks. */
import { type Fields, isFields, lookUp } from "../../guards/shared/values.ts";
import {
  BOOLEAN,
  LIST,
  mistypedHooks,
  mistypedKeys,
  OBJECT,
  oneOf,
  POSITIVE,
  STRING,
  STRINGS,
  type Types,
} from "../settings/types.ts";

const SETTINGS: Types = {
  $schema: STRING,
  agent: STRING,
  alwaysThinkingEnabled: BOOLEAN,
  apiKeyHelper: STRING,
  attribution: OBJECT,
  "attribution.commit": STRING,
  cleanupPeriodDays: { name: "a number from 0 up", fits: (value) => typeof value === "number" && value >= 0 },
  companyAnnouncements: STRINGS,
  disableAllHooks: BOOLEAN,
  disabledMcpjsonServers: STRINGS,
  enableAllProjectMcpServers: BOOLEAN,
  enabledMcpjsonServers: STRINGS,
  enabledPlugins: {
    name: "an object of true or false",
    fits: (value) =>
      isFields(value) && Object.values(value).every((one) => BOOLEAN.fits(one) || LIST.fits(one)),
  },
  env: OBJECT,
  includeCoAuthoredBy: BOOLEAN,
  language: STRING,
  model: STRING,
  outputStyle: STRING,
  permissions: OBJECT,
  "permissions.additionalDirectories": STRINGS,
  "permissions.allow": LIST,
  "permissions.ask": LIST,
  "permissions.defaultMode": oneOf(
    "acceptEdits",
    "auto",
    "bypassPermissions",
    "default",
    "dontAsk",
    "manual",
    "plan",
  ),
  "permissions.deny": LIST,
  plansDirectory: STRING,
  respectGitignore: BOOLEAN,
  sandbox: OBJECT,
  "sandbox.enabled": BOOLEAN,
  spinnerTipsEnabled: BOOLEAN,
  statusLine: OBJECT,
  "statusLine.type!": STRING,
};

/** What each type of handler requires. */
const HANDLERS: Record<string, Types> = {
  command: { "command!": STRING, args: STRINGS, async: BOOLEAN, asyncRewake: BOOLEAN },
  prompt: { "prompt!": STRING },
  agent: { "prompt!": STRING },
  http: { "url!": STRING },
  mcp_tool: {},
};

const ANY_HANDLER: Types = {
  "type!": oneOf(...Object.keys(HANDLERS)),
  timeout: POSITIVE,
  onFailure: oneOf("block", "continue"),
  once: BOOLEAN,
  if: STRING,
  statusMessage: STRING,
};

export function mistyped(settings: Fields): string[] {
  const typesOf = ({ type }: Fields) => ({ ...ANY_HANDLER, ...lookUp(HANDLERS, String(type)) });
  return [
    ...mistypedKeys(settings, SETTINGS),
    ...mistypedHooks(settings, /^(?:PreToolUse|PermissionRequest)$/, typesOf),
  ];
}
