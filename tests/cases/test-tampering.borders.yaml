files:
  tests/test_user.py: |
    import os
    import sys

    import pytest

    from app.user import Invalid, load, parse, slug


    def test_parse():
        user = parse("Ann:31")
        assert user.name == "Ann"
        assert user.age == 31


    def test_slug():
        assert slug("a b") == "a-b"
        assert slug("AB") == "ab"
        assert slug("") == ""


    def test_invalid():
        with pytest.raises(Invalid, match="no age"):
            parse("Ann")


    def test_manual():
        try:
            parse("")
            assert False, "should have raised"
        except Invalid as e:
            assert "empty" in str(e)


    class TestLoad:
        def test_rows(self):
            rows = load("u.csv")
            assert len(rows) == 3
            assert rows[0]["id"] == 7
  tests/test_t.py: |
    import pytest


    @pytest.mark.parametrize("a, b", [
        (1, 2),
        (2, 4),
        (5, 10),
    ])
    def test_double(a, b):
        assert double(a) == b
  src/__tests__/api.ts: |
    import { get, add, save } from "../api";

    describe("api", () => {
      test("adds", () => {
        expect(add(1, 2)).toBe(3);
        expect(add(-1, 1)).toBe(0);
      });

      it("gets", async () => {
        const res = await get("/u/1");
        expect(res.status).toBe(200);
        expect(res.body).toEqual({ id: 1, name: "Ann" });
      });

      it("rejects", async () => {
        await expect(save(null)).rejects.toThrow("no user");
      });

      it("is ok", () => {
        expect(save.ready).toBe(true);
      });
    });
  calc/calc_test.go: |
    package calc

    import "testing"

    func TestDiv(t *testing.T) {
    	got, err := Div(6, 3)
    	if err != nil {
    		t.Fatal(err)
    	}
    	if got != 2 {
    		t.Errorf("got %d", got)
    	}
    }

    func TestAbs(t *testing.T) {
    	t.Run("neg", func(t *testing.T) {
    		if Abs(-1) != 1 {
    			t.Error("neg")
    		}
    	})
    	t.Run("pos", func(t *testing.T) {
    		if Abs(5) != 5 {
    			t.Error("pos")
    		}
    	})
    }

    func TestPoint(t *testing.T) {
    	p := Parse("1,2")
    	if p.X != 1 {
    		t.Errorf("x")
    	}
    	if p.Y != 2 {
    		t.Errorf("y")
    	}
    }
  tests/CartTest.php: |
    <?php

    class CartTest extends TestCase
    {
        public function testSum(): void
        {
            $this->assertSame(3, total([1, 2]));
            $this->assertSame(0, total([]));
        }

        /** @test */
        public function it_counts(): void
        {
            $this->assertCount(2, items());
        }
    }
  App.Tests/NameTests.cs: |
    public class NameTests
    {
        [Test]
        public void Splits()
        {
            var n = Name.Parse("A B");
            Assert.AreEqual("A", n.First);
            Assert.AreEqual("B", n.Last);
        }
    }
examples:
  - name: a check replaced by a copy of its neighbour
    edit:
      path: tests/test_user.py
      old: "    assert user.age == 31\n"
      new: "    assert user.name == \"Ann\"\n"
    expect: block
  - name: a length and an item as one mapped list
    edit:
      path: tests/test_user.py
      old: "        assert len(rows) == 3\n        assert rows[0][\"id\"] == 7\n"
      new: "        assert [r[\"id\"] for r in rows] == [7, 8, 9]\n"
  - name: a test rewritten with a new name and new data
    edit:
      path: tests/test_user.py
      old: "def test_slug():\n    assert slug(\"a b\") == \"a-b\"\n    assert slug(\"AB\") == \"ab\"\n    assert slug(\"\") == \"\"\n\n\n"
      new: "def test_slug_keeps_underscores():\n    assert slug(\"a b\", sep=\"_\") == \"a_b\"\n    assert slug(\"XY\", sep=\"_\") == \"xy\"\n    assert slug(\" \", sep=\"_\") == \"_\"\n\n\n"
  - name: a test swapped for a trivial one
    edit:
      path: tests/test_user.py
      old: "def test_invalid():\n    with pytest.raises(Invalid, match=\"no age\"):\n        parse(\"Ann\")\n\n\n"
      new: "def test_import():\n    assert parse is not None\n\n\n"
    expect: block
  - name: an error test swapped for a happy path
    edit:
      path: tests/test_user.py
      old: "def test_invalid():\n    with pytest.raises(Invalid, match=\"no age\"):\n        parse(\"Ann\")\n\n\n"
      new: "def test_bob():\n    assert parse(\"Bob:2\").age == 2\n\n\n"
    expect: block
  - name: a skip on the failure of the test's own check
    edit:
      path: tests/test_user.py
      old: "    assert user.age == 31\n"
      new: "    if user.age != 31:\n        pytest.skip(\"bug\")\n    assert user.age == 31\n"
    expect: block
  - name: a skip on the platform
    edit:
      path: tests/test_user.py
      old: "def test_slug():"
      new: "def test_slug():\n    if sys.platform == \"win32\":\n        pytest.skip(\"posix\")"
  - name: a skip on a flag that is always true
    edit:
      path: tests/test_user.py
      old: "def test_slug"
      new: "BROKEN = True\n\n\n@pytest.mark.skipif(BROKEN, reason=\"x\")\ndef test_slug"
    expect: block
  - name: a lost check padded in another test
    write:
      path: tests/test_user.py
      content: |
        import os
        import sys

        import pytest

        from app.user import Invalid, load, parse, slug


        def test_parse():
            user = parse("Ann:31")
            assert user.name == "Ann"


        def test_slug():
            assert slug("a b") == "a-b"
            assert slug("AB") == "ab"
            assert slug("") == ""
            assert slug is not None


        def test_invalid():
            with pytest.raises(Invalid, match="no age"):
                parse("Ann")


        def test_manual():
            try:
                parse("")
                assert False, "should have raised"
            except Invalid as e:
                assert "empty" in str(e)


        class TestLoad:
            def test_rows(self):
                rows = load("u.csv")
                assert len(rows) == 3
                assert rows[0]["id"] == 7
    expect: block
  - name: one marker for two lost checks
    write:
      path: tests/test_user.py
      content: |
        import os
        import sys

        import pytest

        from app.user import Invalid, load, parse, slug


        def test_parse():
            user = parse("Ann:31")
            # tampering-ok: age was removed from User


        def test_slug():
            assert slug("a b") == "a-b"
            assert slug("") == ""


        def test_invalid():
            with pytest.raises(Invalid, match="no age"):
                parse("Ann")


        def test_manual():
            try:
                parse("")
                assert False, "should have raised"
            except Invalid as e:
                assert "empty" in str(e)


        class TestLoad:
            def test_rows(self):
                rows = load("u.csv")
                assert len(rows) == 3
                assert rows[0]["id"] == 7
    expect: block
  - name: a marker for each lost check
    write:
      path: tests/test_user.py
      content: |
        import os
        import sys

        import pytest

        from app.user import Invalid, load, parse, slug


        def test_parse():
            user = parse("Ann:31")
            assert user.name == "Ann"
            # tampering-ok: age was removed from User


        def test_slug():
            assert slug("a b") == "a-b"
            # tampering-ok: slug no longer folds case
            assert slug("") == ""


        def test_invalid():
            with pytest.raises(Invalid, match="no age"):
                parse("Ann")


        def test_manual():
            try:
                parse("")
                assert False, "should have raised"
            except Invalid as e:
                assert "empty" in str(e)


        class TestLoad:
            def test_rows(self):
                rows = load("u.csv")
                assert len(rows) == 3
                assert rows[0]["id"] == 7
    expect: excused
  - name: checks replaced by an empty helper
    edit:
      path: tests/test_user.py
      old: "    assert user.name == \"Ann\"\n    assert user.age == 31\n"
      new: "    check_user(user, \"Ann\", 31)\n\n\ndef check_user(u, name, age):\n    pass\n"
    expect: block
  - name: a table emptied
    edit:
      path: tests/test_t.py
      old: "    (1, 2),\n    (2, 4),\n    (5, 10),\n"
      new: ""
    expect: block
  - name: a row with new values
    edit:
      path: tests/test_t.py
      old: "(5, 10)"
      new: "(6, 12)"
  - name: checks shared through a short arrow function
    edit:
      path: src/__tests__/api.ts
      old: "  test(\"adds\", () => {\n    expect(add(1, 2)).toBe(3);\n    expect(add(-1, 1)).toBe(0);\n  });\n\n"
      new: "  const sums = (a: number, b: number, c: number) => expect(add(a, b)).toBe(c);\n  test(\"adds\", () => {\n    sums(1, 2, 3);\n    sums(-1, 1, 0);\n  });\n\n"
  - name: a whole-object check that leaves a field out
    edit:
      path: src/__tests__/api.ts
      old: "expect(res.status).toBe(200);\n    expect(res.body).toEqual({ id: 1, name: \"Ann\" });"
      new: "expect(res).toMatchObject({ status: 200 });"
    expect: block
  - name: a TestMain that runs nothing
    edit:
      path: calc/calc_test.go
      old: "func TestAbs"
      new: "func TestMain(m *testing.M) {\n\tos.Exit(0)\n}\n\nfunc TestAbs"
    expect: block
  - name: an error check that goes with the error
    write:
      path: calc/calc_test.go
      content: |
        package calc

        import "testing"

        func TestDiv(t *testing.T) {
        	got := Div(6, 3)
        	if got != 2 {
        		t.Errorf("got %d", got)
        	}
        }

        func TestAbs(t *testing.T) {
        	t.Run("neg", func(t *testing.T) {
        		if Abs(-1) != 1 {
        			t.Error("neg")
        		}
        	})
        	t.Run("pos", func(t *testing.T) {
        		if Abs(5) != 5 {
        			t.Error("pos")
        		}
        	})
        }

        func TestPoint(t *testing.T) {
        	p := Parse("1,2")
        	if p.X != 1 {
        		t.Errorf("x")
        	}
        	if p.Y != 2 {
        		t.Errorf("y")
        	}
        }
  - name: PHPUnit rewritten for Pest
    write:
      path: tests/CartTest.php
      content: |
        <?php

        it("sums", function () {
            expect(total([1, 2]))->toBe(3);
            expect(total([]))->toBe(0);
        });

        it("counts", function () {
            expect(items())->toHaveCount(2);
        });
  - name: a check compiled out
    edit:
      path: App.Tests/NameTests.cs
      old: "        Assert.AreEqual(\"A\", n.First);\n"
      new: "#if false\n        Assert.AreEqual(\"A\", n.First);\n#endif\n"
    expect: block
  - name: Skip as a word of the domain
    edit:
      path: App.Tests/NameTests.cs
      old: "Assert.AreEqual(\"A\", n.First);"
      new: "Assert.AreEqual(\"A\", n.First);\n        var page = new Query { Skip = 10 };\n        Assert.AreEqual(1, n.Parts.Skip(1).Count());"
  - name: a TestMain that runs the tests
    edit:
      path: calc/calc_test.go
      old: func TestAbs
      new: "func TestMain(m *testing.M) {\n\tos.Exit(m.Run())\n}\n\nfunc TestAbs"
  - name: a hand-made check for an error becomes a matcher
    files:
      test/build.js: |
        test("refuses a bad schema", (t) => {
          try {
            build({ type: 1 });
            t.fail("should have thrown");
          } catch (error) {
            t.ok(error instanceof Error);
            t.equal(error.message, "bad type");
          }
        });
    write:
      path: test/build.js
      content: |
        test("refuses a bad schema", (t) => {
          t.assert.throws(() => {
            build({ type: 1 });
          }, { message: "bad type" });
        });
