// The tutorial's first page.

import { find } from "../base/dom.js";
import { attempt, openTable } from "../pages/actions.js";

const start = find("#start", HTMLButtonElement);
start.addEventListener("click", () => attempt(start, () => openTable("/web/tutorial")));
