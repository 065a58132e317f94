"""`print(view)`."""

from burgundy import View

POSITION = """
round C
turn 3
to-move 1
display 1 ship4, 3 mine3 bank5
goods-piles light1 9, dark1 9
animal-piles cow 11, pig 9
discard castle1
seat 0
workers 2
hand castle2 pasture4
estate ship2 cloister3, mine1
seat 1
silver 3
projects ship1 ship3
"""
TABLE = """\
round C, turn 3
seat 1 decides: turn

display  1      2  3      4  5  6
         ship4  -  mine3  -  -  -
                   bank5

          seat 0 (start card)  seat 1
score     1                    0
workers   2                    0
silver    0                    3
hand      castle2 pasture4     ? ?
projects  -                    ship1
                               ship3
estate    ship2 cloister3      -
          mine1
goods     -                    -
sold      -                    -
animals   -                    -

goods piles   light1 of 9, dark1 of 9
animal piles  cow of 11, pig of 9
deck          98
discard       castle1"""


def test_a_view_prints_as_a_table_without_the_hidden_cards():
    assert str(View.from_position(POSITION)) == TABLE
    assert "Aaron" in str(View.from_position("round B"))
