/** One wrong-typed value makes Claude Code drop a file's hooks. */
import { asFields, type Fields, lookUp } from "../../guards/shared/values.ts";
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

/** What Interlock reads, besides the hooks. */
const SETTINGS: Types = {
  disableAllHooks: BOOLEAN,
  enabledPlugins: OBJECT,
  env: OBJECT,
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

/** The settings that agents edit most, and whose types have never changed. */
export function mistypedElsewhere(settings: Fields): string[] {
  return [
    ...mistypedKeys(settings, { model: STRING, permissions: OBJECT }),
    ...mistypedKeys(asFields(settings.permissions), { allow: LIST, ask: LIST, deny: LIST }, "permissions."),
  ];
}
