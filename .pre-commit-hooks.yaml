# For https://pre-commit.com. Both hooks need `interlock` on PATH; use one of them.
- id: interlock
  name: Interlock
  description: Stops weakened tests, swallowed errors and credentials from being committed.
  entry: interlock check --staged
  language: system
  pass_filenames: false
  always_run: true
  stages: [pre-commit]

- id: interlock-commit-msg
  name: Interlock
  description: The same check once the message is written, so that its trailers can acknowledge a removal.
  entry: interlock check --staged --message
  language: system
  always_run: true
  stages: [commit-msg]
