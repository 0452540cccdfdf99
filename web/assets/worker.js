
// Starts a Web Worker on the page's compiled module. Go then takes over onmessage.
onmessage = ({ data: module }) => {
  const go = new Go();
  go.run(new WebAssembly.Instance(module, go.importObject)).finally(() => postMessage({ failed: true }));
};
