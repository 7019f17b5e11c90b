"""A solution to UVa 181. The tests change a line of it to give it a bug."""

import sys


def key(card):
    return "23456789TJQKA".index(card[0]), card[1]


def solve(deck):
    hands = [deck[(seat + 4) % 5 : 50 : 5] for seat in range(5)]
    trump = max(deck[50:], key=key)[1]
    scores, leader = [0] * 5, 1
    while hands[0]:
        trick = [max(hands[leader], key=lambda card: (key(card)[0], card[1] == trump, card[1]))]
        of = lambda cards, suit: [card for card in cards if card[1] == suit]
        for turn in range(1, 5):
            hand = hands[(leader + turn) % 5]
            trick.append(max(of(hand, trick[0][1]) or of(hand, trump) or hand, key=key))
        hands = [[card for card in hand if card not in trick] for hand in hands]
        leader = (leader + trick.index(max(of(trick, trump) or of(trick, trick[0][1]), key=key))) % 5
        scores[leader] += sum(key(card)[0] + 2 for card in of(trick, "H"))
    print("".join(f"{score:3}" for score in scores))


cards = sys.stdin.read().split("#")[0].split()
for start in range(0, len(cards), 52):
    solve(cards[start : start + 52])
