#= winning scores
import random


#: card
# «high-card.card»
def value(card):
    return int(card[:-1])


# «high-card.strength»
def strength(card):
    return value(card) * 10 + "ABCDQK".index(card[-1])


#: shuffle
# «high-card.shuffled»
def shuffled(n):
    order = list(range(n))
    for i in range(n - 1, 0, -1):
        j = random.randint(0, i) #@ shuffle seats
        order[i], order[j] = order[j], order[i] #@ shuffle seats
    return order


#: pack
pack = ["20Q", "20K"] #@ start
for number in range(1, 14):
    for suit in "ABCD":
        pack.append(f"{number}{suit}") #@ start

#: draw
deck = [pack[i] for i in shuffled(54)] #@ shuffle
print("«print.deck»:", *deck) #@ shuffle
names = ["甲乙丙丁"[i] for i in shuffled(4)] #@ seats
print("«print.order»:", *names) #@ seats

#: deal
hands = [[] for seat in range(4)]
for i in range(52):
    hands[i % 4].append(deck[i]) #@ deal
for name, hand in zip(names, hands):
    print(name + "«print.hand»:", *hand)
print("«print.leftover»:", deck[52], deck[53]) #@ leftover

#: orders
# «high-card.once»
orders = [shuffled(13) for seat in range(4)]

#: rounds
scores = [0] * 4
for turn in range(13):
    print(f"«print.round»{turn + 1}«print.round-end»", end="")
    winning, winner, points = None, 0, 0
    for seat in range(4):
        card = hands[seat][orders[seat][turn]] #@ random recorded
        print("", names[seat], card, end=",")
        points += value(card) #@ free
        if seat == 0 or strength(card) > strength(winning): #@ free
            winning, winner = card, seat
    scores[winner] += points #@ taken
    print(f" {names[winner]}«print.wins»{points}") #@ taken

#: print
for name, score in zip(names, scores):
    print(name + "«print.total»:", score) #@ end
for seat in range(2):
    team = names[seat] + " " + names[seat + 2]
    total = scores[seat] + scores[seat + 2]
    print(f"«print.team» {team}:", total) #@ end
# «high-card.shared»
best = max(scores)
winners = [names[s] for s in range(4) if scores[s] == best]
print("«print.winner»:", *winners) #@ end
