# Keep pace and end race.
def hold(me, rival, turn):
    if me >= 71 or rival >= 71:
        return False
    return turn >= 21 + (rival - me + 4) // 8
