// One script serves the exported page and the studio.
import { startPage } from "./page.js";
import { startStudio } from "./studio/studio.js";
import { $ } from "./transport.js";

($("about") ? startPage() : startStudio()).catch((error) => {
  $("status").textContent = `This page cannot draw the head. It needs WebGL 2. (${error.message})`;
});
