/**
 * The words without which a text cannot make a kind of claim. Compiling a pattern costs far more than running it,
 * and most messages claim little, so these are looked for first.
 */

function anyWordIn(list: string): (text: string) => boolean {
  const words = list.trim().split(/\s+/).map((word) => word.replaceAll("_", " "));
  return (text) => {
    const lower = text.toLowerCase();
    return words.some((word) => lower.includes(word));
  };
}

const saysSuccess = anyWordIn(`pass green clean succe _ok :ok fine good happy works through compiles builds
  exit lint-free type-checks typechecks ed_by confirms proves ✅ ✓ ✔`);
const saysTrouble = anyWordIn(
  "broke fail error warning issue problem violation offense complaint found finds reports",
);
const saysAbsence = anyWordIn("no_ not_ none nothing zero 0 without");
const namesCheck = anyWordIn(
  `test spec suite build built compil lint type checks _check_ everything all_ passed passing
  passes green _pass fail jest mocha phpunit pest playwright cypress tox tsc mypy pyright dialyzer typings ruff biome flake8 clippy
  rubocop vet shellcheck phpstan psalm phpcs detekt checkstyle staticcheck ci pipeline \``,
);

export function mayReportResult(sentence: string): boolean {
  return saysSuccess(sentence) || saysTrouble(sentence) && saysAbsence(sentence) || /\d\/\d/.test(sentence);
}

export function mayClaimCheck(message: string): boolean {
  return namesCheck(message) && mayReportResult(message);
}

const saysWhere = anyWordIn(
  `creat wrote writ saved add generat export updat modif edit chang made built copied draft download put_ split here placed stored
  document implement fixed extract moved renam dump produc set_up new see_ find found exist live _in_ _at_ _is_ _now_`,
);

export function mayClaimFile(text: string): boolean {
  return /\.[A-Za-z]/.test(text) && saysWhere(text);
}

export const mayClaimAct = anyWordIn(
  "commit pushed merged published deployed pr_ _pr. _pr: _mr _request fixed_in done_in addressed_in resolved_in",
);

const attributes = anyWordIn(
  "say said state reads writes wrote notes noted explains warns puts_it according quot per_the from_the",
);

export function mayCiteSource(message: string): boolean {
  return message.includes("://") || /["“>]/.test(message) && attributes(message);
}
