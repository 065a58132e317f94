"""Compile everything once, so that the tests' many processes need not each do it."""

from burgundy.ai import warm_up as bots
from burgundy.game import warm_up as engine
from burgundy.lab import warm_up as lab

if __name__ == "__main__":
    engine.warm_up()
    bots.warm_up()
    lab.warm_up()
