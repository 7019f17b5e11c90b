#= trump leader winning scores
import sys


#: card
# «hearts.card»
def rank(card):
    return "23456789TJQKA".index(card[0]) + 2


def suit(card):
    return card[1]


#: suits
def of_suit(cards, wanted):
    return [c for c in cards if suit(c) == wanted]


#: highest
# «hearts.highest»
def highest(cards, trump=None):
    def key(card):
        return rank(card), suit(card) == trump, suit(card)

    return max(cards, key=key)


#: points
def points(trick):
    return sum(map(rank, of_suit(trick, "H")))


#: choose
def choose(hand, led, trump):
    if not led:
        return highest(hand, trump) #@ lead-highest lead-tie-trump lead-tie-suit
    if of_suit(hand, led):
        return highest(of_suit(hand, led)) #@ follow
    if of_suit(hand, trump):
        return highest(of_suit(hand, trump)) #@ ruff
    return highest(hand) #@ discard discard-tie


#: beats
# «hearts.beats»
def beats(card, winning, trump):
    same = suit(card) == suit(winning) #@ follow ruff discard
    higher = rank(card) > rank(winning) #@ follow ruff discard
    return higher if same else suit(card) == trump #@ follow ruff discard


#: tricks
def play(hands, trump):
    scores = [0] * 5
    winner = 1  # «hearts.first»
    while hands[0]:
        leader = winner #@ lead
        led, winning, trick = None, None, []
        for turn in range(5):
            seat = (leader + turn) % 5
            card = choose(hands[seat], led, trump) #@ lead follow ruff discard
            hands[seat].remove(card)
            trick.append(card)
            led = suit(trick[0])
            if turn == 0 or beats(card, winning, trump): #@ lead follow ruff discard
                winning, winner = card, seat
        scores[winner] += points(trick) #@ taken
    return scores


#: solve
def solve(deck):
    #: deal
    # «hearts.deal»
    hands = [[] for seat in range(5)]
    for i in range(50):
        hands[(i + 1) % 5].append(deck[i]) #@ deal
    #: trump
    turned = highest([deck[50], deck[51]]) #@ trump
    trump = suit(turned) #@ trump
    #: print
    for score in play(hands, trump):
        print(f"{score:3}", end="") #@ end
    print() #@ end


#: read
cards = sys.stdin.read().split("#")[0].split()
for start in range(0, len(cards), 52):
    deck = cards[start : start + 52] #@ start
    solve(deck)
