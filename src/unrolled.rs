/// A `for` loop over numbers below a literal limit, which the fast build writes out in full.
///
/// Each copy of the body knows its number, so whatever follows from that is settled when compiling.
macro_rules! unrolled {
    (for $number:pat in $range:expr, below $limit:tt => $body:block) => {{
        let range: std::ops::Range<usize> = $range;
        #[cfg(feature = "full")]
        seq_macro::seq!(NUMBER in 0..$limit {
            if range.contains(&NUMBER) {
                let $number: usize = NUMBER;
                $body
            }
        });
        #[cfg(not(feature = "full"))]
        for $number in range $body
    }};
}
