examples:
  - name: the integrator's transcript is archived before compaction
    env: { INTERLOCK_INTEGRATOR: "1" }
    transcript: [{ prompt: Merge the parser branch. }]
    event: PreCompact
    leaves: { ~/.interlock/archive: Merge the parser branch. }
  - name: any other session is left alone
    transcript: [{ prompt: Merge the parser branch. }]
    event: PreCompact
