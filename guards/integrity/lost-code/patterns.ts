/** The words and shapes of a stub. One that is added here needs its cue in triggers.ts. */

/** "... rest of the file unchanged", and the other ways to stand for code in place of writing it out. */
export const ELISION = new RegExp(
  [
    /(?:\.\.\.|…)[ ([]*(?:keep |all |the )*(?:rest|remaining|existing|previous|original|other|same|unchanged)\b/,
    /\b(?:rest|remainder) of (?:\w+ ){0,3}?(?:file|code|class|function|method|module|component|implementation|logic)s?(?: (?:here|as before|(?:\w+ ){0,2}(?:unchanged|same|omitted))|\W*$)/,
    /\b(?:existing|previous|original|other|remaining) (?:\w+ )?(?:code|functions|methods|implementation|logic|imports|handlers|routes)(?: (?:goes )?here| (?:\w+ ){0,2}(?:unchanged|same|as is|omitted)| ?\.\.\.)/,
    /\bomitted for brevity|(?:\/\/|#|\/\*) ?\(?(?:\.\.\.|…|same as before|unchanged)\)? ?(?:\*\/)?$/,
  ].map(({ source }) => source).join("|"),
  "im",
);

/** A comment that sets the code against the real thing. */
export const NOT_REAL =
  /\bin (?:a|the) (?:real|full|complete|production)(?:[ -]world)? (?:implementation|app\w*|system|scenario|version|service)\b|\bin production,? (?:this|we|you)(?: would|'d)\b|\b(?:placeholder|stub|dummy|fake|mock) implementation\b/i;

/** A statement that only says that the code is missing. */
export const UNIMPLEMENTED =
  /\b(?:NotImplemented(?:Error|Exception)|UnsupportedOperationException)\b|\b(?:todo|unimplemented)!|\bTODO\(|\b(?:throw|raise|panic)\b.{0,60}?\b(?:not (?:yet )?implemented|unimplemented|todo|implement me)\b/i;

/** Nothing, or a value that does not depend on anything. */
const VALUE = String
  .raw`(?:None|nil|\$?null|undefined|\$?true|\$?false|-?[\d.]+|"[^"\n$]*"|'[^'\n]*'|\[\]|@\(\)|(?:&?[\w.[\]]+)?\{\}|\(\)|` +
  String.raw`(?:\w+(?:::|\.))*(?:new|default|empty\w*|of|CompletedTask)(?:\(\))?|vec!\[\])`;
const WRAPPED = String.raw`(?:(?:Ok|Some|Promise\.resolve|Task\.FromResult)\(${VALUE}?\)|${VALUE})`;
export const DOES_NOTHING = String.raw`(?:pass|\.\.\.|return|(?:return )?${WRAPPED}(?:, ${VALUE})*);?`;
