def move(total, goal, max_move):
    spare = (goal - total) % (max_move + 1)
    return max(spare, 1)
