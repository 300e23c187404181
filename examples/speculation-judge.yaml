options: { endpoint: "{{endpoint}}" }
env: { ANTHROPIC_API_KEY: dummy }
examples:
  - name: the judge finds an unsupported cause
    endpoint: &objection
      content: [{ type: text, text: '{"decision": "block", "claim": "The cache causes the outage"}' }]
    stop: The cache causes the outage.
    expect: block
    says: The cache causes the outage
  - name: the judge passes the message
    endpoint: { content: [{ type: text, text: '{"decision": "pass"}' }] }
    stop: I will look at the cache next.
  - name: an answer that cannot be read
    endpoint: { content: [{ type: text, text: "I would block this." }] }
    stop: The cache causes the outage.
  - name: no key
    endpoint: *objection
    env: { ANTHROPIC_API_KEY: "" }
    stop: The cache causes the outage.
