# Copy to .github/workflows/, and put in OWNER, whose copy of Interlock you use.
name: Interlock
on: [pull_request, merge_group]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          # The branch itself, and not GitHub's trial merge, has the lines that trailers and annotations name.
          ref: ${{ github.event.pull_request.head.sha }}
      - uses: OWNER/interlock@v0.2.0
        with:
          audit: true
