/** A board of bridge whose play stops at a claim. */
export const BOARD = `[Board "15"] [North "Zoë"] [Dealer "S"] [Vulnerable "NS"]
[Deal "N:KJ752.84.K63.Q95 T83.T652.972.A83 AQ6.A73.AQ4.J742 94.KQJ9.JT85.KT6"]
[Result "10"]
[Auction "S"] 1NT Pass 2H =1= Pass 4S AP
[Note "1:5+ \\S"]
[Play "W"]
HK H4 H2 HA
S4 S2 S3 SA
`;

/** A game of ordinary Hearts in which West leads a heart too soon. */
export const UNBROKEN = `Game: ordinary-hearts
North: AS KS QS JS 2C 3C 4C 2D 3D 4D 2H 3H 4H
East:  TS 9S 8S 5C 6C 7C 5D 6D 7D 8D 5H 6H 7H
South: 7S 6S 5S 8C 9C TC JC 9D TD JD 8H 9H TH
West:  4S 3S 2S QC KC AC QD KD AD JH QH KH AH
Trick 1: 2C 5C 8C AC
Trick 2: AH
`;
