"""A whole game against `hard` in WebKit and in Firefox, by clicks, with the file host gone."""

import argparse
import time

from burgundy import Game
from tests.pocket.sites import FileHost, built_site
from tests.pocket.webdriver import Driver, firefox, webkit

BROWSERS = {"webkit": webkit, "firefox": firefox}
ASK = """async (path, order) => {
  const posting = { method: 'POST', headers: { 'Content-Type': 'application/json' } };
  const answer = await fetch(path, order ? { ...posting, body: JSON.stringify(order) } : {});
  return answer.text();
}"""
NEW_GAME = f"""async () => {{
  const order = {{ seats: [{{ name: 'Ann' }}, {{ bot: 'hard' }}] }};
  return JSON.parse(await ({ASK})('web/new-game', order)).id;
}}"""


def play_a_game(driver: Driver, host: FileHost) -> str:
    driver.launch(host.url)
    driver.find("#play-solo")
    table = driver.run(NEW_GAME)
    host.offline = True
    driver.launch(f"{host.url}#/tables/{table}")
    began = time.monotonic()
    clicks = driver.play()
    game = Game.from_record(driver.run(ASK, f"../api/tables/{table}/record", None))
    shown = driver.run("() => document.querySelector('[data-result]').dataset.result")
    # The record has been played again by the native engine.
    assert game.over
    assert shown == " ".join(map(str, game.winners))
    scores = [score.total for score in game.scores()]
    seconds = time.monotonic() - began
    return f"{len(game.moves)} moves, {clicks} clicks, scores {scores}, {seconds:.0f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=BROWSERS)
    only = parser.parse_args().only
    for name in [only] if only else BROWSERS:
        with FileHost(built_site()) as host, BROWSERS[name]() as driver:
            print(f"{name} {driver.version}: {play_a_game(driver, host)}", flush=True)


if __name__ == "__main__":
    main()
