options: { threshold: 4 }
examples:
  - name: a run of writes with no read
    write: &write { path: cart.py, content: "TAX = {{n}}\n" }
    after: ok
    times: 4
    expect: advice
    says: [4 writes in a row, riskiest, secrets]
  - name: a test run in between
    steps:
      - { write: *write, after: ok, times: 3 }
      - { bash: pytest -q, after: 3 passed }
      - { write: *write, after: ok }
