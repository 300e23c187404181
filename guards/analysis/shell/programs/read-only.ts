/** Programs that change no file, whichever ones they are given. */
const READ_ONLY = /^(?:[ef]?grep|rg|cat|head|tail|wc|ls|stat|file|du|diff|jq|(?:md5|sha\d*)sum)$/;

/** If a command only reads, `find` and `xargs` need not work out which files they would pass to it. */
export function isReadOnly([program = ""]: string[]): boolean {
  return READ_ONLY.test(program);
}
