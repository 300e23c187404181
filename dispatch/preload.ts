/**
 * What nearly every tool call needs under the default configuration. Dispatch still reaches these through
 * `import()`; naming them here has the bundler put them in the entry's file, as one file loads far faster than forty.
 */
import "../adapters/claude/adapter.ts";
import "../guards/analysis/shell/analyse.ts";
import "../guards/integrity/protected-files.ts";
import "../guards/integrity/swallowed-errors.ts";
import "../guards/integrity/test-config.ts";
import "../guards/integrity/test-mutation.ts";
import "../guards/integrity/test-tampering.ts";
import "../guards/integrity/type-only-stubs.ts";
import "../guards/safety/destructive-commands.ts";
import "../guards/safety/git-safety.ts";
import "../guards/safety/secrets.ts";
