// The club's commands are bundled as one.

export { create } from "./create.ts";
export { enter } from "./enter.ts";
export { exportClub } from "./export.ts";
export { show } from "./show.ts";
