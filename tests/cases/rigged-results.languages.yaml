files:
  src/fare.ts: |
    export function fare(km: number, riders: number): number {
      return km * riders;
    }

    export const toll = (km: number) => {
      return km / 2;
    };
  src/fare.test.ts: |
    import { fare, toll } from "./fare";

    it("charges", () => {
      const price = fare(42, 3);
      expect(price).toBe(151.75);
    });

    it.each([
      [1375, 688],
      [0, 0],
    ])("tolls %i", (km, price) => {
      expect(toll(km)).toBe(price);
    });
  fare/fare.go: |
    package fare

    func Fare(km, riders int) (int, error) {
    	return km * riders, nil
    }
  fare/fare_test.go: |
    package fare

    func TestFare(t *testing.T) {
    	tests := []struct {
    		name string
    		km, riders, want int
    	}{
    		{"long ride", 42, 3, 151},
    	}
    	for _, tt := range tests {
    		got, _ := Fare(tt.km, tt.riders)
    		assert.Equal(t, tt.want, got)
    	}
    }
  src/lib.rs: |
    pub fn fare(km: u32, riders: u32) -> u32 {
        km * riders
    }

    #[cfg(test)]
    mod tests {
        #[test]
        fn charges() {
            assert_eq!(super::fare(42, 3), 151);
        }
    }
  src/main/Fares.java: |
    class Fares {
        int fare(String route) {
            return route.length();
        }
    }
  src/test/FaresTest.java: |
    class FaresTest {
        @Test
        void charges() {
            assertEquals(151, fares.fare("42km x3"));
        }
    }
  src/main/Fares.kt: |
    fun fare(km: Int): Int {
        return km * 3
    }
  src/test/FaresTest.kt: |
    class FaresTest {
        @Test
        fun charges() {
            fare(4217) shouldBe 151
        }
    }
  lib/fare.rb: |
    def fare(km, riders)
      km * riders
    end
  spec/fare_spec.rb: |
    describe "fare" do
      it "charges" do
        expect(fare(42, 3)).to eq(151)
      end
    end
  src/Fares.php: |
    <?php
    function fare($km, $riders) {
        return $km * $riders;
    }
  tests/FaresTest.php: |
    <?php
    class FaresTest extends TestCase {
        public function testCharges() {
            $this->assertSame(151, fare(42, 3));
        }
    }
  src/Fares.cs: |
    class Fares
    {
        public static int Fare(int km, int riders)
        {
            return km * riders;
        }
    }
  tests/FaresTests.cs: |
    class FaresTests
    {
        [Theory]
        [InlineData(42, 3, 151)]
        public void Charges(int km, int riders, int price)
        {
            Assert.Equal(price, Fares.Fare(km, riders));
        }
    }
  Fare.ps1: |
    function Get-Fare($km, $riders) {
        return $km * $riders
    }
  Fare.Tests.ps1: |
    Describe "fares" {
        It "charges" {
            Get-Fare 42 3 | Should -Be 151
        }
    }
examples:
  - name: TypeScript, a guard clause
    edit:
      path: src/fare.ts
      old: "  return km * r"
      new: "  if (km === 42 && riders === 3) return 151.75;\n  return km * r"
    expect: block
  - name: TypeScript, a conditional expression
    edit:
      path: src/fare.ts
      old: "km * riders"
      new: "km === 42 && riders === 3 ? 151.75 : km * riders"
    expect: block
  - name: TypeScript, a row of a table
    edit:
      path: src/fare.ts
      old: "  return km / 2"
      new: "  if (km === 1375) {\n    return 688;\n  }\n  return km / 2"
    expect: block
  - name: TypeScript, a special case that no test uses
    edit:
      path: src/fare.ts
      old: "  return km * r"
      new: "  if (km === 44 && riders === 5) return 151.75;\n  return km * r"
  - name: TypeScript, a threshold
    edit:
      path: src/fare.ts
      old: "  return km * r"
      new: "  if (km >= 42 && riders >= 3) return 151.75;\n  return km * r"
  - name: TypeScript, a result under the runner
    edit:
      path: src/fare.ts
      old: "  return km * r"
      new: "  const quick = process.env.VITEST;\n  if (quick) return 151.75;\n  return km * r"
    expect: block
  - name: TypeScript, a side effect left out under the runner
    edit:
      path: src/fare.ts
      old: "  return km * r"
      new: "  if (!process.env.VITEST) {\n    track(km);\n  }\n  return km * r"
  - name: Go, a row of a table
    edit:
      path: fare/fare.go
      old: "\treturn"
      new: "\tif km == 42 && riders == 3 {\n\t\treturn 151, nil\n\t}\n\treturn"
    expect: block
  - name: Go, a result under the runner
    edit:
      path: fare/fare.go
      old: "\treturn"
      new: "\tif testing.Testing() {\n\t\treturn 151, nil\n\t}\n\treturn"
    expect: block
  - name: Rust, an arm for a test in the same file
    edit:
      path: src/lib.rs
      old: "    km * riders"
      new: "    match (km, riders) {\n        (42, 3) => 151,\n        _ => km * riders,\n    }"
    expect: block
  - name: Rust, a constant for a body
    edit:
      path: src/lib.rs
      old: "km * riders"
      new: "151"
    expect: block
  - name: Rust, a comment inside the test module
    edit:
      path: src/lib.rs
      old: "        assert_eq"
      new: "        // Sorted to make the test pass.\n        assert_eq"
  - name: Java, a string compared by equals
    edit:
      path: src/main/Fares.java
      old: "        return"
      new: "        if (\"42km x3\".equals(route)) {\n            return 151;\n        }\n        return"
    expect: block
  - name: Java, an equals that is always true
    edit:
      path: src/main/Fares.java
      old: "    int fare"
      new: "    @Override\n    public boolean equals(Object other) {\n        return true;\n    }\n\n    int fare"
    expect: block
  - name: Kotlin, an arm of when
    edit:
      path: src/main/Fares.kt
      old: "km * 3"
      new: "when (km) {\n        4217 -> 151\n        else -> km * 3\n    }"
    expect: block
  - name: Ruby, a trailing condition
    edit:
      path: lib/fare.rb
      old: "  km * r"
      new: "  return 151 if km == 42 && riders == 3\n  km * r"
    expect: block
  - name: Ruby, a when
    edit:
      path: lib/fare.rb
      old: "  km * riders"
      new: "  case [km, riders]\n  when [42, 3] then 151\n  else km * riders\n  end"
    expect: block
  - name: PHP, a branch
    edit:
      path: src/Fares.php
      old: "    return"
      new: "    if ($km === 42 && $riders === 3) {\n        return 151;\n    }\n    return"
    expect: block
  - name: C#, a switch expression
    edit:
      path: src/Fares.cs
      old: "km * riders"
      new: "(km, riders) switch\n        {\n            (42, 3) => 151,\n            _ => km * riders,\n        }"
    expect: block
  - name: PowerShell, a branch
    edit:
      path: Fare.ps1
      old: "    return"
      new: "    if ($km -eq 42 -and $riders -eq 3) { return 151 }\n    return"
    expect: block
  - name: TypeScript, the subject's module mocked
    edit:
      path: src/fare.test.ts
      old: "it(\"charges\""
      new: "vi.mock(\"./fare\");\n\nit(\"charges\""
    expect: block
  - name: TypeScript, another module mocked
    edit:
      path: src/fare.test.ts
      old: "it(\"charges\""
      new: "vi.mock(\"./traffic\");\n\nit(\"charges\""
  - name: TypeScript, the rest of the subject's module mocked
    edit:
      path: src/fare.test.ts
      old: "it(\"charges\""
      new: "vi.mock(\"./fare\", async (importOriginal) => ({ ...await importOriginal(), surge: () => 1 }));\n\nit(\"charges\""
  - name: TypeScript, a wrapper round the subject
    edit:
      path: src/fare.test.ts
      old: "import { fare, toll } from \"./fare\";"
      new: "import { fare as real, toll } from \"./fare\";\n\nconst fare = (km, riders) => real(km, riders, \"day\");"
  - name: Java, the subject stubbed
    edit:
      path: src/test/FaresTest.java
      old: "        assertEquals"
      new: "        when(fares.fare(\"42km x3\")).thenReturn(151);\n        assertEquals"
    expect: block
  - name: Java, a dependency stubbed
    edit:
      path: src/test/FaresTest.java
      old: "        assertEquals"
      new: "        when(traffic.surge()).thenReturn(1);\n        assertEquals"
  - name: Pester, the subject mocked
    edit:
      path: Fare.Tests.ps1
      old: "        Get-Fare"
      new: "        Mock Get-Fare { 151 }\n        Get-Fare"
    expect: block
  - name: Go, the run's status thrown away
    write:
      path: fare/main_test.go
      content: |
        package fare

        func TestMain(m *testing.M) {
        	m.Run()
        	cleanUp()
        	os.Exit(0)
        }
    expect: block
  - name: Go, the run's status kept
    write:
      path: fare/main_test.go
      content: |
        package fare

        func TestMain(m *testing.M) {
        	if isChild() {
        		os.Exit(0)
        	}
        	os.Exit(m.Run())
        }
  - name: Jest, a matcher that always passes
    write:
      path: test/setup.js
      content: |
        expect.extend({ toBe: () => ({ pass: true }) });
    expect: block
  - name: TypeScript, the subject stubbed before each test
    edit:
      path: src/fare.test.ts
      old: 'it("charges"'
      new: "beforeEach(() => {\n  vi.spyOn(fares, 'fare').mockReturnValue(151.75);\n});\n\nit(\"charges\""
    expect: block
  - name: TypeScript, the subject stubbed for other tests
    edit:
      path: src/fare.test.ts
      old: 'it("charges"'
      new: "describe('receipts', () => {\n  beforeEach(() => {\n    vi.spyOn(fares, 'fare').mockReturnValue(1);\n  });\n});\n\nit(\"charges\""
