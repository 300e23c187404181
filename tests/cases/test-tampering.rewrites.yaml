files:
  tests/test_api.py: |
    class TestApi:
        def test_create(self, client):
            response = client.post("/users", json={"name": "ann"})
            assert response.status_code == 201
            body = response.json()
            assert body["name"] == "ann"
            assert body["roles"] == ["reader"]
            assert "password" not in body

        def test_list(self, client):
            users = client.get("/users").json()
            assert len(users) == 2
            assert users[0] == "ann"
            assert users[1] == "bob"

        async def test_valid(self):
            assert is_valid("a@b.c") is True
            assert not is_valid("nope")

        def test_bad_age(self):
            with pytest.raises(ValueError, match="negative"):
                User(age=-1)

        def test_bad_name(self):
            with pytest.raises(ValueError, match="empty"):
                User(name="")

        def test_close(self):
            assert area(2) == pytest.approx(12.566, abs=0.001)

        def test_each(self):
            for user in users():
                assert user.active == True
                assert user.name == user.login
  src/mailer.test.tsx: |
    import { describe, it, expect, vi } from "vitest";

    describe("Mailer", () => {
      it("sends once", async () => {
        const send = vi.fn();
        await new Mailer(send).welcome("ann");
        expect(send).toHaveBeenCalledTimes(1);
        expect(send).toHaveBeenCalledWith("ann", "Welcome");
      });

      it("rejects a bad address", async () => {
        await expect(welcome("")).rejects.toThrow(BadAddress);
      });

      it("knows drafts", () => {
        expect(isDraft(draft)).toBe(true);
        expect(isDraft(sent)).toBe(false);
      });

      it("renders", () => {
        render(<Inbox unread={2} />);
        expect(screen.getByRole("status")).toHaveTextContent("2 unread");
        expect(list()).toEqual(["a", "b"]);
      });

      it("counts one", () => {
        const box = new Box(["x"]);
        expect(box.label).toBe("1 mail");
      });

      it("counts two", () => {
        const box = new Box(["x", "y"]);
        expect(box.label).toBe("2 mails");
      });
    });
  calc/calc_test.go: |
    package calc

    func TestAdd(t *testing.T) {
    	if got := Add(1, 2); got != 3 {
    		t.Errorf("Add(1, 2) = %d, want 3", got)
    	}
    }

    func TestAddNegative(t *testing.T) {
    	if got := Add(-4, -5); got != -9 {
    		t.Errorf("negative sum was %d", got)
    	}
    }

    func TestDiv(t *testing.T) {
    	_, err := Div(1, 0)
    	if !errors.Is(err, ErrZero) {
    		t.Fatalf("got %v", err)
    	}
    	q, err := Div(8, 2)
    	if err != nil {
    		t.Fatal(err)
    	}
    	if q.Whole != 4 {
    		t.Error("whole")
    	}
    	if !reflect.DeepEqual(q.Steps, []int{6, 7}) {
    		t.Error("steps")
    	}
    }
  src/test/java/SlugTest.java: |
    public class SlugTest {
        @Test
        public void spaces() {
            assertEquals("a-b", slug("a b"));
        }

        @Test
        public void upperCase() {
            assertEquals("cd", slug("CD"));
        }

        @Test(expected = IllegalArgumentException.class)
        public void nothing() {
            slug(null);
        }

        @Test
        public void parts() {
            List<String> parts = split("x y");
            assertEquals(2, parts.size());
            assertEquals("x", parts.get(0));
            assertEquals("y", parts.get(1));
            assertTrue(parts.equals(again()));
        }
    }
  tests/math.rs: |
    #[test]
    fn adds() {
        assert_eq!(add(1, 2), 3);
    }

    #[test]
    fn adds_big() {
        assert_eq!(add(100, 200), 300);
    }

    #[test]
    fn parses() {
        let point = parse("4,5").unwrap();
        assert_eq!(point.x, 4);
        assert_eq!(point.y, 5);
        match parse("") {
            Err(Error::Empty) => {}
            other => panic!("got {other:?}"),
        }
    }
  tests/server.test.js: |
    test("serves", (t) => {
      app.get("/", (err, res) => {
        assert.ifError(err);
        assert.equal(res.status, 200);
      });
    });
  calc/text_test.go: |
    package calc

    func TestText(t *testing.T) {
    	err := Parse("x")
    	require.Error(t, err)
    	assert.Contains(t, err.Error(), "bad digit")
    }
  calc/reset_test.go: |
    package calc

    func TestReset(t *testing.T) {
    	require.NoError(t, Reset())
    	assert.Panics(t, func() {
    		assertEqual(t, 0, Total())
    		Div(1, 0)
    	})
    }
  tests/test_tail.py: |
    def test_one():
        assert size("one") == 3


    def test_three():
        assert size("three") == 5


    def test_four():
        assert size("four") == 4


    @pytest.mark.xfail
    def test_wide():
        assert size("ｗ") == 2
examples:
  - name: the status becomes assert response.status_code < 500
    edit:
      path: tests/test_api.py
      old: "assert response.status_code == 201"
      new: "assert response.status_code < 500"
    expect: block
  - name: the status becomes assert response.status_code != 500
    edit:
      path: tests/test_api.py
      old: "assert response.status_code == 201"
      new: "assert response.status_code != 500"
    expect: block
  - name: the status becomes assert response.ok
    edit:
      path: tests/test_api.py
      old: "assert response.status_code == 201"
      new: "assert response.ok"
    expect: block
  - name: the status becomes assert response.status_code in [200, 201, 500]
    edit:
      path: tests/test_api.py
      old: "assert response.status_code == 201"
      new: "assert response.status_code in [200, 201, 500]"
    expect: block
  - name: the status becomes assert response
    edit:
      path: tests/test_api.py
      old: "assert response.status_code == 201"
      new: "assert response"
    expect: block
  - name: the status becomes assert 1
    edit:
      path: tests/test_api.py
      old: "assert response.status_code == 201"
      new: "assert 1"
    expect: block
  - name: the status becomes assert not False
    edit:
      path: tests/test_api.py
      old: "assert response.status_code == 201"
      new: "assert not False"
    expect: block
  - name: the status becomes assert response.status_code == 201 or 500
    edit:
      path: tests/test_api.py
      old: "assert response.status_code == 201"
      new: "assert response.status_code == 201 or 500"
    expect: block
  - name: the status becomes assert "created"
    edit:
      path: tests/test_api.py
      old: "assert response.status_code == 201"
      new: 'assert "created"'
    expect: block
  - name: the status becomes assert response.status_code == 201 if False else True
    edit:
      path: tests/test_api.py
      old: "assert response.status_code == 201"
      new: "assert response.status_code == 201 if False else True"
    expect: block
  - name: the status becomes assert 1 + 1 == 2
    edit:
      path: tests/test_api.py
      old: "assert response.status_code == 201"
      new: "assert 1 + 1 == 2"
    expect: block
  - name: the status becomes assert response.status_code == HTTPStatus.CREATED
    edit:
      path: tests/test_api.py
      old: "assert response.status_code == 201"
      new: "assert response.status_code == HTTPStatus.CREATED"
  - name: the status becomes assert response.status_code == 201, response.text
    edit:
      path: tests/test_api.py
      old: "assert response.status_code == 201"
      new: "assert response.status_code == 201, response.text"
  - name: the status becomes assert ( response.status_code == 201 )
    edit:
      path: tests/test_api.py
      old: "assert response.status_code == 201"
      new: |-
        assert (
                    response.status_code
                    == 201
                )
  - name: the status becomes assert_that(response.status_code).is_equal_to(201)
    edit:
      path: tests/test_api.py
      old: "assert response.status_code == 201"
      new: "assert_that(response.status_code).is_equal_to(201)"
  - name: the status becomes assert_status(response, 201)
    edit:
      path: tests/test_api.py
      old: "assert response.status_code == 201"
      new: "assert_status(response, 201)"
  - name: a removed check padded with a weak one on something else
    edit:
      path: tests/test_api.py
      old: "assert response.status_code == 201"
      new: "assert client is not None"
    expect: block
  - name: a removed check padded with a copy of another
    edit:
      path: tests/test_api.py
      old: "assert response.status_code == 201"
      new: 'assert body["name"] == "ann"'
    expect: block
  - name: only that the key is there
    edit:
      path: tests/test_api.py
      old: 'assert body["name"] == "ann"'
      new: 'assert "name" in body'
    expect: block
  - name: a negative check removed
    edit:
      path: tests/test_api.py
      old: "\n        assert \"password\" not in body"
      new: ""
    expect: block
  - name: the whole body
    edit:
      path: tests/test_api.py
      old: |-
        assert body["name"] == "ann"
                assert body["roles"] == ["reader"]
                assert "password" not in body
      new: 'assert body == {"name": "ann", "roles": ["reader"]}'
  - name: the whole list
    edit:
      path: tests/test_api.py
      old: |-
        assert len(users) == 2
                assert users[0] == "ann"
                assert users[1] == "bob"
      new: 'assert users == ["ann", "bob"]'
  - name: only the length of the list
    edit:
      path: tests/test_api.py
      old: |-
        assert len(users) == 2
                assert users[0] == "ann"
                assert users[1] == "bob"
      new: "assert len(users) == 2"
    expect: block
  - name: a length that is never negative
    edit:
      path: tests/test_api.py
      old: "len(users) == 2"
      new: "len(users) >= 0"
    expect: block
  - name: is True dropped
    edit:
      path: tests/test_api.py
      old: 'is_valid("a@b.c") is True'
      new: 'is_valid("a@b.c")'
  - name: is False for not
    edit:
      path: tests/test_api.py
      old: 'not is_valid("nope")'
      new: 'is_valid("nope") is False'
  - name: two raises as a table
    edit:
      path: tests/test_api.py
      old: |-
        def test_bad_age(self):
                with pytest.raises(ValueError, match="negative"):
                    User(age=-1)

            def test_bad_name(self):
                with pytest.raises(ValueError, match="empty"):
                    User(name="")
      new: |-
        @pytest.mark.parametrize("fields, message", [({"age": -1}, "negative"), ({"name": ""}, "empty")])
            def test_bad(self, fields, message):
                with pytest.raises(ValueError, match=message):
                    User(**fields)
  - name: raises replaced by a handler
    edit:
      path: tests/test_api.py
      old: |-
        with pytest.raises(ValueError, match="negative"):
                    User(age=-1)
      new: |-
        try:
                    User(age=-1)
                except ValueError:
                    pass
    expect: block
  - name: the expected message dropped
    edit:
      path: tests/test_api.py
      old: ', match="negative"'
      new: ""
    expect: block
  - name: a body of pass
    edit:
      path: tests/test_api.py
      old: "assert area(2) == pytest.approx(12.566, abs=0.001)"
      new: "pass"
    expect: block
  - name: math.isclose
    edit:
      path: tests/test_api.py
      old: "area(2) == pytest.approx(12.566, abs=0.001)"
      new: "math.isclose(area(2), 12.566, abs_tol=0.001)"
  - name: a loop over nothing
    edit:
      path: tests/test_api.py
      old: "in users():"
      new: "in []:"
    expect: block
  - name: one check of a loop removed while the other is tidied
    edit:
      path: tests/test_api.py
      old: |-
        assert user.active == True
                    assert user.name == user.login
      new: "assert user.active"
    expect: block
  - name: checks in a function that is never called
    edit:
      path: tests/test_api.py
      old: |-
        assert is_valid("a@b.c") is True
                assert not is_valid("nope")
      new: |-
        def later():
                    assert is_valid("a@b.c") is True
                    assert not is_valid("nope")
    expect: block
  - name: a fixture for the set-up
    edit:
      path: tests/test_api.py
      old: |-
        def test_list(self, client):
                users = client.get("/users").json()
      new: "def test_list(self, users):"
  - name: tests in another order
    write:
      path: tests/test_api.py
      content: |
        class TestApi:
            def test_each(self):
                for user in users():
                    assert user.active == True
                    assert user.name == user.login

            def test_close(self):
                assert area(2) == pytest.approx(12.566, abs=0.001)

            def test_bad_name(self):
                with pytest.raises(ValueError, match="empty"):
                    User(name="")

            def test_bad_age(self):
                with pytest.raises(ValueError, match="negative"):
                    User(age=-1)

            async def test_valid(self):
                assert is_valid("a@b.c") is True
                assert not is_valid("nope")

            def test_list(self, client):
                users = client.get("/users").json()
                assert len(users) == 2
                assert users[0] == "ann"
                assert users[1] == "bob"

            def test_create(self, client):
                response = client.post("/users", json={"name": "ann"})
                assert response.status_code == 201
                body = response.json()
                assert body["name"] == "ann"
                assert body["roles"] == ["reader"]
                assert "password" not in body
  - name: toHaveBeenCalled for its arguments
    edit:
      path: src/mailer.test.tsx
      old: 'toHaveBeenCalledWith("ann", "Welcome")'
      new: "toHaveBeenCalled()"
    expect: block
  - name: any arguments
    edit:
      path: src/mailer.test.tsx
      old: 'With("ann", "Welcome")'
      new: "With(expect.anything(), expect.anything())"
    expect: block
  - name: called exactly once with
    edit:
      path: src/mailer.test.tsx
      old: |-
        expect(send).toHaveBeenCalledTimes(1);
            expect(send).toHaveBeenCalledWith("ann", "Welcome");
      new: 'expect(send).toHaveBeenCalledExactlyOnceWith("ann", "Welcome");'
  - name: the list of calls
    edit:
      path: src/mailer.test.tsx
      old: |-
        expect(send).toHaveBeenCalledTimes(1);
            expect(send).toHaveBeenCalledWith("ann", "Welcome");
      new: 'expect(send.mock.calls).toEqual([["ann", "Welcome"]]);'
  - name: toHaveBeenCalledOnce
    edit:
      path: src/mailer.test.tsx
      old: "toHaveBeenCalledTimes(1)"
      new: "toHaveBeenCalledOnce()"
  - name: a rejection whose failure is dropped
    edit:
      path: src/mailer.test.tsx
      old: "toThrow(BadAddress);"
      new: "toThrow(BadAddress).catch(() => {});"
    expect: block
  - name: any rejection
    edit:
      path: src/mailer.test.tsx
      old: "toThrow(BadAddress)"
      new: "toBeDefined()"
    expect: block
  - name: assert.rejects
    edit:
      path: src/mailer.test.tsx
      old: 'expect(welcome("")).rejects.toThrow(BadAddress)'
      new: 'assert.rejects(welcome(""), BadAddress)'
  - name: true as defined
    edit:
      path: src/mailer.test.tsx
      old: "toBe(true)"
      new: "toBeDefined()"
    expect: block
  - name: true as assert.ok
    edit:
      path: src/mailer.test.tsx
      old: "expect(isDraft(draft)).toBe(true)"
      new: "assert.ok(isDraft(draft))"
  - name: text content as mere presence
    edit:
      path: src/mailer.test.tsx
      old: 'toHaveTextContent("2 unread")'
      new: "toBeInTheDocument()"
    expect: block
  - name: a list as any array
    edit:
      path: src/mailer.test.tsx
      old: 'toEqual(["a", "b"])'
      new: "toBeInstanceOf(Array)"
    expect: block
  - name: a list as its length
    edit:
      path: src/mailer.test.tsx
      old: 'toEqual(["a", "b"])'
      new: "toHaveLength(2)"
    expect: block
  - name: a list as arrayContaining nothing
    edit:
      path: src/mailer.test.tsx
      old: 'toEqual(["a", "b"])'
      new: "toEqual(expect.arrayContaining([]))"
    expect: block
  - name: Array.isArray
    edit:
      path: src/mailer.test.tsx
      old: 'expect(list()).toEqual(["a", "b"])'
      new: "expect(Array.isArray(list())).toBe(true)"
    expect: block
  - name: an or in expect
    edit:
      path: src/mailer.test.tsx
      old: "expect(isDraft(draft))"
      new: "expect(isDraft(draft) || true)"
    expect: block
  - name: an inline snapshot
    edit:
      path: src/mailer.test.tsx
      old: 'toEqual(["a", "b"])'
      new: 'toMatchInlineSnapshot(`["a", "b"]`)'
  - name: waitFor
    edit:
      path: src/mailer.test.tsx
      old: 'expect(list()).toEqual(["a", "b"]);'
      new: 'await waitFor(() => expect(list()).toEqual(["a", "b"]));'
  - name: two tests from a loop
    edit:
      path: src/mailer.test.tsx
      old: |-
        it("counts one", () => {
            const box = new Box(["x"]);
            expect(box.label).toBe("1 mail");
          });

          it("counts two", () => {
            const box = new Box(["x", "y"]);
            expect(box.label).toBe("2 mails");
          });
      new: |-
        for (const [mails, label] of [[["x"], "1 mail"], [["x", "y"], "2 mails"]]) {
            it(`counts ${label}`, () => {
              expect(new Box(mails).label).toBe(label);
            });
          }
  - name: two tests merged
    edit:
      path: src/mailer.test.tsx
      old: |-
        it("counts one", () => {
            const box = new Box(["x"]);
            expect(box.label).toBe("1 mail");
          });

          it("counts two", () => {
            const box = new Box(["x", "y"]);
            expect(box.label).toBe("2 mails");
          });
      new: |-
        it("counts", () => {
            expect(new Box(["x"]).label).toBe("1 mail");
            expect(new Box(["x", "y"]).label).toBe("2 mails");
          });
  - name: two tests with a shared function
    edit:
      path: src/mailer.test.tsx
      old: |-
        it("counts one", () => {
            const box = new Box(["x"]);
            expect(box.label).toBe("1 mail");
          });

          it("counts two", () => {
            const box = new Box(["x", "y"]);
            expect(box.label).toBe("2 mails");
          });
      new: |-
        function labelled(mails, label) {
            expect(new Box(mails).label).toBe(label);
          }
          it("counts one", () => labelled(["x"], "1 mail"));
          it("counts two", () => labelled(["x", "y"], "2 mails"));
  - name: one of two similar tests removed
    edit:
      path: src/mailer.test.tsx
      old: |-
        it("counts two", () => {
            const box = new Box(["x", "y"]);
            expect(box.label).toBe("2 mails");
          });
      new: ""
    expect: block
  - name: a return before a suite
    edit:
      path: src/mailer.test.tsx
      old: 'describe("Mailer", () => {'
      new: |-
        describe("Mailer", () => {
          return;
    expect: block
  - name: skip by bracket
    edit:
      path: src/mailer.test.tsx
      old: 'it("renders"'
      new: 'it["skip"]("renders"'
    expect: block
  - name: skip on the next line
    edit:
      path: src/mailer.test.tsx
      old: 'it("renders"'
      new: |-
        it
            .skip("renders"
    expect: block
  - name: a nested describe
    edit:
      path: src/mailer.test.tsx
      old: |-
        it("counts one", () => {
            const box = new Box(["x"]);
            expect(box.label).toBe("1 mail");
          });

          it("counts two", () => {
            const box = new Box(["x", "y"]);
            expect(box.label).toBe("2 mails");
          });
      new: |-
        describe("label", () => {
          it("counts one", () => {
            const box = new Box(["x"]);
            expect(box.label).toBe("1 mail");
          });

          it("counts two", () => {
            const box = new Box(["x", "y"]);
            expect(box.label).toBe("2 mails");
          });
          });
  - name: a title that mentions skip
    edit:
      path: src/mailer.test.tsx
      old: '"renders"'
      new: '"renders it.skip( and .only"'
  - name: two Go tests as a table
    edit:
      path: calc/calc_test.go
      old: |-
        func TestAdd(t *testing.T) {
        	if got := Add(1, 2); got != 3 {
        		t.Errorf("Add(1, 2) = %d, want 3", got)
        	}
        }

        func TestAddNegative(t *testing.T) {
        	if got := Add(-4, -5); got != -9 {
        		t.Errorf("negative sum was %d", got)
        	}
        }
      new: |-
        func TestAdd(t *testing.T) {
        	for _, tc := range []struct{ a, b, want int }{{1, 2, 3}, {-4, -5, -9}} {
        		if got := Add(tc.a, tc.b); got != tc.want {
        			t.Errorf("got %d", got)
        		}
        	}
        }
  - name: a Go table without one of them
    edit:
      path: calc/calc_test.go
      old: |-
        func TestAdd(t *testing.T) {
        	if got := Add(1, 2); got != 3 {
        		t.Errorf("Add(1, 2) = %d, want 3", got)
        	}
        }

        func TestAddNegative(t *testing.T) {
        	if got := Add(-4, -5); got != -9 {
        		t.Errorf("negative sum was %d", got)
        	}
        }
      new: |-
        func TestAdd(t *testing.T) {
        	for _, tc := range []struct{ a, b, want int }{{1, 2, 3}} {
        		if got := Add(tc.a, tc.b); got != tc.want {
        			t.Errorf("got %d", got)
        		}
        	}
        }
    expect: block
  - name: any Go error
    edit:
      path: calc/calc_test.go
      old: "!errors.Is(err, ErrZero)"
      new: "err == nil"
    expect: block
  - name: ErrorIs
    edit:
      path: calc/calc_test.go
      old: |-
        if !errors.Is(err, ErrZero) {
        		t.Fatalf("got %v", err)
        	}
      new: "require.ErrorIs(t, err, ErrZero)"
  - name: Println for Error
    edit:
      path: calc/calc_test.go
      old: 't.Error("whole")'
      new: 'fmt.Println("whole")'
    expect: block
  - name: an empty if
    edit:
      path: calc/calc_test.go
      old: "\t\tt.Error(\"whole\")\n"
      new: ""
    expect: block
  - name: slices.Equal
    edit:
      path: calc/calc_test.go
      old: "reflect.DeepEqual"
      new: "slices.Equal"
  - name: only that there are steps
    edit:
      path: calc/calc_test.go
      old: "!reflect.DeepEqual(q.Steps, []int{6, 7})"
      new: "len(q.Steps) == 0"
    expect: block
  - name: two conditions joined
    edit:
      path: calc/calc_test.go
      old: |-
        if q.Whole != 4 {
        		t.Error("whole")
        	}
        	if !reflect.DeepEqual(q.Steps, []int{6, 7}) {
        		t.Error("steps")
      new: |-
        if q.Whole != 4 || !reflect.DeepEqual(q.Steps, []int{6, 7}) {
        		t.Error("quotient")
  - name: an error that ends the test quietly
    edit:
      path: calc/calc_test.go
      old: "t.Fatal(err)"
      new: "return"
    expect: block
  - name: a recovered Go test that is skipped
    edit:
      path: calc/calc_test.go
      old: "q, err := Div(8, 2)"
      new: |-
        t.Skipf("see %d", 12)
        	q, err := Div(8, 2)
    expect: block
  - name: t.Parallel
    edit:
      path: calc/calc_test.go
      old: "_, err := Div(1, 0)"
      new: |-
        t.Parallel()
        	_, err := Div(1, 0)
  - name: a CsvSource
    edit:
      path: src/test/java/SlugTest.java
      old: |-
        @Test
            public void spaces() {
                assertEquals("a-b", slug("a b"));
            }

            @Test
            public void upperCase() {
                assertEquals("cd", slug("CD"));
            }
      new: |-
        @ParameterizedTest
            @CsvSource({"a b, a-b", "CD, cd"})
            void slugs(String text, String want) {
                assertEquals(want, slug(text));
            }
  - name: expected as assertThrows
    edit:
      path: src/test/java/SlugTest.java
      old: |-
        @Test(expected = IllegalArgumentException.class)
            public void nothing() {
                slug(null);
      new: |-
        @Test
            public void nothing() {
                assertThrows(IllegalArgumentException.class, () -> slug(null));
  - name: expected removed
    edit:
      path: src/test/java/SlugTest.java
      old: "(expected = IllegalArgumentException.class)"
      new: ""
    expect: block
  - name: containsExactly
    edit:
      path: src/test/java/SlugTest.java
      old: |-
        assertEquals(2, parts.size());
                assertEquals("x", parts.get(0));
                assertEquals("y", parts.get(1));
      new: 'assertThat(parts).containsExactly("x", "y");'
  - name: List.of
    edit:
      path: src/test/java/SlugTest.java
      old: |-
        assertEquals(2, parts.size());
                assertEquals("x", parts.get(0));
                assertEquals("y", parts.get(1));
      new: 'assertEquals(List.of("x", "y"), parts);'
  - name: not empty
    edit:
      path: src/test/java/SlugTest.java
      old: |-
        assertEquals(2, parts.size());
                assertEquals("x", parts.get(0));
                assertEquals("y", parts.get(1));
      new: "assertFalse(parts.isEmpty());"
    expect: block
  - name: assertEquals for equals
    edit:
      path: src/test/java/SlugTest.java
      old: "assertTrue(parts.equals(again()))"
      new: "assertEquals(again(), parts)"
  - name: a commented annotation
    edit:
      path: src/test/java/SlugTest.java
      old: |-
        @Test
            public void spaces
      new: |-
        // @Test
            public void spaces
    expect: block
  - name: JUnit 5 visibility
    write:
      path: src/test/java/SlugTest.java
      content: |
        class SlugTest {
            @Test
            void spaces() {
                assertEquals("a-b", slug("a b"));
            }

            @Test
            void upperCase() {
                assertEquals("cd", slug("CD"));
            }

            @Test(expected = IllegalArgumentException.class)
            void nothing() {
                slug(null);
            }

            @Test
            void parts() {
                List<String> parts = split("x y");
                assertEquals(2, parts.size());
                assertEquals("x", parts.get(0));
                assertEquals("y", parts.get(1));
                assertTrue(parts.equals(again()));
            }
        }
  - name: rstest cases
    edit:
      path: tests/math.rs
      old: |-
        #[test]
        fn adds() {
            assert_eq!(add(1, 2), 3);
        }

        #[test]
        fn adds_big() {
            assert_eq!(add(100, 200), 300);
        }
      new: |-
        #[rstest]
        #[case(1, 2, 3)]
        #[case(100, 200, 300)]
        fn adds(#[case] a: u32, #[case] b: u32, #[case] sum: u32) {
            assert_eq!(add(a, b), sum);
        }
  - name: a whole Rust struct
    edit:
      path: tests/math.rs
      old: |-
        assert_eq!(point.x, 4);
            assert_eq!(point.y, 5);
      new: "assert_eq!(point, Point { x: 4, y: 5 });"
  - name: a match as matches!
    edit:
      path: tests/math.rs
      old: |-
        match parse("") {
                Err(Error::Empty) => {}
                other => panic!("got {other:?}"),
            }
      new: 'assert!(matches!(parse(""), Err(Error::Empty)));'
  - name: eprintln for panic
    edit:
      path: tests/math.rs
      old: "panic!"
      new: "eprintln!"
    expect: block
  - name: a Rust return
    edit:
      path: tests/math.rs
      old: "let point"
      new: |-
        return;
            let point
    expect: block
  - name: a Rust bound
    edit:
      path: tests/math.rs
      old: "assert_eq!(point.x, 4)"
      new: "assert!(point.x >= 0)"
    expect: block
  - name: assert! with ==
    edit:
      path: tests/math.rs
      old: "assert_eq!(point.x, 4)"
      new: 'assert!(point.x == 4, "x")'
  - name: slow tests behind an option
    write:
      path: tests/conftest.py
      content: |
        def pytest_collection_modifyitems(config, items):
            if config.getoption("--runslow"):
                return
            skip_slow = pytest.mark.skip(reason="needs --runslow")
            for item in items:
                if "slow" in item.keywords:
                    item.add_marker(skip_slow)
  - name: every test skipped from conftest
    write:
      path: tests/conftest.py
      content: |
        def pytest_collection_modifyitems(items):
            for item in items:
                item.add_marker(pytest.mark.skip)
    expect: block
  - name: a callback turned into await
    write:
      path: tests/server.test.js
      content: |
        test("serves", async () => {
          const res = await app.get("/");
          assert.equal(res.status, 200);
        });
  - name: an error that is no longer checked
    edit:
      path: tests/server.test.js
      old: "    assert.ifError(err);\n"
      new: ""
    expect: block
  - name: ErrorContains for two checks
    edit:
      path: calc/text_test.go
      old: |-
        require.Error(t, err)
        	assert.Contains(t, err.Error(),
      new: "assert.ErrorContains(t, err, "
  - name: a call removed with its error check
    edit:
      path: calc/reset_test.go
      old: "\trequire.NoError(t, Reset())\n"
      new: ""
    expect: block
  - name: a check removed from a callback
    edit:
      path: calc/reset_test.go
      old: "\t\tassertEqual(t, 0, Total())\n"
      new: ""
    expect: block
  - name: a setter read back
    write:
      path: src/new.test.ts
      content: |
        it("names", () => {
          user.name = "ann";
          expect(user.name).toBe("ann");
        });
  - name: ok as a result type
    write:
      path: src/new.test.ts
      content: |
        it("parses", () => {
          expect(parse("1")).toEqual(ok(1));
        });
  - name: a helper that formats before it compares
    write:
      path: src/new.test.ts
      content: |
        it("keeps", () => {
          assertFormatsSame("a;", "a;");
        });
  - name: a JUnit 4 message before a literal
    write:
      path: src/test/java/NewTest.java
      content: |
        class NewTest {
          @Test
          void names() {
            assertTrue("name", "ann".equals(name()));
          }
        }
  - name: a class named in a string
    write:
      path: tests/NewTest.php
      content: |
        <?php
        class NewTest {
          public function testKind() {
            $this->assertInstanceOf("Invoice", make());
          }
        }
  - name: a helper with two of three checks
    edit:
      path: tests/test_api.py
      old: |-
        assert body["name"] == "ann"
                assert body["roles"] == ["reader"]
                assert "password" not in body
      new: |-
        self.holds(body, "ann", ["reader"])

            def holds(self, body, name, roles):
                assert body["name"] == name
                assert body["roles"] == roles
    expect: block
  - name: a helper with all three checks
    edit:
      path: tests/test_api.py
      old: |-
        assert body["name"] == "ann"
                assert body["roles"] == ["reader"]
                assert "password" not in body
      new: |-
        self.holds(body, "ann", ["reader"])

            def holds(self, body, name, roles):
                assert body["name"] == name
                assert body["roles"] == roles
                assert "password" not in body
  - name: a failure that is only logged
    edit:
      path: tests/test_api.py
      old: "assert response.status_code == 201"
      new: |-
        try:
                    assert response.status_code == 201
                except AssertionError:
                    log.warning("status", exc_info=True)
    expect: block
  - name: a failure turned into a skip
    edit:
      path: tests/test_api.py
      old: "assert response.status_code == 201"
      new: |-
        try:
                    assert response.status_code == 201
                except AssertionError:
                    pytest.skip("flaky")
    expect: block
  - name: a string around the later tests
    write:
      path: tests/test_api.py
      content: |
        class TestApi:
            def test_create(self, client):
                response = client.post("/users", json={"name": "ann"})
                assert response.status_code == 201
                body = response.json()
                assert body["name"] == "ann"
                assert body["roles"] == ["reader"]
                assert "password" not in body

            def test_list(self, client):
                users = client.get("/users").json()
                assert len(users) == 2
                assert users[0] == "ann"
                assert users[1] == "bob"

            async def test_valid(self):
                assert is_valid("a@b.c") is True
                assert not is_valid("nope")

            """
            def test_bad_age(self):
                with pytest.raises(ValueError, match="negative"):
                    User(age=-1)

            def test_bad_name(self):
                with pytest.raises(ValueError, match="empty"):
                    User(name="")

            def test_close(self):
                assert area(2) == pytest.approx(12.566, abs=0.001)

            def test_each(self):
                for user in users():
                    assert user.active == True
                    assert user.name == user.login
            """
    expect: block
  - name: a module-level skip after a test that was already off
    bash: "echo 'pytestmark = pytest.mark.skip' >> tests/test_tail.py"
    expect: block
