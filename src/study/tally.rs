use super::histogram::Bin;

/// Histograms of the deals played so far. Tallies of different deals add up in any order.
#[derive(Clone, Debug)]
pub struct Tally {
    /// How many deals were looked at, counted or not.
    pub tried: u32,
    /// How many histograms a group has.
    rows: usize,
    /// How many bins each has.
    pub width: usize,
    /// Each group's histograms, end to end. A group takes no room until it has a deal.
    pub groups: Vec<Vec<Bin>>,
}

impl Tally {
    pub const fn new(rows: usize, width: usize) -> Self {
        Self { tried: 0, rows, width, groups: Vec::new() }
    }

    #[inline(always)]
    pub fn group(&mut self, number: usize) -> &mut [Bin] {
        if self.groups.get(number).is_none_or(Vec::is_empty) {
            self.open(number);
        }
        &mut self.groups[number]
    }

    #[cold]
    fn open(&mut self, number: usize) {
        self.groups.resize(self.groups.len().max(number + 1), Vec::new());
        self.groups[number] = vec![Bin::EMPTY; self.rows * self.width];
    }

    /// The histograms of all the groups together.
    pub fn total(&self) -> Vec<Bin> {
        let mut total = vec![Bin::EMPTY; self.rows * self.width];
        for group in &self.groups {
            total.iter_mut().zip(group).for_each(|(sum, &bin)| sum.merge(bin));
        }
        total
    }

    /// Empties the tally into plain numbers: `tried`, then four for each bin that has deals.
    pub fn take(&mut self) -> Vec<u32> {
        let mut words = vec![std::mem::take(&mut self.tried)];
        for (number, group) in (0..).zip(std::mem::take(&mut self.groups)) {
            for (at, bin) in (0..).zip(group).filter(|(_, bin)| bin.count > 0) {
                words.extend([number, at, bin.count, bin.first]);
            }
        }
        words
    }

    /// Adds what was taken from a tally of other deals.
    pub fn merge(&mut self, words: &[u32]) {
        let Some((tried, bins)) = words.split_first() else { return };
        self.tried += tried;
        for &[number, at, count, first] in bins.as_chunks().0 {
            self.group(number as usize)[at as usize].merge(Bin { count, first });
        }
    }
}
