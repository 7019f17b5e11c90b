use super::{Custom, Halt, Sight, Table};
use crate::cards::CardSet;
use crate::games::{Pass, Seat, Trick};

/// Asks the caller's function for a seat's pass, a card at a time, at a `table` as dealt.
pub fn ask_for_pass(
    custom: Custom,
    table: &Table,
    pass: Pass,
    seat: Seat,
) -> Result<CardSet, Halt> {
    let mut table = Table { trick: Trick::new(seat), ..*table };
    for _ in 0..Pass::SIZE {
        let card = custom(&Sight { table: &table, history: &[], shown: CardSet::EMPTY, pass });
        let held = card.filter(|&card| table.hand().contains(card));
        // Gathering a card takes it out of the hand.
        table.gathered.insert(held.ok_or(Halt::Custom(card))?);
    }
    Ok(table.gathered)
}
