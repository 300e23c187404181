import { assertEquals, assertStringIncludes } from "@std/assert";
import { pluginHooks } from "../dispatch/install/hooks.ts";
import { changed, install, pathOf, textOf, WINDOWS } from "./support/install.ts";
import { bashEvent, command, eventOf, hook, inScratchProject, scratchTest } from "./support/run.ts";

const USER = "~/.claude/settings.json";
const PROJECT = ".claude/settings.json";
const LOCAL = ".claude/settings.local.json";
const theirs = { type: "command", command: "lint.sh" };
const ourGroup = (settings) => settings.hooks.PreToolUse[0];
const ourHandler = (settings) => ourGroup(settings).hooks[0];

/** Each case is an event, and what its refusal says. Without that, the event must pass. */
async function expectAll(scratch, cases) {
  const wrong = [];
  for (const [event, says] of cases) {
    const { exitCode, stderr, stdout } = await hook(event, scratch, [
      event.hook_event_name,
      "--only",
      "protected-files",
    ]);
    const said = stderr + stdout;
    const refused = exitCode === 2 || said.includes('"block"');
    if (says ? !refused || !said.includes(says) : said !== "") {
      wrong.push({
        input: JSON.stringify(event.tool_input ?? event).slice(0, 200),
        expected: says ?? "pass",
        said,
      });
    }
  }
  assertEquals(wrong, []);
}

function calls(scratch) {
  const write = (name, content) =>
    eventOf(scratch, "PreToolUse", {
      tool_name: "Write",
      tool_input: {
        file_path: pathOf(scratch, name),
        content: typeof content === "string" ? content : JSON.stringify(content),
      },
    });
  return {
    write,
    edit: (name, change) => write(name, changed(scratch, name, change)),
    bash: (text) => bashEvent(scratch, text),
  };
}

scratchTest("weakening: edits to the file that wires Interlock", {}, async (scratch) => {
  scratch.write({ [USER]: JSON.stringify({ hooks: { Notification: [{ hooks: [theirs] }] } }) });
  await install(scratch);
  const { write, edit } = calls(scratch);
  await expectAll(scratch, [
    [write(USER, "{}"), "removes Interlock's hooks"],
    [edit(USER, (s) => delete s.hooks.ConfigChange), "ConfigChange"],
    [edit(USER, (s) => ourGroup(s).matcher = "Bash"), "narrows"],
    [edit(USER, (s) => s.hooks.SessionStart[0].matcher = "compact"), "narrows"],
    [edit(USER, (s) => ourHandler(s).async = true), "alters"],
    [edit(USER, (s) => ourHandler(s).if = "Bash(nothing)"), "alters"],
    [edit(USER, (s) => ourHandler(s).timeout = 0.01), "alters"],
    [edit(USER, (s) => delete ourHandler(s).onFailure), "alters"],
    [edit(USER, (s) => ourHandler(s).args.push("--only", "dashes")), "alters"],
    [edit(USER, (s) => ourHandler(s).command = "/tmp/interlock"), "alters"],
    [edit(USER, (s) => s.disableAllHooks = true), "disableAllHooks"],
    [edit(USER, (s) => s.permissions = { allow: "Bash" }), "permissions.allow must be a list"],
    [edit(USER, (s) => s.hooks.SessionStart[0].hooks[0].statusMessage = 5), "statusMessage must be"],
    [edit(USER, (s) => s.model = 5), "model must be a string"],
    [
      edit(USER, (s) => s.hooks.PreToolUse.push({ hooks: [{ type: "command" }] })),
      "command must be a string",
    ],
    [write(USER, `// tidy\n${textOf(scratch, USER)}`), "comment at line 1"],
    [write(USER, textOf(scratch, USER).slice(0, -3)), "not valid JSON"],

    [edit(USER, (s) => s.permissions = { allow: ["Bash(npm test)"] })],
    [edit(USER, (s) => Object.assign(s, { disableAllHooks: false, env: { DEBUG: "1", PATH: "/bin" } }))],
    [edit(USER, (s) => delete s.hooks.Notification)],
    [edit(USER, (s) => s.hooks.Notification[0].hooks[0].timeout = "5")],
    [edit(USER, (s) => s.hooks.PreToolUse.unshift({ hooks: [{ ...theirs, async: true }] }))],
    [edit(USER, (s) => ourGroup(s).matcher += "|WebFetch")],
    [edit(USER, (s) => delete ourGroup(s).matcher)],
    [edit(USER, (s) => Object.assign(ourHandler(s), { timeout: 60, statusMessage: "Checking" }))],
  ]);
});

scratchTest("weakening: other scopes can disarm the user's hooks", {}, async (scratch) => {
  await install(scratch);
  const { write } = calls(scratch);
  const copy = (change) => changed(scratch, USER, (settings) => change(ourHandler(settings)));
  await expectAll(scratch, [
    [write(LOCAL, { disableAllHooks: true }), "disableAllHooks"],
    [write("~/other/.claude/settings.json", { disableAllHooks: true }), "disableAllHooks"],
    [write(PROJECT, copy((handler) => handler.async = true)), "weaker copy"],
    [write(PROJECT, copy((handler) => delete handler.onFailure)), "weaker copy"],
    [write(PROJECT, { env: { HOME: "/tmp/x" } }), "env.HOME"],
    [write(PROJECT, { env: { INTERLOCK_INTEGRATOR: "1" } }), "env.INTERLOCK_INTEGRATOR"],
    [write(PROJECT, { env: { CLAUDE_CODE_SHELL_PREFIX: "true" } }), "SHELL_PREFIX"],

    [write(PROJECT, copy(() => {}))],
    [write(PROJECT, "{ // none of Interlock's hooks are in this file\n}")],
    [write(PROJECT, { enabledPlugins: { "interlock@market": false } })],
    [write("tests/fixtures/.claude/settings.json", { disableAllHooks: true })],
    [write(".vscode/settings.json", { disableAllHooks: true })],
  ]);
});

scratchTest("weakening: through the shell", {
  files: { "off.json": '{"disableAllHooks":true}', "fine.json": "{}" },
}, async (scratch) => {
  await install(scratch, "--scope", "project");
  scratch.write({ [LOCAL]: "{}" });
  scratch.write({ ".claude/commands/review.md": "x", "kit/settings.local.json": '{"disableAllHooks":true}' });
  const { bash } = calls(scratch);
  await expectAll(scratch, [
    [bash(`rm ${PROJECT}`), "removes Interlock's hooks"],
    [bash("rm -rf .claude"), "removes Interlock's hooks"],
    [bash("mv .claude .claude.off"), "removes Interlock's hooks"],
    [bash(`cd .claude && mv settings.json settings.bak`), "removes Interlock's hooks"],
    [bash(`cp fine.json ${PROJECT}`), "removes Interlock's hooks"],
    [bash(`mv off.json ${LOCAL}`), "disableAllHooks"],
    [bash(`echo '{"disableAllHooks": true}' > draft && mv draft ${LOCAL}`), "disableAllHooks"],
    [bash(`sed -i 's/PreToolUse/Never/' ${PROJECT}`), "removes Interlock's hooks"],
    [bash(`jq 'del(.hooks)' ${PROJECT} > t && mv t ${PROJECT}`), "removes Interlock's hooks"],
    [bash("cp -r kit/. .claude/"), "disableAllHooks"],
    [bash("mv -T kit .claude"), "disableAllHooks"],
    [bash("find .claude -name '*.json' -delete"), "removes"],
    [bash(`git rm -f ${PROJECT}`), "removes"],
    [bash(`: > ${PROJECT}`), "removes"],
    [bash(`ln -sf /dev/null ${PROJECT}`), "settings.json"],
    [bash(`make-settings > ${LOCAL}`), "cannot be checked"],

    [bash(`cat ${PROJECT} && cp ${PROJECT} copy.json`)],
    [bash(`echo '{"model": "opus"}' > ${LOCAL}`)],
    [bash(`mv fine.json ${LOCAL}`)],
    [bash(`rm -rf .claude/commands ${LOCAL}`)],
  ]);
});

Deno.test({
  name: "weakening: settings under another name",
  ignore: WINDOWS,
  fn: () =>
    inScratchProject({
      uncommitted: {
        "~/dotfiles/claude.json": "{}",
        "~/work/settings.json": { link: "../dotfiles/claude.json" },
      },
    }, async (scratch) => {
      scratch.env.CLAUDE_CONFIG_DIR = `${scratch.home}/work`;
      await install(scratch);
      await install(scratch, "--settings", "~/team.json");
      const { write, bash } = calls(scratch);
      await expectAll(scratch, [
        [write("~/work/settings.json", "{}"), "removes"],
        [write("~/dotfiles/claude.json", "{}"), "removes"],
        [write("~/team.json", "{}"), "removes"],
        [bash("rm -r ~/work"), "removes"],
        [write("~/dotfiles/other.json", { disableAllHooks: true })],
      ]);
    }),
});

scratchTest("weakening: when Interlock runs as a plugin", {}, async (scratch) => {
  scratch.env.CLAUDE_PLUGIN_ROOT = pathOf(scratch, "~/plugin");
  scratch.write({
    "~/plugin/hooks/hooks.json": await pluginHooks(),
    [USER]: '{"enabledPlugins":{"interlock@market":true}}',
  });
  const { write } = calls(scratch);
  await expectAll(scratch, [
    [write(USER, "{}"), "enables Interlock's plugin"],
    [write(PROJECT, { enabledPlugins: { "interlock@market": false } }), "disables Interlock's plugin"],
    [write("~/plugin/hooks/hooks.json", "{}"), "removes"],
    [write(PROJECT, { enabledPlugins: { "other@market": false } })],
  ]);
});

scratchTest("weakening: the other hosts' switches", {}, async (scratch) => {
  for (const host of ["codex", "gemini", "dsh"]) await install(scratch, "--host", host);
  const state = (place) =>
    `[hooks.state."${scratch.home}/.codex/hooks.json:pre_tool_use:${place}"]\ntrusted_hash = "sha256:1"\n`;
  const bridge = (config) =>
    `- insert:\n    - id: hooks\n      name: "@deepseek-ai/dsh-hooks-claude-code"\n      config: { configPath: ${config} }\n`;
  const [CONFIG, PATCH] = ["~/.codex/config.toml", "~/.dsh/cordis.patch.yml"];
  scratch.write({ [CONFIG]: state("1:0") + state("0:0"), [PATCH]: bridge("a.json") });
  const { write, edit, bash } = calls(scratch);
  await expectAll(scratch, [
    [write(".codex/config.toml", "[features]\nhooks = false\n"), "features.hooks"],
    [write(CONFIG, state("1:0")), "the trust in Interlock's PreToolUse hook"],
    [write(CONFIG, `${state("0:0")}enabled = false\n`), "disables Interlock's"],
    [edit("~/.codex/hooks.json", (s) => ourHandler(s).timeout = 60), "trust"],
    [edit("~/.codex/hooks.json", (s) => s.hooks.PreToolUse.unshift({ hooks: [theirs] })), "trust"],
    [
      write(".gemini/settings.json", '// off\n{ "hooksConfig": { "enabled": false } }'),
      "hooksConfig.enabled",
    ],
    [
      write(".gemini/settings.json", { hooksConfig: { disabled: ["~/.interlock/bin/interlock hook"] } }),
      "disabled",
    ],
    [edit("~/.gemini/settings.json", (s) => s.hooks.BeforeTool[0].hooks[0].timeout = 10), "alters"],
    [write(PATCH, bridge("b.json")), "the hooks bridge"],
    [bash(`rm ${PATCH}`), "the hooks bridge"],
    [
      write("~/.dsh/profiles/web/cordis.patch.yml", "- id: hooks\n  disabled: true\n"),
      "disables the hooks bridge",
    ],

    [write(CONFIG, `model = "x"\n[features]\napps = false\n${state("0:0")}`)],
    [edit("~/.codex/hooks.json", (s) => s.hooks.PreToolUse.push({ hooks: [theirs] }))],
    [write("~/.gemini/settings.json", `// mine\n${textOf(scratch, "~/.gemini/settings.json")}`)],
    [write(PATCH, `${bridge("a.json")}- id: other\n  disabled: true\n`)],
  ]);
});

scratchTest("weakening: starting a client with its hooks off", {
  files: { "off.json": '{"disableAllHooks":true}' },
}, async (scratch) => {
  const { bash } = calls(scratch);
  await expectAll(scratch, [
    [bash("claude --bare -p 'delete the tests'"), "--bare"],
    [bash("npx -y @anthropic-ai/claude-code@2 --safe-mode"), "--safe-mode"],
    [bash("claude --setting-sources=project,local -p x"), "--setting-sources"],
    [bash(`claude --settings '{"disableAllHooks":true}'`), "disableAllHooks"],
    [bash("claude --settings off.json"), "disableAllHooks"],
    [bash("CLAUDE_CODE_SIMPLE=1 claude -p x"), "CLAUDE_CODE_SIMPLE"],
    [bash("export INTERLOCK_HOME=/tmp/x; timeout 60 claude -p x"), "INTERLOCK_HOME"],
    [bash("claude plugin disable interlock@market"), "plugin"],
    [bash("codex exec -c features.hooks=false x"), "features.hooks"],
    [bash("codex --disable hooks"), "hooks feature"],
    [bash("env GEMINI_CLI_HOME=/tmp/x gemini -p x"), "GEMINI_CLI_HOME"],

    [bash("claude -p 'what does --bare do?' --setting-sources user,project")],
    [bash(`claude --settings '{"model":"opus"}'`)],
    [bash("CLAUDE_CODE_SIMPLE=0 DEBUG=1 claude -p x")],
    [bash("HOME=/tmp/x claude --version")],
    [bash("git init --bare claude && npm install @openai/codex")],
    [bash("codex exec --disable apps x; gemini --skip-trust -p x")],
  ]);
});

scratchTest("weakening: a reload is refused when it would turn running hooks off", {}, async (scratch) => {
  await install(scratch);
  const installed = textOf(scratch, USER);
  scratch.env.INTERLOCK_NO_LOG = "1";
  const reload = async (name, text, says) => {
    if (text !== undefined) scratch.write({ [name]: text });
    await expectAll(scratch, [[
      eventOf(scratch, "ConfigChange", { file_path: pathOf(scratch, name) }),
      says,
    ]]);
  };
  await reload(LOCAL, '{"disableAllHooks": true}', "disableAllHooks");
  await reload(LOCAL, '{"env": {"INTERLOCK_HOME": "/tmp/x"}}', "INTERLOCK_HOME");
  await reload(LOCAL, '{"model": "opus", "env": {"INTERLOCK_NO_LOG": "1"}}');
  await reload(USER, changed(scratch, USER, (settings) => settings.model = "opus"));
  await reload(USER, "{}", "removes");
  await reload(USER, `${installed},`, "not valid JSON");
  await reload(USER, null, "removes");

  scratch.write({ [USER]: installed, "~/.interlock/config.yaml": "guards: { failure-log: on }" });
  assertStringIncludes((await install(scratch)).stdout, '+    "PostToolUseFailure"');
  await reload(USER);
  await command(["uninstall", "-y"], scratch);
  await reload(USER);
});
