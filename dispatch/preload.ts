/**
 * What both commands and edits need under the default configuration. Dispatch still reaches these through
 * `import()`; naming them here has the bundler put them in the entry's file, which saves loading them one by one.
 */
import "../adapters/claude/adapter.ts";
import "../guards/analysis/credentials/cues.ts";
import "../guards/analysis/edits/changes.ts";
import "../guards/analysis/files/classify.ts";
import "../guards/integrity/protected-files.ts";
import "../guards/integrity/silenced-checks.ts";
import "../guards/safety/destructive-commands.ts";
import "../guards/safety/user-instructions.ts";
