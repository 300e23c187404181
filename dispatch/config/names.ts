/** What a configuration file may be called. */

export const EXTENSIONS = ["yaml", "yml", "jsonc"];

export const USER_FILES = EXTENSIONS.map((extension) => `config.${extension}`);

/** At the top of a repository, or in one of its packages. */
export const PROJECT_FILES = EXTENSIONS.map((extension) => `.interlock.${extension}`);

/** One person's settings for one project, which git should ignore. */
export const LOCAL_FILE = ".interlock.local.yaml";
