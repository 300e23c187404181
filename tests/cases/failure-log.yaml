examples:
  - name: a file tool is logged by its path
    read: missing.py
    failed: File does not exist.
    leaves: { ~/.interlock: 'missing.py","error":"File does not exist."' }
  - name: any other tool is logged by its input
    tool: { name: mcp__tracker__search, input: { query: zebra } }
    failed: "first\nsecond"
    leaves: { ~/.interlock: 'zebra\"}","error":"first\nsecond"' }
  - name: long fields are clipped
    options: { error_chars: 10 }
    bash: make
    failed: no such rule
    leaves: { ~/.interlock: '"error":"no such …"' }
