//= trump leader winning scores
#include <algorithm>
#include <iomanip>
#include <iostream>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

//: card
// «hearts.card»
using Card = string;
using Cards = vector<Card>;

int rankOf(Card card) {
  return string("23456789TJQKA").find(card[0]) + 2;
}
char suitOf(Card card) { return card[1]; }

//: suits
Cards ofSuit(Cards cards, char suit) {
  Cards found;
  for (Card card : cards)
    if (suitOf(card) == suit) found.push_back(card);
  return found;
}

//: highest
// «hearts.highest»
Card highest(Cards cards, char trump = 0) {
  auto key = [&](Card card) {
    char suit = suitOf(card);
    return make_tuple(rankOf(card), suit == trump, suit);
  };
  Card best = cards[0];
  for (Card card : cards)
    if (key(card) > key(best)) best = card;
  return best;
}

//: points
int points(Cards trick) {
  int sum = 0;
  for (Card card : ofSuit(trick, 'H'))
    sum += rankOf(card);
  return sum;
}

//: choose
Card choose(Cards hand, char led, char trump) {
  if (!led)
    return highest(hand, trump); //@ lead-highest lead-tie-trump lead-tie-suit
  if (!ofSuit(hand, led).empty())
    return highest(ofSuit(hand, led)); //@ follow
  if (!ofSuit(hand, trump).empty())
    return highest(ofSuit(hand, trump)); //@ ruff
  return highest(hand); //@ discard discard-tie
}

//: beats
// «hearts.beats»
bool beats(Card card, Card winning, char trump) {
  bool same = suitOf(card) == suitOf(winning); //@ follow ruff discard
  bool higher = rankOf(card) > rankOf(winning); //@ follow ruff discard
  return same ? higher : suitOf(card) == trump; //@ follow ruff discard
}

//: tricks
vector<int> play(vector<Cards> hands, char trump) {
  vector<int> scores(5);
  int winner = 1;  // «hearts.first»
  while (!hands[0].empty()) {
    int leader = winner; //@ lead
    char led = 0;
    Cards trick;
    Card winning;
    for (int turn = 0; turn < 5; turn++) {
      int seat = (leader + turn) % 5;
      Cards &hand = hands[seat];
      Card card = choose(hand, led, trump); //@ lead follow ruff discard
      hand.erase(find(hand.begin(), hand.end(), card));
      trick.push_back(card);
      led = suitOf(trick[0]);
      if (turn == 0 || beats(card, winning, trump)) { //@ lead follow ruff discard
        winning = card;
        winner = seat;
      }
    }
    scores[winner] += points(trick); //@ taken
  }
  return scores;
}

//: solve
void solve(Cards deck) {
  //: deal
  // «hearts.deal»
  vector<Cards> hands(5);
  for (int i = 0; i < 50; i++)
    hands[(i + 1) % 5].push_back(deck[i]); //@ deal
  //: trump
  Card turned = highest({deck[50], deck[51]}); //@ trump
  char trump = suitOf(turned); //@ trump
  //: print
  for (int score : play(hands, trump))
    cout << setw(3) << score; //@ end
  cout << '\n'; //@ end
  //: solved
}

//: read
int main() {
  Cards deck;
  Card card;
  while (cin >> card && card != "#") {
    deck.push_back(card); //@ start
    if (deck.size() == 52) {
      solve(deck);
      deck.clear();
    }
  }
}
