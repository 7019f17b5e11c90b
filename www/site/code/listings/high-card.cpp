//= winning scores
#include <algorithm>
#include <ctime>
#include <iostream>
#include <numeric>
#include <random>
#include <string>
#include <vector>
using namespace std;

//: card
// «high-card.card»
using Card = string;
using Cards = vector<Card>;

int valueOf(Card card) { return stoi(card); }

// «high-card.strength»
int strength(Card card) {
  int suit = string("ABCDQK").find(card.back());
  return valueOf(card) * 10 + suit;
}

//: shuffle
mt19937 rng(time(nullptr));

// «high-card.shuffled»
vector<int> shuffled(int n) {
  vector<int> order(n);
  iota(order.begin(), order.end(), 0);
  for (int i = n - 1; i > 0; i--) {
    int j = uniform_int_distribution<int>(0, i)(rng); //@ shuffle seats
    swap(order[i], order[j]); //@ shuffle seats
  }
  return order;
}

//: show
void show(string label, vector<string> words) {
  cout << label << ":";
  for (string word : words) cout << " " << word;
  cout << "\n";
}

//: main
int main() {
  //: pack
  Cards pack = {"20Q", "20K"}; //@ start
  for (int value = 1; value <= 13; value++)
    for (char suit : string("ABCD"))
      pack.push_back(to_string(value) + suit); //@ start

  //: draw
  Cards deck;
  for (int i : shuffled(54))
    deck.push_back(pack[i]); //@ shuffle
  show("«print.deck»", deck); //@ shuffle
  vector<string> players = {"甲", "乙", "丙", "丁"}, names;
  for (int i : shuffled(4))
    names.push_back(players[i]); //@ seats
  show("«print.order»", names); //@ seats

  //: deal
  vector<Cards> hands(4);
  for (int i = 0; i < 52; i++)
    hands[i % 4].push_back(deck[i]); //@ deal
  for (int seat = 0; seat < 4; seat++)
    show(names[seat] + "«print.hand»", hands[seat]);
  show("«print.leftover»", {deck[52], deck[53]}); //@ leftover

  //: orders
  // «high-card.once»
  vector<vector<int>> orders(4);
  for (auto &order : orders) order = shuffled(13);

  //: rounds
  vector<int> scores(4);
  for (int round = 0; round < 13; round++) {
    cout << "«print.round»" << round + 1 << "«print.round-end»";
    int winner = 0, points = 0;
    Card winning;
    for (int seat = 0; seat < 4; seat++) {
      Card card = hands[seat][orders[seat][round]]; //@ random recorded
      cout << " " << names[seat] << " " << card << ",";
      points += valueOf(card); //@ free
      if (seat == 0 || strength(card) > strength(winning)) { //@ free
        winning = card;
        winner = seat;
      }
    }
    scores[winner] += points; //@ taken
    cout << " " << names[winner] << "«print.wins»" << points << "\n"; //@ taken
  }

  //: print
  for (int seat = 0; seat < 4; seat++)
    show(names[seat] + "«print.total»", {to_string(scores[seat])}); //@ end
  for (int seat = 0; seat < 2; seat++) {
    string team = names[seat] + " " + names[seat + 2];
    int total = scores[seat] + scores[seat + 2];
    show("«print.team» " + team, {to_string(total)}); //@ end
  }
  // «high-card.shared»
  int best = *max_element(scores.begin(), scores.end());
  vector<string> winners;
  for (int seat = 0; seat < 4; seat++)
    if (scores[seat] == best) winners.push_back(names[seat]);
  show("«print.winner»", winners); //@ end
  //: end
}
