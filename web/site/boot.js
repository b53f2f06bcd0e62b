// The first script of the site. On a first visit it installs the service worker and loads the page
// again through that, before anything large has been fetched.

/** The build puts in the addresses of the page's script and styles. @type {{script: string, style: string}} */
const PAGE = PULI_PAGE;
const MOST_MILLISECONDS = 10_000;

async function isWorkerActive() {
  const registered = navigator.serviceWorker.register("service_worker.js");
  // A known visitor waits for no network.
  if (navigator.serviceWorker.controller) registered.catch(() => {});
  else await registered;
  const late = new Promise((resolve) => setTimeout(resolve, MOST_MILLISECONDS));
  return Boolean(await Promise.race([navigator.serviceWorker.ready, late]));
}

async function boot() {
  const hasReloaded = history.state?.hasReloaded;
  history.replaceState(null, "");
  // Without a service worker the page still opens, with the drafts, and says why it cannot judge.
  const isActive = await isWorkerActive().catch(() => false);
  if (isActive && !hasReloaded && !(crossOriginIsolated && navigator.serviceWorker.controller)) {
    history.replaceState({ hasReloaded: true }, "");
    return location.reload();
  }
  const style = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: PAGE.style,
  });
  const script = Object.assign(document.createElement("script"), { src: PAGE.script });
  document.head.append(
    Object.assign(document.createElement("link"), {
      rel: "preload",
      as: "script",
      href: PAGE.script,
    }),
  );
  style.onload = style.onerror = () => document.head.append(script);
  document.head.append(style);
}

boot();
