examples:
  - name: a guessed cause
    stop: The time-out is probably caused by the connection pool.
    expect: block
    says: probably
  - name: a fix that was not tried
    stop: I changed the header. It should work now.
    expect: block
  - name: a guess that is called one
    stop: The time-out is probably the connection pool, but that is unverified.
  - name: a requirement
    stop: The name must be unique, so I added an index.
