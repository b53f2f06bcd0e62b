// All that runs in a sandbox's frame: it starts the runtime's worker, and answers that it is alive.
onmessage = ({ source, data: { script, assets }, ports: [toRuntime, toFrame] }) => {
  if (source !== parent) return;
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  worker.postMessage(assets, [toRuntime, ...Object.values(assets)]);
  toFrame.onmessage = () => toFrame.postMessage("alive");
};
