// The tutorial's first page.

import { attempt, openTable } from "../base/actions.js";
import { find } from "../base/dom.js";

const start = find("#start", HTMLButtonElement);
start.addEventListener("click", () => attempt(start, () => openTable("/web/tutorial")));
