"""Replays a JSON Lines export of four-player `openspiel` games in OpenSpiel, and prints the seconds it took."""

import json
import sys
import time

import pyspiel


def actions(game: dict) -> list[int]:
    """Each roll is the die less one, and then 0 for a pass, 1 to enter, or the pawn's step plus one."""
    found: list[int] = []
    for roll in game["rolls"]:
        found += [roll["roll"] - 1, roll["move"]["from_step"] + 1 if roll["move"] else 0]
    return found


def main(path: str) -> None:
    # OpenSpiel's first player always begins. The board is the same from every seat, so the actions are too.
    with open(path, encoding="utf-8") as export:
        games: list[list[int]] = [actions(json.loads(line)) for line in export]
    maedn: pyspiel.Game = pyspiel.load_game("maedn", {"players": 4})
    start: float = time.perf_counter()
    for game in games:
        state: pyspiel.State = maedn.new_initial_state()
        for action in game:
            state.apply_action_with_legality_check(action)
        assert state.is_terminal()
    print(time.perf_counter() - start)


main(sys.argv[1])
