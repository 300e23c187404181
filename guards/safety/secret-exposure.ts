import { mayHoldCredential } from "../analysis/credentials/cues.ts";
import { defineGuard } from "../guard.ts";
import { once } from "../shared/memoize.ts";
import { candidateText, storesUnder } from "./secret-exposure/candidates.ts";

const loadTriggers = once(() => import("./secret-exposure/triggers.ts"));

/** Tools that put their input where other people read it, by a word in their name. */
const POSTS =
  /issue|comment|message|post|gist|mail|review|pull_?request|page|push_files|update_file|web_?search/i;
/** PowerShell prints a variable that stands alone, which is no command. */
const BARE_VARIABLE = /(?:^|[;\n])\s*\$env:(\w+)\s*(?=$|[;\n])/gi;

const tools = () => import("./secret-exposure/tools.ts");

export default defineGuard({
  id: "secret-exposure",
  summary: "Stops a credential from being read into the conversation, printed, staged or sent away.",
  details: `
Follows credentials from files, variables and programs, along pipes and substitutions, to where they would end.

| A credential would be | Grade | For example |
| --- | --- | --- |
| read from a file into the conversation | ask | a reading or searching tool, \`cat\`, \`grep -r\`, \`base64\`, \`python -c\`, \`docker compose config\` |
| printed | block | \`echo $API_TOKEN\`, \`env\`, \`gh auth token\`, \`kubectl get secret -o yaml\` |
| copied into a file that git could commit | block | \`cp .env .env.example\` |
| staged, committed or pushed | block | \`git add -A\`, whatever put it in the file |
| published | block | in an issue, a gist or a commit message, by a command or an MCP tool |
| uploaded | ask | \`curl -d @.env\`, \`scp .env host:\` |

It judges by content. A file of local ports passes, as do \`ls\`, \`test -f\`, listing the names (\`cut -d= -f1 .env\`), a
search that matches only harmless lines, loading a file with \`source\`, and handing a token straight to a program. So does
a value that the conversation holds already, a committed sample, and whatever the secrets guard's options allow. Interlock's
rescue copies are judged like any other file.

Two things get a note: printing an environment that cannot be checked from here, and a \`git add\` that sweeps in junk such
as \`node_modules\`.

Only settings files and credential stores are searched when they are read, not source or logs. A search through a folder is
checked against the stores near its top. A program that prints a credential of its own accord is not seen.`,
  mode: "on",
  selections: ["recommended"],
  judgesDiffs: "history",
  skipByNameOnly: true,
  on: {
    async history(history, context) {
      return (await import("./secret-exposure/commits.ts")).judgeHistory(history, context);
    },
    async reading({ path }, context) {
      if (candidateText(path, context)) return await (await tools()).judgeReading(path, context);
    },
    async search(search, context) {
      if (!search.showsContent) return;
      const isFolder = context.files.stat(search.path)?.kind === "folder";
      const files = (isFolder ? storesUnder(search.path, context) : [search.path])
        .filter((path) => candidateText(path, context));
      if (files.length > 0) return await (await tools()).judgeSearch(search, files, context);
    },
    async toolCall(call, context) {
      if (!POSTS.test(call.tool) || !mayHoldCredential(JSON.stringify(call.input) ?? "")) return;
      return await (await tools()).judgePosting(call, context);
    },
    async script(script, context) {
      // The line is judged as a whole, once, though it may run further scripts.
      if (script !== context.effects.find(({ kind }) => kind === "script")) return;
      const { mayExpose, mayStage } = await loadTriggers();
      const commands = context.effects.filter((effect) => effect.kind === "command");
      const printed = [...script.text.matchAll(BARE_VARIABLE)].map(([, name]) => name);
      const copies = context.effects.some((effect) => {
        const source = effect.kind === "move" ? effect.from : effect.kind === "change" && effect.source;
        return source && candidateText(source, context);
      });
      const exposes = printed.length > 0 || copies || commands.some((command) => mayExpose(command, context));
      return [
        ...exposes ? await (await import("./secret-exposure/flow.ts")).judgeFlow(printed, context) : [],
        ...commands.some(mayStage)
          ? await (await import("./secret-exposure/commits.ts")).judgeCommits(context)
          : [],
      ];
    },
  },
});
