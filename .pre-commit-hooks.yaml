# For https://pre-commit.com. Both hooks need `interlock` on PATH. List both, as docs/ci.md shows.
- id: interlock
  name: Interlock
  description: Stops weakened tests, swallowed errors and credentials from being committed.
  entry: interlock check --staged
  language: system
  pass_filenames: false
  always_run: true
  stages: [pre-commit]
  minimum_pre_commit_version: "3.2.0"

# It finds the message itself, as a top-level `files` or `exclude` would keep pre-commit from naming the file.
- id: interlock-commit-msg
  name: Interlock, with the message
  description: >-
    Takes the check over once the message is written, so that its trailers count.
    Needs `default_install_hook_types: [pre-commit, commit-msg]` in the configuration.
  entry: interlock check --staged --commit-msg
  language: system
  pass_filenames: false
  always_run: true
  stages: [commit-msg]
  minimum_pre_commit_version: "3.2.0"
