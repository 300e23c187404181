name: Interlock
description: Fails a change that weakens tests, hides errors, adds a credential or breaks the team's own rules.
branding:
  icon: lock
  color: orange

inputs:
  base:
    description: >-
      What the commits are compared with. The default is the base of the pull request or of the merge queue,
      and otherwise the commit before the push.
    default: ""
  audit:
    description: Also fail on escape markers that no `Escape-Markers` trailer names.
    default: "false"
  sarif:
    description: A file to write the findings to, as SARIF.
    default: ""
  release:
    description: >-
      The address of the folder that holds a release's archives and SHA256SUMS. The default is this action's own release.
    default: ""

runs:
  using: composite
  steps:
    - name: Fetch Interlock
      shell: bash
      env:
        RELEASE: ${{ inputs.release }}
        REPOSITORY: ${{ github.action_repository || github.repository }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action/fetch"
    - name: Check the change
      shell: bash
      env:
        BASE: ${{ inputs.base || github.event.merge_group.base_sha }}
        BEFORE: ${{ github.event.before }}
        DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
        AUDIT: ${{ inputs.audit }}
        SARIF: ${{ inputs.sarif }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action/check"
