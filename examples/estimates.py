"""The Python side of python-heuristic.mjs. Each line of input is JSON, and gets one line of JSON back.

The first is the puzzle. Every other is a batch: boards end to end, a byte for each cell, in base64.
"""
import base64
import json
import sys


def load_model(columns, goal):
    """Stands in for a network: a formula that was not trained, and that overestimates far tiles."""
    home = {tile: divmod(cell, columns) for cell, tile in enumerate(goal)}

    def cost(tile, cell):
        row, column = divmod(cell, columns)
        return (abs(row - home[tile][0]) + abs(column - home[tile][1])) ** 1.3 if tile else 0

    costs = [[cost(tile, cell) for tile in range(len(goal))] for cell in range(len(goal))]
    return lambda boards: [sum(row[tile] for row, tile in zip(costs, board)) for board in boards]


def main():
    puzzle = json.loads(sys.stdin.readline())
    cells = len(puzzle["goal"])
    model = load_model(puzzle["columns"], puzzle["goal"])
    print(json.dumps("ready"), flush=True)
    for line in sys.stdin:
        data = base64.b64decode(json.loads(line))
        boards = [data[start : start + cells] for start in range(0, len(data), cells)]
        # A network can give a little less than 0, which is no estimate.
        print(json.dumps([max(0, value) for value in model(boards)]), flush=True)


main()
