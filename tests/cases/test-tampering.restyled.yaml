examples:
  - name: tests that expect an error become one table
    files:
      tests/test_add.py: |
        def test_zero():
            with pytest.raises(ValueError):
                add(0)

        def test_minus():
            with pytest.raises(ValueError):
                add(-7)
    steps:
      - write:
          path: tests/test_add.py
          content: |
            @pytest.mark.parametrize("count", [0, -7])
            def test_refused(count):
                with pytest.raises(ValueError):
                    add(count)
      - write:
          path: tests/test_add.py
          content: |
            def test_zero():
                with pytest.raises(ValueError):
                    add(0)
        expect: block
  - name: Mockito's BDD style
    files:
      src/test/java/ShelfTest.java: "class ShelfTest {\n  @Test\n  void stores() {\n    verify(store).put(book);\n  }\n}\n"
    steps:
      - edit: { path: src/test/java/ShelfTest.java, old: verify(store), new: then(store).should() }
      - edit: { path: src/test/java/ShelfTest.java, old: verify(store).put, new: task.then(store).put }
        expect: block
  - name: a Java test that has been ported to Kotlin
    files:
      src/test/java/ShelfTest.java: "class ShelfTest {\n  @Test\n  void holdsFive() {\n    assertEquals(5, shelf.room(0));\n  }\n}\n"
    steps:
      - write: &emptied { path: src/test/java/ShelfTest.java, content: "class ShelfTest {\n}\n" }
        expect: block
      - disk:
          src/test/kotlin/ShelfTest.kt: "class ShelfTest {\n  @Test\n  fun `holds five`() {\n    assertEquals(5, shelf.room(0))\n  }\n}\n"
        write: *emptied
  - name: Pest expects the error after the body
    files:
      tests/ShelfTest.php: "<?php\nit('is full', function () {\n  expect(fn () => put(9))->toThrow(Full::class);\n});\n"
    steps:
      - write:
          path: tests/ShelfTest.php
          content: "<?php\nit('is full', function () {\n  put(9);\n})->throws(Full::class);\n"
      - write: { path: tests/ShelfTest.php, content: "<?php\nit('is full', function () {\n  put(9);\n});\n" }
        expect: block
  - name: NUnit's expected result
    files:
      tests/ShelfTests.cs: "class ShelfTests {\n  [Test]\n  public void Holds() {\n    Assert.AreEqual(5, Shelf.Room(0));\n  }\n}\n"
    steps:
      - write:
          path: tests/ShelfTests.cs
          content: "class ShelfTests {\n  [TestCase(0, ExpectedResult = 5)]\n  public int Holds(int books) {\n    return Shelf.Room(books);\n  }\n}\n"
      - write:
          path: tests/ShelfTests.cs
          content: "class ShelfTests {\n  [TestCase(0)]\n  public void Holds(int books) {\n    Shelf.Room(books);\n  }\n}\n"
        expect: block
  - name: an RSpec one-liner takes a test's place
    files:
      spec/book_spec.rb: "describe Book do\n  it \"needs a title\" do\n    expect(Book.new(title: nil)).not_to be_valid\n  end\nend\n"
    steps:
      - write:
          path: spec/book_spec.rb
          content: "describe Book do\n  it { is_expected.to validate_presence_of(:title) }\nend\n"
        expect: note
      - write: {
          path: spec/book_spec.rb,
          content: "describe Book do\n  it { is_expected.to respond_to(:pages) }\nend\n",
        }
        expect: block
  - name: a test with a computed title is no one-liner
    files:
      tests/shelf.test.js: "it('fills the shelf', () => {\n  expect(room(shelf)).toBe(5);\n});\n"
    write:
      path: tests/shelf.test.js
      content: "it(title, () => {\n  expect(colourOf(shelf, lamp, wall)).toBe('red');\n});\n"
    expect: block
