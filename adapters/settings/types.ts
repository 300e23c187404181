/** Checks the types of settings, for hosts that drop a whole file's hooks over one wrong value. */
import { quote } from "../../guards/shared/text.ts";
import { asFields, asList, type Fields, isFields } from "../../guards/shared/values.ts";
import { invocationOf } from "./entries.ts";

export interface Type {
  /** As it follows "must be". */
  name: string;
  fits(value: unknown): boolean;
}

export const STRING: Type = { name: "a string", fits: (value) => typeof value === "string" };
export const BOOLEAN: Type = { name: "true or false", fits: (value) => typeof value === "boolean" };
export const POSITIVE: Type = {
  name: "a positive number",
  fits: (value) => typeof value === "number" && value > 0,
};
export const OBJECT: Type = { name: "an object", fits: isFields };
export const LIST: Type = { name: "a list", fits: Array.isArray };
export const STRINGS: Type = {
  name: "a list of strings",
  fits: (value) => Array.isArray(value) && value.every(STRING.fits),
};

export function oneOf(...words: string[]): Type {
  return { name: `one of ${words.join(", ")}`, fits: (value) => words.some((word) => word === value) };
}

/** By key. A key that ends in `!` must be present. */
export type Types = Record<string, Type>;

export function mistypedKeys(fields: Fields, types: Types, prefix = ""): string[] {
  return Object.entries(types).flatMap(([declared, type]) => {
    const name = declared.replace(/!$/, "");
    return fields[name] === undefined && name === declared ? [] : expect(fields[name], type, prefix + name);
  });
}

/**
 * `strictEvents` are those under which anyone's broken handler drops the hooks. Under the others, only
 * the groups that hold one of Interlock's handlers matter.
 */
export function mistypedHooks(
  { hooks = {} }: Fields,
  strictEvents: RegExp,
  typesOf: (handler: Fields) => Types,
): string[] {
  const checkGroup = (group: Fields, name: string) => [
    ...mistypedKeys(group, { matcher: STRING }, `${name}.`),
    ...eachObject(
      group.hooks,
      `${name}.hooks`,
      (handler, name) => mistypedKeys(handler, typesOf(handler), `${name}.`),
    ),
  ];
  const inEvents = Object.entries(asFields(hooks)).flatMap(([event, groups]) => {
    const name = `hooks.${quote(event, 40)}`;
    if (strictEvents.test(event)) return eachObject(groups, name, checkGroup);
    return asList(groups).map(asFields).flatMap((group, at) =>
      asList(group.hooks).some((handler) => invocationOf(asFields(handler)))
        ? checkGroup(group, `${name}[${at}]`)
        : []
    );
  });
  return [...expect(hooks, OBJECT, "hooks"), ...inEvents];
}

function eachObject(list: unknown, name: string, check: (item: Fields, name: string) => string[]): string[] {
  return [
    ...expect(list, LIST, name),
    ...asList(list).flatMap((item, at) =>
      isFields(item) ? check(item, `${name}[${at}]`) : expect(item, OBJECT, `${name}[${at}]`)
    ),
  ];
}

function expect(value: unknown, type: Type, name: string): string[] {
  return type.fits(value) ? [] : [`${name} must be ${type.name}`];
}
