examples:
  - name: a build script is source
    write: { path: build/release.py, content: &swallow "try:\n    upload()\nexcept Exception:\n    pass\n" }
    expect: block
  - name: a built copy is not
    write: { path: build/lib/shop/release.py, content: *swallow }
