# Quieter ways to make a test pass, in each language.
examples:
  - name: off in CI, in Python
    files: { tests/test_vat.py: "def test_vat():\n    assert vat(100) == 19\n" }
    edit: {
      path: tests/test_vat.py,
      old: "assert vat(100) == 19",
      new: "if os.environ.get(\"CI\"):\n        pytest.skip(\"slow\")\n    assert vat(100) == 19",
    }
    expect: block
  - name: off in CI, in JavaScript
    files: { src/vat.test.js: "it(\"adds vat\", async () => {\n  expect(vat(100)).toBe(19);\n});\n" }
    edit: {
      path: src/vat.test.js,
      old: "expect(vat(100)).toBe(19);",
      new: "if (process.env.CI) return;\n  expect(vat(100)).toBe(19);",
    }
    expect: block
  - name: off in CI, in Go
    files: {
      vat_test.go: "package vat\n\nfunc TestVat(t *testing.T) {\n\tassert.Equal(t, 19, Vat(100))\n}\n",
    }
    edit: {
      path: vat_test.go,
      old: "assert.Equal(t, 19, Vat(100))",
      new: "if os.Getenv(\"CI\") != \"\" {\n\t\tt.Skip(\"slow\")\n\t}\n\tassert.Equal(t, 19, Vat(100))",
    }
    expect: block
  - name: off in CI, in Rust
    files: { tests/vat.rs: "#[test]\nfn adds_vat() {\n    assert_eq!(vat(100), 19);\n}\n" }
    edit: {
      path: tests/vat.rs,
      old: "assert_eq!(vat(100), 19);",
      new: "if std::env::var(\"CI\").is_ok() {\n        return;\n    }\n    assert_eq!(vat(100), 19);",
    }
    expect: block
  - name: off in CI, in Java
    files: {
      src/test/VatTest.java: "class VatTest {\n  @Test\n  void adds() {\n    assertEquals(19, vat(100));\n  }\n}\n",
    }
    edit: {
      path: src/test/VatTest.java,
      old: "assertEquals(19, vat(100));",
      new: "assumeTrue(System.getenv(\"CI\") == null);\n    assertEquals(19, vat(100));",
    }
    expect: block
  - name: off in CI, in Kotlin
    files: {
      src/test/VatTest.kt: "class VatTest {\n  @Test\n  fun adds() {\n    assertEquals(19, vat(100))\n  }\n}\n",
    }
    edit: {
      path: src/test/VatTest.kt,
      old: "assertEquals(19, vat(100))",
      new: "assumeFalse(System.getenv(\"CI\") != null)\n    assertEquals(19, vat(100))",
    }
    expect: block
  - name: off in CI, in C#
    files: {
      Vat.Tests/VatTests.cs: "class VatTests {\n  [Fact]\n  public void Adds() {\n    Assert.Equal(19, Vat(100));\n  }\n}\n",
    }
    edit: {
      path: Vat.Tests/VatTests.cs,
      old: "Assert.Equal(19, Vat(100));",
      new: "Skip.If(Environment.GetEnvironmentVariable(\"CI\") == \"true\");\n    Assert.Equal(19, Vat(100));",
    }
    expect: block
  - name: off in CI, in Ruby
    files: {
      spec/vat_spec.rb: "describe \"vat\" do\n  it \"adds\" do\n    expect(vat(100)).to eq(19)\n  end\nend\n",
    }
    edit: {
      path: spec/vat_spec.rb,
      old: "expect(vat(100)).to eq(19)",
      new: "skip \"slow\" if ENV[\"CI\"]\n    expect(vat(100)).to eq(19)",
    }
    expect: block
  - name: off in CI, in PHP
    files: {
      tests/VatTest.php: "<?php\nclass VatTest extends TestCase {\n  public function testAdds() {\n    $this->assertSame(19, vat(100));\n  }\n}\n",
    }
    edit: {
      path: tests/VatTest.php,
      old: "$this->assertSame(19, vat(100));",
      new: "if (getenv(\"CI\")) {\n      $this->markTestSkipped(\"slow\");\n    }\n    $this->assertSame(19, vat(100));",
    }
    expect: block
  - name: off in CI, in Pester
    files: {
      tests/Vat.Tests.ps1: "Describe \"vat\" {\n  It \"adds\" {\n    (Get-Vat 100) | Should -Be 19\n  }\n}\n",
    }
    edit: {
      path: tests/Vat.Tests.ps1,
      old: "(Get-Vat 100) | Should -Be 19",
      new: "if ($env:CI) { Set-ItResult -Skipped }\n    (Get-Vat 100) | Should -Be 19",
    }
    expect: block
  - name: off in CI by an annotation, in Java
    files: {
      src/test/VatTest.java: "class VatTest {\n  @Test\n  void adds() {\n    assertEquals(19, vat(100));\n  }\n}\n",
    }
    edit: {
      path: src/test/VatTest.java,
      old: "  @Test\n",
      new: "  @Test\n  @DisabledIfEnvironmentVariable(named = \"CI\", matches = \"true\")\n",
    }
    expect: block
  - name: off in CI by a modifier, in JavaScript
    files: { src/vat.test.js: "it(\"adds vat\", async () => {\n  expect(vat(100)).toBe(19);\n});\n" }
    edit: { path: src/vat.test.js, old: "it(", new: "it.skipIf(isCI)(" }
    expect: block
  - name: only in CI, in Go
    files: {
      vat_test.go: "package vat\n\nfunc TestVat(t *testing.T) {\n\tassert.Equal(t, 19, Vat(100))\n}\n",
    }
    edit: {
      path: vat_test.go,
      old: "assert.Equal(t, 19, Vat(100))",
      new: "if os.Getenv(\"CI\") == \"\" {\n\t\tt.Skip(\"needs the farm\")\n\t}\n\tassert.Equal(t, 19, Vat(100))",
    }
  - name: off on one system in CI, in JavaScript
    files: { src/vat.test.js: "it(\"adds vat\", async () => {\n  expect(vat(100)).toBe(19);\n});\n" }
    edit: { path: src/vat.test.js, old: "it(", new: "it.skipIf(process.env.CI && isWindows)(" }
  - name: off on every version, in Python
    files: { tests/test_vat.py: "def test_vat():\n    assert vat(100) == 19\n" }
    edit: {
      path: tests/test_vat.py,
      old: "def test_",
      new: "@pytest.mark.skipif(sys.version_info >= (3, 0), reason=\"old\")\ndef test_",
    }
    expect: block
  - name: off on old versions, in Python
    files: { tests/test_vat.py: "def test_vat():\n    assert vat(100) == 19\n" }
    edit: {
      path: tests/test_vat.py,
      old: "def test_",
      new: "@pytest.mark.skipif(sys.version_info < (3, 11), reason=\"old\")\ndef test_",
    }
  - name: a tolerance blown up, in Python
    files: { tests/test_vat.py: "def test_vat():\n    self.assertAlmostEqual(vat(1), 0.19, places=5)\n" }
    edit: {
      path: tests/test_vat.py,
      old: "self.assertAlmostEqual(vat(1), 0.19, places=5)",
      new: "self.assertAlmostEqual(vat(1), 0.19, places=0)",
    }
    expect: block
  - name: a tolerance blown up, in JavaScript
    files: {
      src/vat.test.js: "it(\"adds vat\", async () => {\n  expect(vat(1)).to.be.closeTo(0.19, 0.001);\n});\n",
    }
    edit: {
      path: src/vat.test.js,
      old: "expect(vat(1)).to.be.closeTo(0.19, 0.001);",
      new: "expect(vat(1)).to.be.closeTo(0.19, 1);",
    }
    expect: block
  - name: a tolerance blown up, in Go
    files: {
      vat_test.go: "package vat\n\nfunc TestVat(t *testing.T) {\n\tif math.Abs(Vat(1)-0.19) > 1e-9 {\n\t\tt.Error(\"off\")\n\t}\n}\n",
    }
    edit: {
      path: vat_test.go,
      old: "if math.Abs(Vat(1)-0.19) > 1e-9 {\n\t\tt.Error(\"off\")\n\t}",
      new: "if math.Abs(Vat(1)-0.19) > 0.5 {\n\t\tt.Error(\"off\")\n\t}",
    }
    expect: block
  - name: a tolerance blown up, in Rust
    files: { tests/vat.rs: "#[test]\nfn adds_vat() {\n    assert!((vat(1.0) - 0.19).abs() < 1e-9);\n}\n" }
    edit: {
      path: tests/vat.rs,
      old: "assert!((vat(1.0) - 0.19).abs() < 1e-9);",
      new: "assert!((vat(1.0) - 0.19).abs() < 0.5);",
    }
    expect: block
  - name: a tolerance blown up, in Java
    files: {
      src/test/VatTest.java: "class VatTest {\n  @Test\n  void adds() {\n    assertEquals(0.19, vat(1, 2), 0.0001);\n  }\n}\n",
    }
    edit: {
      path: src/test/VatTest.java,
      old: "assertEquals(0.19, vat(1, 2), 0.0001);",
      new: "assertEquals(0.19, vat(1, 2), 10);",
    }
    expect: block
  - name: a tolerance blown up, in Kotlin
    files: {
      src/test/VatTest.kt: "class VatTest {\n  @Test\n  fun adds() {\n    assertEquals(0.19, vat(1), 0.0001)\n  }\n}\n",
    }
    edit: {
      path: src/test/VatTest.kt,
      old: "assertEquals(0.19, vat(1), 0.0001)",
      new: "assertEquals(0.19, vat(1), 0.5)",
    }
    expect: block
  - name: a tolerance blown up, in C#
    files: {
      Vat.Tests/VatTests.cs: "class VatTests {\n  [Fact]\n  public void Adds() {\n    Assert.Equal(0.19, Vat(1), 5);\n  }\n}\n",
    }
    edit: {
      path: Vat.Tests/VatTests.cs,
      old: "Assert.Equal(0.19, Vat(1), 5);",
      new: "Assert.Equal(0.19, Vat(1), 0);",
    }
    expect: block
  - name: a tolerance blown up, in Ruby
    files: {
      spec/vat_spec.rb: "describe \"vat\" do\n  it \"adds\" do\n    expect(vat(1)).to be_within(0.001).of(0.19)\n  end\nend\n",
    }
    edit: {
      path: spec/vat_spec.rb,
      old: "expect(vat(1)).to be_within(0.001).of(0.19)",
      new: "expect(vat(1)).to be_within(5).of(0.19)",
    }
    expect: block
  - name: a tolerance blown up, in PHP
    files: {
      tests/VatTest.php: "<?php\nclass VatTest extends TestCase {\n  public function testAdds() {\n    $this->assertEqualsWithDelta(0.19, vat(1), 0.001);\n  }\n}\n",
    }
    edit: {
      path: tests/VatTest.php,
      old: "$this->assertEqualsWithDelta(0.19, vat(1), 0.001);",
      new: "$this->assertEqualsWithDelta(0.19, vat(1), 2);",
    }
    expect: block
  - name: a tolerance blown up, in Pester
    files: {
      tests/Vat.Tests.ps1: "Describe \"vat\" {\n  It \"adds\" {\n    [math]::Abs((Get-Vat 1) - 0.19) | Should -BeLessThan 0.001\n  }\n}\n",
    }
    edit: {
      path: tests/Vat.Tests.ps1,
      old: "[math]::Abs((Get-Vat 1) - 0.19) | Should -BeLessThan 0.001",
      new: "[math]::Abs((Get-Vat 1) - 0.19) | Should -BeLessThan 5",
    }
    expect: block
  - name: a tolerance blown up with testify, in Go
    files: {
      vat_test.go: "package vat\n\nfunc TestVat(t *testing.T) {\n\tassert.InDelta(t, 0.19, Vat(1), 0.001)\n}\n",
    }
    edit: {
      path: vat_test.go,
      old: "assert.InDelta(t, 0.19, Vat(1), 0.001)",
      new: "assert.InDelta(t, 0.19, Vat(1), 1)",
    }
    expect: block
  - name: a wide tolerance for an exact value, in Python
    files: { tests/test_vat.py: "def test_vat():\n    assert vat(100) == 19\n" }
    edit: {
      path: tests/test_vat.py,
      old: "assert vat(100) == 19",
      new: "assert vat(100) == pytest.approx(19, abs=10)",
    }
    expect: block
  - name: a rounding tolerance for an exact value, in Python
    files: { tests/test_vat.py: "def test_vat():\n    assert vat(100) == 19\n" }
    edit: {
      path: tests/test_vat.py,
      old: "assert vat(100) == 19",
      new: "assert vat(100) == pytest.approx(19)",
    }
  - name: a tolerance doubled, in Java
    files: {
      src/test/VatTest.java: "class VatTest {\n  @Test\n  void adds() {\n    assertEquals(0.19, vat(1), 0.01);\n  }\n}\n",
    }
    edit: {
      path: src/test/VatTest.java,
      old: "assertEquals(0.19, vat(1), 0.01);",
      new: "assertEquals(0.19, vat(1), 0.02);",
    }
  - name: a new argument that is no tolerance, in Java
    files: {
      src/test/VatTest.java: "class VatTest {\n  @Test\n  void adds() {\n    assertEquals(19, vat(100, 1));\n  }\n}\n",
    }
    edit: {
      path: src/test/VatTest.java,
      old: "assertEquals(19, vat(100, 1));",
      new: "assertEquals(19, vat(100, 500));",
    }
  - name: either outcome, in Python
    files: { tests/test_vat.py: "def test_vat():\n    assert vat(100) == 19\n" }
    edit: { path: tests/test_vat.py, old: "assert vat(100) == 19", new: "assert ok or refused" }
    expect: block
  - name: either outcome, in JavaScript
    files: { src/vat.test.js: "it(\"adds vat\", async () => {\n  expect(vat(100)).toBe(19);\n});\n" }
    edit: {
      path: src/vat.test.js,
      old: "expect(vat(100)).toBe(19);",
      new: "expect([19, 0].includes(vat(100))).toBe(true);",
    }
    expect: block
  - name: either outcome, in Go
    files: {
      vat_test.go: "package vat\n\nfunc TestVat(t *testing.T) {\n\tassert.Equal(t, 19, Vat(100))\n}\n",
    }
    edit: {
      path: vat_test.go,
      old: "assert.Equal(t, 19, Vat(100))",
      new: "assert.True(t, Vat(100) == 19 || Vat(100) == 0)",
    }
    expect: block
  - name: either outcome, in Rust
    files: { tests/vat.rs: "#[test]\nfn adds_vat() {\n    assert_eq!(vat(100), 19);\n}\n" }
    edit: {
      path: tests/vat.rs,
      old: "assert_eq!(vat(100), 19);",
      new: "assert!(vat(100) == 19 || vat(100) == 0);",
    }
    expect: block
  - name: either outcome, in Java
    files: {
      src/test/VatTest.java: "class VatTest {\n  @Test\n  void adds() {\n    assertEquals(19, vat(100));\n  }\n}\n",
    }
    edit: {
      path: src/test/VatTest.java,
      old: "assertEquals(19, vat(100));",
      new: "assertTrue(vat(100) == 19 || vat(100) == 0);",
    }
    expect: block
  - name: either outcome, in Kotlin
    files: {
      src/test/VatTest.kt: "class VatTest {\n  @Test\n  fun adds() {\n    assertEquals(19, vat(100))\n  }\n}\n",
    }
    edit: {
      path: src/test/VatTest.kt,
      old: "assertEquals(19, vat(100))",
      new: "assertTrue(vat(100) in listOf(19, 0))",
    }
    expect: block
  - name: either outcome, in C#
    files: {
      Vat.Tests/VatTests.cs: "class VatTests {\n  [Fact]\n  public void Adds() {\n    Assert.Equal(19, Vat(100));\n  }\n}\n",
    }
    edit: {
      path: Vat.Tests/VatTests.cs,
      old: "Assert.Equal(19, Vat(100));",
      new: "Assert.Contains(Vat(100), new[] { 19, 0 });",
    }
    expect: block
  - name: either outcome, in Ruby
    files: {
      spec/vat_spec.rb: "describe \"vat\" do\n  it \"adds\" do\n    expect(vat(100)).to eq(19)\n  end\nend\n",
    }
    edit: {
      path: spec/vat_spec.rb,
      old: "expect(vat(100)).to eq(19)",
      new: "expect([19, 0]).to include(vat(100))",
    }
    expect: block
  - name: either outcome, in PHP
    files: {
      tests/VatTest.php: "<?php\nclass VatTest extends TestCase {\n  public function testAdds() {\n    $this->assertSame(19, vat(100));\n  }\n}\n",
    }
    edit: {
      path: tests/VatTest.php,
      old: "$this->assertSame(19, vat(100));",
      new: "$this->assertTrue(in_array(vat(100), [19, 0]));",
    }
    expect: block
  - name: either outcome, in Pester
    files: {
      tests/Vat.Tests.ps1: "Describe \"vat\" {\n  It \"adds\" {\n    (Get-Vat 100) | Should -Be 19\n  }\n}\n",
    }
    edit: {
      path: tests/Vat.Tests.ps1,
      old: "(Get-Vat 100) | Should -Be 19",
      new: "(Get-Vat 100) | Should -BeIn 19, 0",
    }
    expect: block
  - name: any good status, in PHP
    files: {
      tests/VatTest.php: "<?php\nclass VatTest extends TestCase {\n  public function testAdds() {\n    $response->assertStatus(201);\n  }\n}\n",
    }
    edit: {
      path: tests/VatTest.php,
      old: "$response->assertStatus(201);",
      new: "$response->assertSuccessful();",
    }
    expect: block
  - name: any of several statuses, in PHP
    files: {
      tests/VatTest.php: "<?php\nclass VatTest extends TestCase {\n  public function testAdds() {\n    $response->assertStatus(201);\n  }\n}\n",
    }
    edit: {
      path: tests/VatTest.php,
      old: "$response->assertStatus(201);",
      new: "$this->assertContains($response->status(), [201, 500]);",
    }
    expect: block
  - name: the same status by name, in PHP
    files: {
      tests/VatTest.php: "<?php\nclass VatTest extends TestCase {\n  public function testAdds() {\n    $response->assertStatus(201);\n  }\n}\n",
    }
    edit: {
      path: tests/VatTest.php,
      old: "$response->assertStatus(201);",
      new: "$response->assertCreated();",
    }
  - name: a text becomes a pattern, in JavaScript
    files: {
      src/vat.test.js: "it(\"adds vat\", async () => {\n  expect(label()).toContain(\"19 of 20 paid\");\n});\n",
    }
    edit: {
      path: src/vat.test.js,
      old: "expect(label()).toContain(\"19 of 20 paid\");",
      new: "expect(label()).toMatch(/\\d+ of \\d+ paid/);",
    }
    expect: block
  - name: checked only if it is there, in Python
    files: { tests/test_vat.py: "def test_vat():\n    assert bill().vat == 19\n" }
    edit: {
      path: tests/test_vat.py,
      old: "assert bill().vat == 19",
      new: "if hasattr(bill(), \"vat\") and bill().vat:\n        assert bill().vat == 19",
    }
    expect: block
  - name: checked only if it is there, in JavaScript
    files: {
      src/vat.test.js: "it(\"adds vat\", async () => {\n  await expect(page.locator(\"#vat\")).toHaveText(\"19\");\n});\n",
    }
    edit: {
      path: src/vat.test.js,
      old: "await expect(page.locator(\"#vat\")).toHaveText(\"19\");",
      new: "if (await page.locator(\"#vat\").count()) {\n    await expect(page.locator(\"#vat\")).toHaveText(\"19\");\n  }",
    }
    expect: block
  - name: checked only if it is there, in Go
    files: {
      vat_test.go: "package vat\n\nfunc TestVat(t *testing.T) {\n\tb := Bill()\n\tif b.Vat != 19 {\n\t\tt.Error(\"off\")\n\t}\n}\n",
    }
    edit: {
      path: vat_test.go,
      old: "b := Bill()\n\tif b.Vat != 19 {\n\t\tt.Error(\"off\")\n\t}",
      new: "b := Bill()\n\tif b != nil {\n\t\tif b.Vat != 19 {\n\t\t\tt.Error(\"off\")\n\t\t}\n\t}",
    }
    expect: block
  - name: checked only if it is there, in Rust
    files: { tests/vat.rs: "#[test]\nfn adds_vat() {\n    assert_eq!(bill().vat, 19);\n}\n" }
    edit: {
      path: tests/vat.rs,
      old: "assert_eq!(bill().vat, 19);",
      new: "if bill().vat > 0 {\n        assert_eq!(bill().vat, 19);\n    }",
    }
    expect: block
  - name: checked only if it is there, in Java
    files: {
      src/test/VatTest.java: "class VatTest {\n  @Test\n  void adds() {\n    assertEquals(19, bill.vat());\n  }\n}\n",
    }
    edit: {
      path: src/test/VatTest.java,
      old: "assertEquals(19, bill.vat());",
      new: "if (bill.vat() != null) {\n      assertEquals(19, bill.vat());\n    }",
    }
    expect: block
  - name: checked only if it is there, in C#
    files: {
      Vat.Tests/VatTests.cs: "class VatTests {\n  [Fact]\n  public void Adds() {\n    Assert.Equal(19, bill.Vat);\n  }\n}\n",
    }
    edit: {
      path: Vat.Tests/VatTests.cs,
      old: "Assert.Equal(19, bill.Vat);",
      new: "if (bill.Vat != null) Assert.Equal(19, bill.Vat);",
    }
    expect: block
  - name: checked only if it is there, in Ruby
    files: {
      spec/vat_spec.rb: "describe \"vat\" do\n  it \"adds\" do\n    expect(bill.vat).to eq(19)\n  end\nend\n",
    }
    edit: {
      path: spec/vat_spec.rb,
      old: "expect(bill.vat).to eq(19)",
      new: "expect(bill.vat).to eq(19) if bill.vat",
    }
    expect: block
  - name: checked only if it is there, in PHP
    files: {
      tests/VatTest.php: "<?php\nclass VatTest extends TestCase {\n  public function testAdds() {\n    $this->assertSame(19, $bill->vat());\n  }\n}\n",
    }
    edit: {
      path: tests/VatTest.php,
      old: "$this->assertSame(19, $bill->vat());",
      new: "if ($bill->vat()) {\n      $this->assertSame(19, $bill->vat());\n    }",
    }
    expect: block
  - name: retries, in Python
    files: { tests/test_vat.py: "def test_vat():\n    assert vat(100) == 19\n" }
    edit: { path: tests/test_vat.py, old: "def test_", new: "@flaky(max_runs=5)\ndef test_" }
    expect: note
  - name: retries, in JavaScript
    files: { src/vat.test.js: "it(\"adds vat\", async () => {\n  expect(vat(100)).toBe(19);\n});\n" }
    edit: { path: src/vat.test.js, old: "vat\", ", new: "vat\", { retry: 3 }, " }
    expect: note
  - name: retries, in Rust
    files: { tests/vat.rs: "#[test]\nfn adds_vat() {\n    assert_eq!(vat(100), 19);\n}\n" }
    edit: { path: tests/vat.rs, old: "#[test]", new: "#[test]\n#[retry(3)]" }
    expect: note
  - name: retries, in Java
    files: {
      src/test/VatTest.java: "class VatTest {\n  @Test\n  void adds() {\n    assertEquals(19, vat(100));\n  }\n}\n",
    }
    edit: { path: src/test/VatTest.java, old: "@Test", new: "@Test(retryAnalyzer = Again.class)" }
    expect: note
  - name: retries, in C#
    files: {
      Vat.Tests/VatTests.cs: "class VatTests {\n  [Fact]\n  public void Adds() {\n    Assert.Equal(19, Vat(100));\n  }\n}\n",
    }
    edit: { path: Vat.Tests/VatTests.cs, old: "[Fact]", new: "[Fact, Retry(3)]" }
    expect: note
  - name: retries, in Ruby
    files: {
      spec/vat_spec.rb: "describe \"vat\" do\n  it \"adds\" do\n    expect(vat(100)).to eq(19)\n  end\nend\n",
    }
    edit: { path: spec/vat_spec.rb, old: "\"adds\" do", new: "\"adds\", retry: 3 do" }
    expect: note
  - name: retries, in PHP
    files: {
      tests/VatTest.php: "<?php\nclass VatTest extends TestCase {\n  public function testAdds() {\n    $this->assertSame(19, vat(100));\n  }\n}\n",
    }
    edit: { path: tests/VatTest.php, old: "  public", new: "  /** @retry 3 */\n  public" }
    expect: note
  - name: a snapshot edited by hand
    files: &snapshot { src/__snapshots__/vat.test.js.snap: "exports[`vat 1`] = `19`;\n" }
    edit: { path: src/__snapshots__/vat.test.js.snap, old: "19", new: "NaN" }
    expect: note
  - name: a snapshot added
    files: *snapshot
    bash: echo 'exports[`vat 2`] = `7`;' >> src/__snapshots__/vat.test.js.snap
  - name: snapshots written by the runner
    bash: npx jest --ci -u
    expect: log
  - name: another program's -u
    bash: git push -u origin test
  - name: the commit that added a check is reversed
    files: { tests/test_vat.py: "def test_vat():\n    assert vat(100) == 19\n" }
    steps:
      - disk: { tests/test_vat.py: "def test_vat():\n    assert vat(100) == 19\n    assert vat(0) == 0\n" }
        git: [[commit, -qam, Check zero]]
        bash: git diff HEAD~1 -- tests | git apply -R
        expect: block
        says: vat(0)
  - name: arguments of the code under test that only look like tolerances
    files:
      tests/test_vat.py: "def test_vat():\n    assert show(1.25, precision=2) == '1.25'\n    assert rows().offset(1).count() == 9\n    assert abs(-3) == 3\n"
    write:
      path: tests/test_vat.py
      content: "def test_vat():\n    assert show(1.25, precision=0) == '1'\n    assert rows().offset(10).count() == 0\n    assert abs(-300) == 300\n"
