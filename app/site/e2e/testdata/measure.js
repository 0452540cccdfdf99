// The browser's side of the benchmarks. It builds on helpers.js.
var readyAt, goMemory;
var sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
new MutationObserver(() => (readyAt ??= performance.now()))
  .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
{
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    goMemory = instance.exports?.mem;
    return instance;
  };
}

// slide moves the slider among the 100 values up to top, and returns how long each exact result took to appear.
async function slide(moves, top) {
  const times = [];
  for (let i = 0; i < moves; i++) {
    const changed = new Promise((resolve) => {
      const observer = new MutationObserver(() => (observer.disconnect(), resolve(performance.now())));
      observer.observe($("[data-exact]"), { attributeFilter: ["data-exact"] });
    });
    const start = performance.now();
    enter($("[type=range]"), top - 1 - (i % 97));
    times.push((await changed) - start);
    await sleep(0);
  }
  return times;
}

// timeRules returns how long each of some rules takes to show its values, once it is typed.
async function timeRules(rules) {
  const times = [];
  for (const rule of rules) {
    const before = $("[data-values]").dataset.values;
    const start = performance.now();
    enter(control("You may take"), rule);
    while (($("[data-values]")?.dataset.values ?? before) === before) await sleep(0);
    times.push(performance.now() - start);
    await sleep(300);
  }
  return times;
}

var memoryInUse = () => `${(goMemory.buffer.byteLength / 1e6).toFixed(1)} MB of Go memory, ${$$("*").length} elements`;

// longestPauses does the heaviest things that a class does, and that the limits allow, while a timer notes its longest
// wait.
async function longestPauses(panels) {
  const list = (item, count) => Array(count).fill(item).join();
  const visit = (link) => go(`${link}&show=${panels}`).then(idle);
  const press = async (...names) => {
    for (const name of names) await (control(name).click(), idle());
  };
  const type = async (name, ...texts) => {
    for (const text of texts) await (enter(control(name), text), sleep(60));
    await idle();
  };
  const stones = [...Array(1000).keys()].map((i) => `${i % 10}-1`);
  const inClass = {
    "Nim, four piles of 15": async () => {
      await visit(`/nim?opponent=human&piles=${list(15, 4)}`);
      await press("Take 1 from pile 0", "Mark every move as winning or losing", "Take 15 from pile 3", "Undo");
    },
    "Twenty-One, goal 100": async () => {
      await visit(`/twentyone?opponent=human&goal=100&moves=${list(1, 99)}`);
      await press("Add 1", "Undo", "Fill the track", "New game");
    },
    "Pig, target 1,000": async () => {
      await visit("/pig?target=1000&turns=10000");
      await type("Target", 999, 900, 500);
      await press("Jump to p[0]");
    },
    "Pig, solving goal 100": () => go("/pig/strategy").then(idle),
    "Pig, reviewing 200 moves": () => visit(`/pig/play?opponent=human&moves=${list("4,6,1", 66)},5,h`)
      .then(() => press("Undo")),
    "Code, a Pig rule": () => go("/code?task=pig").then(idle).then(() => press("Check")),
  };
  const atTheLimits = {
    "Nim, ten piles of 100": async () => {
      await visit(`/nim?opponent=human&piles=${list(100, 10)}`);
      await sleep(300);
      await press("Take 1 from pile 0", "Mark every move as winning or losing", "Take 100 from pile 9", "Undo");
      await sleep(300);
    },
    "Nim, 1,000 moves": async () => {
      await visit(`/nim?opponent=human&piles=${list(100, 10)}&moves=${stones}`);
      await press("Undo", "New game").then(() => sleep(300));
    },
    "Twenty-One, 1,000 moves": async () => {
      await visit(`/twentyone?opponent=human&goal=1000&max=100&moves=${list(1, 1000)}`);
      await press("Undo", "Fill the track", "New game");
    },
    "Pig, target 10,000": async () => {
      await visit("/pig?target=10000&turns=1000000");
      await type("Target", 9999, 9000, 5000);
      await press("Jump to p[0]", "Show every digit");
      await go("/pig?target=10000&show=chance_table").then(idle);
      await press("Download CSV: The chance of reaching each target");
    },
    "Pig, 20 sides, target 10,000": async () => {
      await visit("/pig?target=10000&sides=20&bust=2&pin=9000");
      await type("Target", 9999, 150);
      await press("Jump to p[0]");
    },
    "Pig, a workbook for target 10,000": () => visit("/pig?target=10000").then(() => press("Download XLSX")),
    "Pig, solving goal 500": () => go("/pig/strategy?goal=500").then(idle).then(() => type("Your score", 7, 300)),
    "Pig, a match at goal 500": () => visit("/pig/strategy?goal=500&sides=20"),
    "Pig, reviewing 5,000 moves": () =>
      visit(`/pig/play?goal=500&sides=20&opponent=human&moves=${list("2,h", 490)},${list(1, 4020)}`)
      .then(() => press("Undo")),
    "Fractions, 100,000 digits": () => visit("/fractions?scale=10000&q=7^118000/3^200000")
      .then(() => press("Show every digit")),
    "Fractions, 20,000 characters": () =>
      visit("/fractions?").then(() => type("Expression", "1/3+".repeat(4999) + "1", "1/7+".repeat(24) + "1")),
    "Primes, the hardest below 2^64": () => visit("/primes?n=4294967291*4294967279"),
    "Primes, typing a 1,000-digit prime": async () => {
      await visit("/primes?");
      await type("Number", "10^999", "10^999+1", "10^999+7");
      await press("Algorithm: Three", "To the end");
    },
    "Code, 20,000 characters": async () => {
      await go("/code?task=prime").then(idle);
      await type("Your code", "def is_prime(n):\n" + "    n = n + 1 - 1\n".repeat(1100) + "    return True\n");
      await press("Check", "Step", "To the end");
    },
    "Homework, 100 kB of output": async () => {
      await go("/check?exercise=nim").then(idle);
      await type("Your output", ("0:" + "*".repeat(97) + "\n").repeat(1000));
      await press("Check");
    },
    "Share, a long link": () => visit(`/twentyone?opponent=human&goal=1000&moves=${list(1, 999)}`)
      .then(() => press("Share")),
  };

  const results = [];
  for (const [name, scene] of Object.entries({ ...inClass, ...atTheLimits })) {
    await go("/").then(() => sleep(300));
    const start = performance.now();
    let last = start, pause = 0;
    const timer = setInterval(() => {
      pause = Math.max(pause, performance.now() - last);
      last = performance.now();
    });
    await scene();
    const total = performance.now() - start;
    await sleep(100);
    clearInterval(timer);
    results.push({ name, pause, total, budget: name in inClass ? 100 : 500 });
  }
  return results;
}

async function runGoBenchmarks(file) {
  const lines = [];
  console.log = (line) => lines.push(line);
  const program = new Go();
  program.argv = ["test", "-test.run=^$", "-test.bench=."];
  await program.run((await WebAssembly.instantiateStreaming(fetch(file), program.importObject)).instance);
  return lines.filter((line) => line.startsWith("Benchmark")).map((line) => "wasm " + line).join("\n");
}

// timeCheck returns the time from pressing Check to a verdict that the code is sound, once the interpreter has come.
var timeCheck = async () => {
  await retrograde.load("interpreter");
  await sleep(1000);
  return timeVerdict();
};

var timeVerdict = async () => {
  const start = performance.now();
  control("Check").click();
  while (!$("[data-verdict]")) await sleep(5);
  if (!$("[data-verdict=right], [data-verdict=scored]")) throw new Error(textOf("[data-verdict]"));
  return performance.now() - start;
};
