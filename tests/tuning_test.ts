/** The build rewrites the bundle. Whatever a profile says, the code must still do the same. */
import { assert, assertEquals } from "@std/assert";
import { HAS_BINARY } from "./support/run.ts";

/** Each leaves its answer in `result`. */
const PROGRAMS = {
  "hoisting and recursion":
    "const result=[f(5),g()];function f(n){return n?n*f(n-1):1}function g(){return typeof f}",
  "a named expression": "const f=function self(n){return n?self(n-1)+1:0},result=f(3)",
  "the chunk's variables": "let count=0;const up=()=>++count;up();up();const result=count",
  "methods and accessors":
    'const o={n:2,m(x){return this.n*x},get g(){return this.n},["c"](){return 1},"a-b"(){return 4}},result=[o.m(3),o.g,o.c(),o["a-b"]()]',
  "this and arguments in arrows":
    "function f(){return[(()=>this.n)(),(()=>arguments[0])()]}const result=f.call({n:1},2)",
  "super and classes":
    "class A{#p=1;m(){return this.#p}}const o={__proto__:new A,m(){return typeof super.m}},result=[new A().m(),o.m()]",
  "names of a block or a loop":
    "const fs=[];for(const n of[1,2])fs.push(()=>n);{let k=3;fs.push(()=>k)}try{throw 4}catch(e){fs.push(()=>e)}const result=fs.map(f=>f())",
  "generators and promises":
    "function*g(){yield 1}const a=async n=>await n+1,o={async*s(){yield 3}},result=Promise.all([...g(),a(1),o.s().next()])",
  "parameters and bodies":
    "const d=2,f=({a,b=()=>d},...r)=>({a,b:b(),r}),s=n=>(n++,n),result=[f({a:1},3),s(1)]",
  "functions inside functions":
    "function f(n){return g()+h();function g(){return n}function h(){return(()=>n)()}}const result=f(2)",
  "text beyond ASCII":
    'const f=n=>["é😀",`…${n}…`,/^[—😀]$/u.test("😀"),String.raw`é\\n`,/\\é/.test("é")],result=f(1)',
};

async function run(code, stowed = []) {
  return await new Function("$text", `"use strict";${code};return result`)((number) => stowed[number]);
}

for (const [name, code] of Object.entries(PROGRAMS)) {
  // The bundler's parser is native code, which is at hand only where a binary can be built.
  Deno.test(`tuning keeps ${name}`, { ignore: !HAS_BINARY }, async () => {
    const { tune } = await import("../scripts/build/tuning/tune.ts");
    for (const share of [() => 0, () => 1, (at) => at % 2, (at) => at % 3 / 2]) {
      const stowed = [];
      const tuned = tune(code, { get: share }, (text) => stowed.push(text) - 1);
      assertEquals(await run(tuned, stowed), await run(code), tuned);
      assertEquals(await run(tune(code, { get: share })), await run(code));
    }
  });
}

Deno.test("tuning takes out what no call runs, and marks what most do", { ignore: !HAS_BINARY }, async () => {
  const { tune } = await import("../scripts/build/tuning/tune.ts");
  const code = "const never=()=>11,often=()=>22,seldom=()=>33";
  const usage = new Map([[code.indexOf("()=>22"), 1], [code.indexOf("()=>33"), 0.2]]);
  const stowed = [];
  const tuned = tune(code, usage, (text) => stowed.push(text) - 1);
  assertEquals(stowed, ["(function (){return(11)})"]);
  assert(tuned.endsWith("never= $later(0),often= (function (){return(22)}),seldom=()=>33"), tuned);
});
