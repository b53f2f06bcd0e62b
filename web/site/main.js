// The workbench as a static site.
import { startWorkbench } from "../workbench.js";
import { SiteBackend } from "./backend.js";

/** The page and its list of problems come first, also on a slow connection. */
const MILLISECONDS_FOR_THE_PAGE = 300;

/** @type {(value: unknown) => void} */
let fetchAhead = () => {};
const backend = new SiteBackend(new Promise((resolve) => (fetchAhead = resolve)));
startWorkbench(backend).then(() => setTimeout(fetchAhead, MILLISECONDS_FOR_THE_PAGE));
