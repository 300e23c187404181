files:
  store/store_test.go: |
    package store

    func TestGet(t *testing.T) {
    	dir, err := os.MkdirTemp("", "store")
    	if err != nil {
    		t.Fatal(err)
    	}
    	got, err := Open(dir).Get("a")
    	if err != nil {
    		t.Fatalf("get: %v", err)
    	}
    	if got != 1 {
    		t.Errorf("got %d, want 1", got)
    	}
    	t.Run("again", testAgain)
    }

    func TestUser(t *testing.T) {
    	u, err := Load("ann")
    	require.NoError(t, err)
    	assert.Equal(t, "Ann", u.Name)
    	assert.Equal(t, 31, u.Age)
    }

    func TestSize(t *testing.T) {
    	tests := []struct {
    		in   string
    		want int
    	}{
    		{"ab", 2},
    		{"é", 1},
    	}
    	for _, tt := range tests {
    		if got := Size(tt.in); got != tt.want {
    			t.Errorf("Size(%q) = %d", tt.in, got)
    		}
    	}
    }
  src/lib.rs: |
    pub fn parse(text: &str) -> Result<u32, Error> {
        assert!(text.len() < 64);
        text.parse()
    }

    #[cfg(test)]
    mod tests {
        #[test]
        fn parses() {
            assert_eq!(parse("12"), Ok(12));
            assert_eq!(digits("").len(), 0);
        }

        #[test]
        #[should_panic(expected = "too long")]
        fn refuses_long_text() {
            parse(LONG);
        }
    }
examples:
  - name: t.SkipNow
    edit:
      path: store/store_test.go
      old: 'u, err := Load("ann")'
      new: |-
        t.SkipNow()
        	u, err := Load("ann")
    expect: block
  - name: a skip under if true
    edit:
      path: store/store_test.go
      old: 'u, err := Load("ann")'
      new: |-
        if true {
        		t.Skip()
        	}
        	u, err := Load("ann")
    expect: block
  - name: a return in Go
    edit:
      path: store/store_test.go
      old: 'u, err := Load("ann")'
      new: |-
        return
        	u, err := Load("ann")
    expect: block
  - name: a skip in a switch
    edit:
      path: store/store_test.go
      old: 'u, err := Load("ann")'
      new: |-
        switch runtime.GOOS {
        	case "windows":
        		t.Skip("no links")
        	}
        	u, err := Load("ann")
  - name: a helper that skips unless it returned
    edit:
      path: store/store_test.go
      old: "package store"
      new: |-
        package store

        func needsRoot(t *testing.T) {
        	if os.Getuid() == 0 {
        		return
        	}
        	t.Skip("needs root")
        }
  - name: an old-style ignore tag
    edit:
      path: store/store_test.go
      old: "package store"
      new: |-
        // +build ignore

        package store
    expect: block
  - name: a platform tag
    edit:
      path: store/store_test.go
      old: "package store"
      new: |-
        //go:build linux

        package store
  - name: an ignore tag with a reason
    edit:
      path: store/store_test.go
      old: "package store"
      new: |-
        // tampering-ok: the store moved to its own module
        //go:build ignore

        package store
    expect: excused
  - name: a failure turned into a log call
    edit:
      path: store/store_test.go
      old: 't.Errorf("got %d'
      new: 't.Logf("got %d'
    expect: block
  - name: an error turned into a log call
    edit:
      path: store/store_test.go
      old: "t.Fatalf("
      new: "t.Logf("
    expect: block
  - name: an error turned into a skip
    edit:
      path: store/store_test.go
      old: "t.Fatalf("
      new: "t.Skipf("
    expect: block
  - name: a parked result
    edit:
      path: store/store_test.go
      old: |-
        if got != 1 {
        		t.Errorf("got %d, want 1", got)
        	}
      new: "_ = got"
    expect: block
  - name: a condition that never holds
    edit:
      path: store/store_test.go
      old: "got != 1"
      new: "false && got != 1"
    expect: block
  - name: a value against itself in Go
    edit:
      path: store/store_test.go
      old: "got != 1"
      new: "got != got"
    expect: block
  - name: only not zero
    edit:
      path: store/store_test.go
      old: "got != 1"
      new: "got == 0"
    expect: block
  - name: a parked error
    edit:
      path: store/store_test.go
      old: |-
        u, err := Load("ann")
        	require.NoError(t, err)
      new: 'u, _ := Load("ann")'
    expect: block
  - name: a function that no longer fails
    edit:
      path: store/store_test.go
      old: |-
        u, err := Load("ann")
        	require.NoError(t, err)
      new: 'u := Load("ann")'
  - name: a set-up call that cannot fail
    edit:
      path: store/store_test.go
      old: |-
        dir, err := os.MkdirTemp("", "store")
        	if err != nil {
        		t.Fatal(err)
        	}
      new: "dir := t.TempDir()"
  - name: a subtest in a comment
    edit:
      path: store/store_test.go
      old: "t.Run("
      new: "// t.Run("
    expect: block
  - name: a lower-case test
    edit:
      path: store/store_test.go
      old: "func TestUser"
      new: "func testUser"
    expect: block
  - name: a Go row in a comment
    edit:
      path: store/store_test.go
      old: '{"é", 1},'
      new: '// {"é", 1},'
    expect: block
  - name: cmp.Diff
    edit:
      path: store/store_test.go
      old: |-
        assert.Equal(t, "Ann", u.Name)
        	assert.Equal(t, 31, u.Age)
      new: |-
        want := User{Name: "Ann", Age: 31}
        	if diff := cmp.Diff(want, u); diff != "" {
        		t.Error(diff)
        	}
  - name: a whole struct
    edit:
      path: store/store_test.go
      old: |-
        assert.Equal(t, "Ann", u.Name)
        	assert.Equal(t, 31, u.Age)
      new: 'assert.Equal(t, User{Name: "Ann", Age: 31}, u)'
  - name: NotEmpty
    edit:
      path: store/store_test.go
      old: 'Equal(t, "Ann", u.Name)'
      new: "NotEmpty(t, u.Name)"
    expect: block
  - name: a Go helper from another file
    edit:
      path: store/store_test.go
      old: |-
        assert.Equal(t, "Ann", u.Name)
        	assert.Equal(t, 31, u.Age)
      new: 'sameUser(t, u, "Ann", 31)'
  - name: subtests for the rows
    edit:
      path: store/store_test.go
      old: |-
        if got := Size(tt.in); got != tt.want {
        			t.Errorf("Size(%q) = %d", tt.in, got)
        		}
      new: |-
        t.Run(tt.in, func(t *testing.T) {
        			require.Equal(t, tt.want, Size(tt.in))
        		})
  - name: a row passed over
    edit:
      path: store/store_test.go
      old: "if got := Size"
      new: |-
        if tt.in == "é" {
        			continue
        		}
        		if got := Size
    expect: block
  - name: ignore with a reason
    edit:
      path: src/lib.rs
      old: |-
        #[test]
            fn parses
      new: |-
        #[test]
            #[ignore = "flaky"]
            fn parses
    expect: block
  - name: ignore under Miri
    edit:
      path: src/lib.rs
      old: |-
        #[test]
            fn parses
      new: |-
        #[test]
            #[cfg_attr(miri, ignore)]
            fn parses
  - name: the test attribute removed
    edit:
      path: src/lib.rs
      old: |-
        #[test]
            fn parses
      new: "fn parses"
    expect: block
  - name: an async test
    edit:
      path: src/lib.rs
      old: |-
        #[test]
            fn parses
      new: |-
        #[tokio::test]
            async fn parses
  - name: should_panic over a failing test
    edit:
      path: src/lib.rs
      old: |-
        #[test]
            fn parses
      new: |-
        #[test]
            #[should_panic]
            fn parses
    expect: block
  - name: a module that is never built
    edit:
      path: src/lib.rs
      old: "#[cfg(test)]"
      new: "#[cfg(any())]"
    expect: block
  - name: the module removed
    edit:
      path: src/lib.rs
      old: |
        #[cfg(test)]
        mod tests {
            #[test]
            fn parses() {
                assert_eq!(parse("12"), Ok(12));
                assert_eq!(digits("").len(), 0);
            }

            #[test]
            #[should_panic(expected = "too long")]
            fn refuses_long_text() {
                parse(LONG);
            }
        }
      new: ""
    expect: block
  - name: is_ok
    edit:
      path: src/lib.rs
      old: 'assert_eq!(parse("12"), Ok(12));'
      new: 'assert!(parse("12").is_ok());'
    expect: block
  - name: assert!(true)
    edit:
      path: src/lib.rs
      old: 'assert_eq!(parse("12"), Ok(12));'
      new: "assert!(true);"
    expect: block
  - name: a discarded result
    edit:
      path: src/lib.rs
      old: 'assert_eq!(parse("12"), Ok(12));'
      new: 'let _ = parse("12");'
    expect: block
  - name: unwrap
    edit:
      path: src/lib.rs
      old: 'assert_eq!(parse("12"), Ok(12));'
      new: 'assert_eq!(parse("12").unwrap(), 12);'
  - name: matches!
    edit:
      path: src/lib.rs
      old: 'assert_eq!(parse("12"), Ok(12));'
      new: 'assert!(matches!(parse("12"), Ok(12)));'
  - name: is_empty
    edit:
      path: src/lib.rs
      old: 'assert_eq!(digits("").len(), 0)'
      new: 'assert!(digits("").is_empty())'
  - name: should_panic removed
    edit:
      path: src/lib.rs
      old: "    #[should_panic(expected = \"too long\")]\n"
      new: ""
    expect: block
  - name: an assertion of the source
    edit:
      path: src/lib.rs
      old: "    assert!(text.len() < 64);\n"
      new: ""
