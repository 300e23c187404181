examples:
  - name: a subagent that ends without the report
    subagent: general-purpose
    stop: Renamed the function in all four files.
    expect: block
    says: [Changed outside the literal request, Known problems not fixed]
  - name: a label with no answer
    subagent: general-purpose
    stop: "Done.\n\nChanged outside the literal request: none\nKnown problems not fixed:"
    expect: block
    says: has no answer
  - name: a subagent is told the labels as it starts
    subagent: general-purpose
    event: SubagentStart
    expect: advice
    says: "Known problems not fixed:"
  - name: both answers
    subagent: general-purpose
    stop: |
      Renamed the function in all four files.

      **Changed outside the literal request:** none
      **Known problems not fixed:** the changelog still has the old name
  - name: an explorer owes no report
    subagent: Explore
    stop: Orders are priced in src/pricing.py.
