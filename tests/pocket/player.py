"""A player who taps at random on whatever a table offers, as scripts for any browser."""

import json

from tests.web.positions import EAGERNESS

# Gives the control to tap next, or null while there is none.
NEXT_CONTROL = f"""() => {{
  const eagerness = {json.dumps(EAGERNESS)};
  if (document.querySelector('#table[data-busy]')) return null;
  const [controls = []] = [
    '[data-answer=yes]',
    '.moment',
    '[data-hand-over] button',
    '.tray [data-move], .supply[data-tray] ~ .prompt [data-move]',
    '#table [data-lit], .prompt [data-move]',
    '#table [data-move]',
  ].map((selector) => [...document.querySelectorAll(selector)]).filter((found) => found.length);
  const lots = controls.flatMap((control) =>
    Array(eagerness[control.dataset.move?.split(' ')[0]] ?? 1).fill(control));
  const control = lots[Math.floor(Math.random() * lots.length)];
  return control && !control.matches('[data-deaf]') ? control : null;
}}"""

# Taps until the table shows another version, and gives it, or null if the game is over. `tapped` is
# when the last tap came, and `painted` when its result had been drawn, both since 1970.
MAKE_A_MOVE = f"""async () => {{
  const now = () => performance.timeOrigin + performance.now();
  const table = document.querySelector('#table');
  const before = table.dataset.version;
  const changed = new Promise((resolve) => {{
    const observer = new MutationObserver(() => {{
      if (table.dataset.version === before) return;
      observer.disconnect();
      resolve();
    }});
    observer.observe(table, {{ attributes: true }});
  }});
  let tapped = now();
  const deadline = tapped + 120000;
  while (table.dataset.version === before) {{
    if (document.querySelector('[data-result]')) return null;
    if (now() > deadline) throw new Error('The table takes no tap');
    const control = ({NEXT_CONTROL})();
    if (control) tapped = now();
    control?.click();
    await Promise.race([changed, new Promise((resolve) => setTimeout(resolve, 40))]);
  }}
  const [version, drawn] = [Number(table.dataset.version), now()];
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return {{ version, tapped, drawn, painted: now() }};
}}"""


def shown_version(page) -> int:
    return int(page.locator("[data-version]").get_attribute("data-version"))


def make_moves(page, count: int) -> int:
    """Make some moves, and give the version that the table shows after them."""
    page.wait_for_selector("[data-version]")
    for _ in range(count):
        version = page.evaluate(MAKE_A_MOVE)["version"]
    return version
