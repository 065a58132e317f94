// The tutorial's first page.

import { attempting, openTable } from "../base/actions.js";
import { find } from "../base/dom.js";

const start = attempting(() => openTable("/web/tutorial"));
find("#start", HTMLButtonElement).addEventListener("click", start);
