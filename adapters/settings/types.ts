/** Checks the types of settings, for hosts that drop a whole file's hooks over one wrong value. */
import { quote } from "../../guards/analysis/text.ts";
import { asFields, asList, type Fields, isFields } from "../../guards/analysis/values.ts";

const TESTS = {
  "a string": (value: unknown) => typeof value === "string",
  "a number": (value: unknown) => typeof value === "number",
  "a positive number": (value: unknown) => typeof value === "number" && value > 0,
  "true or false": (value: unknown) => typeof value === "boolean",
  "an object": isFields,
  "a list": Array.isArray,
  "a list of strings": (value: unknown) =>
    Array.isArray(value) && value.every((item) => typeof item === "string"),
};

type Type = keyof typeof TESTS;

/** For each type, the keys that must have it when they are present. */
export type Types = Partial<Record<Type, string[]>>;

const HANDLER: Types = {
  "a positive number": ["timeout"],
  "a list of strings": ["args"],
  "true or false": ["async", "asyncRewake", "once"],
  "a string": ["if", "onFailure", "statusMessage"],
};

export function mistypedKeys(fields: Fields, types: Types, prefix = ""): string[] {
  return Object.entries(types).flatMap(([type, keys]) =>
    keys.filter((key) => fields[key] !== undefined).flatMap((key) =>
      expect(fields[key], type as Type, prefix + key)
    )
  );
}

export function mistypedHooks({ hooks = {} }: Fields): string[] {
  const events = Object.entries(asFields(hooks)).filter(([name]) => /^[A-Z]/.test(name));
  return [
    ...expect(hooks, "an object", "hooks"),
    ...events.flatMap(([event, groups]) => eachObject(groups, `hooks.${quote(event, 40)}`, mistypedGroup)),
  ];
}

function mistypedGroup(group: Fields, name: string): string[] {
  return [
    ...mistypedKeys(group, { "a string": ["matcher"] }, `${name}.`),
    ...eachObject(group.hooks, `${name}.hooks`, mistypedHandler),
  ];
}

function mistypedHandler(handler: Fields, name: string): string[] {
  const required = handler.type === "command" ? "command" : "type";
  return [
    ...expect(handler[required], "a string", `${name}.${required}`),
    ...mistypedKeys(handler, HANDLER, `${name}.`),
  ];
}

function eachObject(list: unknown, name: string, check: (item: Fields, name: string) => string[]): string[] {
  return [
    ...expect(list, "a list", name),
    ...asList(list).flatMap((item, at) =>
      isFields(item) ? check(item, `${name}[${at}]`) : expect(item, "an object", `${name}[${at}]`)
    ),
  ];
}

function expect(value: unknown, type: Type, name: string): string[] {
  return TESTS[type](value) ? [] : [`${name} must be ${type}`];
}
