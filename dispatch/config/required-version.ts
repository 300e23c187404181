/** A file can name the oldest Interlock that understands it. An older one goes on with what it does understand. */
import { isFields } from "../../guards/shared/values.ts";
import { VERSION } from "../version.ts";
import { InvalidValue, type Validator } from "./validate.ts";

/** Undefined when this version will do. Throws `InvalidValue` for what is no version. */
export function upgradeNotice(required: unknown, path: string): string | undefined {
  if (required === undefined || required === null || required === "") return undefined;
  const [, version] = /^(?:>=)?\s*v?(\d+(?:\.\d+){0,2})$/.exec(String(required).trim()) ?? [];
  if (!version) throw new InvalidValue(["required_version"], 'must be a version, such as "1.2.0".');
  const own = VERSION.split(".").map((part) => parseInt(part));
  const ahead =
    version.split(".").map((part, at) => Number(part) - own[at]).find((difference) => difference) ?? 0;
  if (ahead <= 0) return undefined;
  return `${path} needs Interlock ${version} or later, and this is ${VERSION}. ` +
    "Upgrade it: until then, the settings that it does not understand are left out.";
}

/** Leaves out a value that does not pass, or each key of a mapping that does not. */
export function leniently(check: Validator): Validator {
  const checkOrDrop: Validator = (...args) => {
    try {
      return check(...args);
    } catch (error) {
      if (error instanceof InvalidValue) return undefined;
      throw error;
    }
  };
  return (value, schema, trail) => {
    if (!isFields(value)) return checkOrDrop(value, schema, trail);
    const parts = Object.entries(value).map(([key, inner]) => checkOrDrop({ [key]: inner }, schema, trail));
    return Object.assign({}, ...parts);
  };
}
