/** Reports as one page that runs no script and fetches nothing. */
import type { SessionReport, TimelineEntry } from "./model.ts";
import { clock, outlineOf, type OutlineRow } from "./outline.ts";

const STYLE = `
:root { color-scheme: light dark; --page: #f7f6f3; --card: #fff; --text: #20232a; --soft: #62676f; --line: #e2e0da;
  --bad: #b3261e; --caution: #8a5a00; --good: #1c6e3d; --plain: #62676f; --user: #1f5fbf }
@media (prefers-color-scheme: dark) { :root { --page: #15171b; --card: #1e2127; --text: #e6e7ea; --soft: #9ba1ab;
  --line: #30343c; --bad: #ff8f86; --caution: #e8b95b; --good: #74d19a; --plain: #9ba1ab; --user: #8ab6ff } }
body { max-width: 58rem; margin: 0 auto; padding: 2.5rem 1.25rem; background: var(--page); color: var(--text);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
article + article { margin-top: 4rem }
h1 { margin: 0; font-size: 1.6rem; color: var(--tone) }
h2 { margin: 2rem 0 .5rem; font-size: 1rem }
p { margin: .25rem 0 0 }
small, time, header p { color: var(--soft) }
small { display: block; font-size: .85rem }
ul, ol { margin: 0; padding: 0; list-style: none; background: var(--card); border: 1px solid var(--line); border-radius: 8px }
li { display: grid; grid-template-columns: 7.5rem 1fr; gap: .75rem; padding: .6rem .9rem; align-items: baseline }
li + li { border-top: 1px solid var(--line) }
li b { color: var(--tone, var(--soft)); font-size: .85rem }
li span { white-space: pre-wrap; unicode-bidi: plaintext }
ol li { grid-template-columns: 4rem 7rem 1fr; padding-block: .35rem }
time { font-size: .85rem; font-variant-numeric: tabular-nums }
.tool span { font: .82rem/1.5 ui-monospace, monospace }
.user { --tone: var(--user); background: color-mix(in srgb, var(--user) 8%, transparent) }
.caution, .interlock { --tone: var(--caution) } .good { --tone: var(--good) } .plain { --tone: var(--plain) }
.bad { --tone: var(--bad) }
@media (max-width: 36rem) { li { grid-template-columns: 1fr; gap: 0 } ol li { grid-template-columns: auto 1fr; column-gap: .75rem }
  ol li span { grid-column: 1 / -1 } }
`;

export function htmlPage(reports: SessionReport[]): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Interlock report</title>
<style>${STYLE}</style>
${reports.map(article).join("\n") || "<p>There is no session to report on.</p>"}
</html>
`;
}

function article(report: SessionReport): string {
  const { title, facts, headline, sections } = outlineOf(report);
  const timeline = report.timeline.length > 0
    ? `<h2>Timeline</h2>\n<ol>\n${report.timeline.map(moment).join("\n")}\n</ol>`
    : "";
  return `<article>
<header class="${headline.tone}"><h1>${escaped(headline.text)}</h1><p>${escaped(title)}<br>${
    escaped(facts)
  }</p></header>
${sections.map(({ title, rows }) => `<h2>${title}</h2>\n<ul>\n${rows.map(row).join("\n")}\n</ul>`).join("\n")}
${timeline}
</article>`;
}

function row({ label, tone, text, detail }: OutlineRow): string {
  const under = detail ? `<small>${escaped(detail)}</small>` : "";
  return `<li class="${tone}"><b>${escaped(label)}</b><div><span>${escaped(text)}</span>${under}</div></li>`;
}

function moment({ time, who, label, text, failed }: TimelineEntry): string {
  const name = `<b>${escaped(label)}${failed && who === "tool" ? " ✗" : ""}</b>`;
  return `<li class="${who}${failed ? " bad" : ""}"><time>${escaped(clock(time))}</time>${name}<span>${
    escaped(text)
  }</span></li>`;
}

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
