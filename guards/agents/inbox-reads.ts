import { workspaceKind } from "./devswarm/workspace.ts";
import { isInside, joinPath, parentOf, resolvePath } from "../shared/paths.ts";
import { quote } from "../shared/text.ts";
import { asFields, asText, parseJson } from "../shared/values.ts";
import { choice, list, text, userOnly } from "../contract/options.ts";
import { defineGuard, type Finding, type World } from "../guard.ts";
import { filesShown, workspaceAction } from "./inbox-reads/commands.ts";

export default defineGuard({
  id: "inbox-reads",
  summary: "Stops reads that drain or bypass a DevSwarm workspace's inbox.",
  details: `Under DevSwarm (\`DEVSWARM_REPO_ID\` is set), for every role, this blocks:

- \`hivecontrol workspace monitor\`, which waits with no time-out and consumes the queue;
- \`hivecontrol workspace read-messages\`, once there is a durable inbox: \`inbox_command\` is set, or a descriptor has
  an \`inboxPath\`;
- reading the inbox's files with \`cat\`, \`tail\`, \`grep\` and the like, which bypasses its cursor;
- \`message-child\` and \`message-parent\`, when \`send_command\` names another transport.

\`--help\`, \`message-count\` and mentions in text pass. Only a skip that names this guard lifts it.`,
  mode: "on",
  selections: ["coordinator"],
  skipByNameOnly: true,
  options: {
    devswarm: choice(
      ["auto", "on", "off"],
      "Whether this is a DevSwarm workspace; `auto` asks the environment.",
    ),
    inbox_command: userOnly(text("", "The command that reads the durable inbox.")),
    send_command: userOnly(text("", "The command that sends messages in place of the native ones.")),
    inbox_paths: list([], "The inbox and store files, or their folders."),
    descriptors: list([], "JSON workspace descriptors, or folders of them, that may give an `inboxPath`."),
  },
  on: {
    command(command, context) {
      const { options, env, files, project, home } = context;
      if (options.devswarm === "off" || options.devswarm === "auto" && !workspaceKind(env)) return;

      const reader = options.inbox_command
        ? `\`${quote(options.inbox_command)}\``
        : "the workspace's inbox reader";
      const refuse = (message: string, how = `Read messages with ${reader}.`): Finding => ({
        kind: "objection",
        grade: "block",
        message,
        hint: `${how} A subagent would drain the queue just the same. ` +
          "`message-count` sees the native queue only, so 0 there does not mean an empty inbox.",
      });
      const resolve = (path: string) => resolvePath(project.root, path, home);
      const described = () => describedInboxes(options.descriptors.map(resolve), context);
      const isDurable = () => options.inbox_command !== "" || described().length > 0;

      const action = workspaceAction(command);
      if (action === "monitor") {
        const how = isDurable()
          ? undefined
          : "Read messages once, with `hivecontrol workspace read-messages`.";
        return refuse("`monitor` waits with no time-out, and consumes the message queue.", how);
      }
      if (action === "read-messages" && isDurable()) {
        return refuse("`read-messages` drains the queue that feeds the durable inbox.");
      }
      if ((action === "message-child" || action === "message-parent") && options.send_command) {
        const hint = `Send it with \`${quote(options.send_command)}\`.`;
        return {
          kind: "objection",
          grade: "block",
          message: "This workspace's messages go by another transport.",
          hint,
        };
      }

      const shown = filesShown(command, home);
      if (shown.length === 0) return;
      const inboxes = [...options.inbox_paths.map(resolve), ...described()].map((path) => files.real(path));
      if (inboxes.some((inbox) => shown.some((path) => isInside(inbox, files.real(path))))) {
        return refuse("Reading the inbox's files directly bypasses its cursor.");
      }
    },
  },
});

/** The `inboxPath` of each descriptor at or in these places. */
function describedInboxes(places: string[], { files, home }: World): string[] {
  const inFolder = (folder: string) =>
    files.list(folder).filter(({ name }) => name.endsWith(".json")).map(({ name }) => joinPath(folder, name));
  return places.flatMap((place) => [place, ...inFolder(place)]).flatMap((descriptor) => {
    const inbox = asText(asFields(parseJson(files.read(descriptor) ?? "")).inboxPath);
    return inbox ? resolvePath(parentOf(descriptor), inbox, home) : [];
  });
}
