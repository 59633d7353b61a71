"""Plays tic-tac-toe. Run: turnhall bot ttt --against easy --matches 20 -- python3 my_bot.py"""

import json
import sys

FAVOURITES = [(1, 1), (0, 0), (0, 2), (2, 0), (2, 2), (0, 1), (1, 0), (1, 2), (2, 1)]

for line in sys.stdin:
    board = json.loads(line)["view"]["board"]
    row, col = next((r, c) for r, c in FAVOURITES if board[r][c] == ".")
    print(json.dumps({"row": row, "col": col}), flush=True)
