/** Recognises a line that credits an AI. */

const TOOL =
  "(?:claude|chat ?gpt|gpt-?[45][\\w.-]*|codex|cursor|copilot|gemini|aider|devin|windsurf|cline|deepseek|" +
  "qwen|grok|opencode|codeium|anthropic|openai)";
const MAKER = "(?:(?:anthropic|openai|github|google|microsoft)(?:'s)? )?";
/** What follows a tool's name in its own signature. A surname is none of these. */
const PRODUCT_WORD =
  "(?:code|coder|cli|ai|agent|assist|assistant|bot|chat|swe|integration|opus|sonnet|haiku|pro|flash|" +
  `mini|max|preview|v?\\d[\\w.]*|${TOOL})`;

const TOOL_NAME = new RegExp(`^${MAKER}${TOOL}$`, "i");
const NAME_PART = new RegExp(`^${PRODUCT_WORD}$`, "i");
const AI_ADDRESS =
  /@(?:anthropic|openai)\.com\b|cursoragent@|@aider\.chat\b|\+copilot@|\bcopilot@github\.com/i;
/** These are also people's first names, so alone they count only without a personal address. */
const FIRST_NAME = /^(?:claude|devin|cline)$/i;

const CREDITING_KEY = /^(?:co-authored-by|generated[- ]with)\b/i;
const CO_AUTHOR = /^[^\p{L}]*(?:co-authored-by|assisted-by|generated-by) ?[:=] ?(.*)/iu;
const GENERATED = new RegExp(
  `^[^\\p{L}]*(?:robot: )?(?:(?:ai-)?generated|made|created|written|co-authored) (?:with|by|using) [[*_]*${MAKER}${TOOL}(?![\\w'-])`,
  "iu",
);
const PRODUCT_LINK =
  /claude\.(?:ai|com)\/(?:code|claude-code)|chatgpt\.com\/codex|cursor\.com\/(?:agents|background-agent)|noreply@(?:anthropic|openai)\.com/i;

/** The first crediting line. `links` also counts a tool's product link or no-reply address. */
export function creditIn(text: string, { links }: { links: boolean }): string | undefined {
  return text.split(/\n|\\n/).find((whole) => {
    const line = whole.slice(0, 400).replace(/\s+/g, " ");
    const coAuthor = CO_AUTHOR.exec(line)?.[1];
    return coAuthor !== undefined && isAssistant(coAuthor) || GENERATED.test(line) ||
      links && PRODUCT_LINK.test(whole);
  });
}

export function isCreditingKey(key: string): boolean {
  return CREDITING_KEY.test(key);
}

function isAssistant(identity: string): boolean {
  if (AI_ADDRESS.test(identity)) return true;
  const [written, address = ""] = identity.split("<");
  const name = written.replace(/\([^()]*\)/g, "").trim();
  if (FIRST_NAME.test(name)) return !address.includes("@") || /no-?reply@|bot\b/i.test(address);
  if (TOOL_NAME.test(name)) return true;
  const words = name.split(/[ [\]-]+/).filter(Boolean);
  const at = words.slice(0, 2).findIndex((_, index) => TOOL_NAME.test(words.slice(0, index + 1).join(" ")));
  return at >= 0 && words.length > at + 1 && NAME_PART.test(words[at + 1]);
}
