examples:
  - { name: likely, stop: The crash is likely a race in the pool., expect: block }
  - { name: presumably, stop: Presumably the token expired., expect: block }
  - { name: seems, stop: The cache seems to be stale., expect: block }
  - { name: an inference, stop: It must be a race condition., expect: block }
  - { name: a hope, stop: That should be fixed now., expect: block }
  - { name: a first-person guess, stop: I suspect the proxy., expect: block }
  - { name: a curly apostrophe, stop: I think it’s the proxy., expect: block }
  - { name: a stray running, stop: The server is running. The delay is probably DNS., expect: block }
  - { name: a host and port, stop: "db.internal:5432 is probably down.", expect: block }
  - { name: not checked, stop: It is probably DNS. I haven’t checked. }
  - { name: will check, stop: It is probably DNS; I'll verify that next. }
  - { name: a file and line, stop: "The cause is likely the default at src/pool.ts:41." }
  - { name: data, stop: "The logs show 40 retries, so it is probably DNS." }
  - { name: a code block, stop: "Done.\n\n```\n# probably slow\n```" }
  - { name: inline code, stop: "I renamed `probably` to `maybe`." }
  - { name: a quotation, stop: 'The comment reads "this is probably slow".' }
  - { name: requirements, stop: Names must be unique. The port should be an integer. }
  - { name: a question, stop: Which of these is likely to matter to you? }
  - { name: a retry, stop: It is probably DNS., fields: { stop_hook_active: true } }
  - name: the message in the transcript
    transcript: [{ say: It is probably DNS. }]
    stop: ""
    expect: block
  - name: the event's message comes first
    transcript: [{ say: It is probably DNS. }]
    stop: It is DNS.
  - name: never twice for one text
    steps:
      - { stop: It is probably DNS., expect: block }
      - { stop: It is probably DNS. }
  - name: three times a session
    steps:
      - { stop: Probably one., expect: block }
      - { stop: Probably two., expect: block }
      - { stop: Probably three., expect: block }
      - { stop: Probably four. }
