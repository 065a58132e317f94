// The player aid's print button.

import { find } from "../base/dom.js";

find("#print", HTMLButtonElement).addEventListener("click", () => window.print());
