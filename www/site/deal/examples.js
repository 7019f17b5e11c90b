/** The sample input of UVa 181. */
export const SAMPLE = `TS QC 8S 8D QH 2D 3H KH 9H 2H TH KS KC
9D JH 7H JD 2S QS TD 2C 4H 5H AD 4D 5D
6D 4S 9S 5S 7S JS 8H 3D 8C 3S 4C 6S 9C
AS 7C AH 6H KD JC 7D AC 5C TC QD 6C 3C
#`;

const POSITION = `Dealer:         KH 9D 3D
Dealer's left:  AH QS 4H
Second left:    TH 8S 6H
Second right:   JS 7D 2C
Dealer's right: QH 5S 5H
Trump: C
Lead: Dealer's left`;

const HANDS = `Dealer:         AS 5S QH JH 2H JC 8C QD TD 4D
Dealer's left:  TS 7S 3S TH 7H 7C 2C 7D 5D 2D
Second left:    KS JS AH 4H 3H AC QC 4C JD 6D
Second right:   8S 6S 4S 2S KH 8H 6H 5H KC 5C
Dealer's right: QS 9S 9H TC 9C AD KD 9D 8D 3D`;

const BOARD = `[Board "15"]
[Dealer "S"]
[Vulnerable "NS"]
[Deal "N:KJ752.84.K63.Q95 T83.T652.972.A83 AQ6.A73.AQ4.J742 94.KQJ9.JT85.KT6"]
[Declarer "S"]
[Contract "4S"]
[Result "10"]
[Auction "S"]
1NT =1= Pass 2H =2= Pass
2S Pass 2NT Pass
4S AP
[Note "1:15-17"]
[Note "2:5+ ♠"]
[Play "W"]
HK H4 H2 HA
S4 S2 S3 SA
S9 S5 S8 SQ
H9 SK ST S6
D5 D3 D2 DA
C6 C9 CA C2
HJ H8 H5 H3
CK C5 C3 C4
*`;

const EXPERTS = "fair-fewest,fair-fewest,fair-fewest,fair-fewest";

/** Deals that teach one rule, each with the step at which it does.
 * @type {Record<string, import("../../engine/types.js").Attributes>} */
export const EXAMPLES = {
  sample: { deal: SAMPLE, step: "start" },
  "trump-tie": { seed: "38", step: "trump" },
  "lead-tie": { seed: "4", step: "1.1" },
  ruff: { seed: "11", step: "1.5" },
  overruff: { seed: "14", step: "2.3" },
  discard: { seed: "5", step: "3.5" },
  "every-heart": { seed: "129", step: "end" },
  position: { deal: POSITION },
  hands: { deal: HANDS },
  whist: { seed: "3", rules: "players:4,follow:suit,points:tricks" },
  "suit-tie": { game: "high-card", seed: "1", step: "2" },
  jokers: { game: "high-card", seed: "83", step: "1" },
  "ordinary-hearts": {
    game: "ordinary-hearts",
    seed: "5",
    strategies: EXPERTS,
    seat: "2",
    step: "turn",
  },
  moon: { game: "ordinary-hearts", seed: "24", step: "end" },
  bridge: { deal: BOARD },
};
