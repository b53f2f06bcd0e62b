// What page.js gives to the workbench's modules.
declare const html: typeof import("./dom.js").html;
declare const button: typeof import("./dom.js").button;
declare const showFigures: typeof import("./figures.js").showFigures;
declare const switchTheme: typeof import("./theme.js").switchTheme;
type Words = import("./figures.js").Words;
