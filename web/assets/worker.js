
// Starts a Web Worker on a module that the page has compiled. Go then takes over onmessage.
onmessage = ({ data: module }) => {
  const go = new Go();
  go.run(new WebAssembly.Instance(module, go.importObject)).finally(() => postMessage({ failed: true }));
};
