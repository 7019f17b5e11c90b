//! Decks inside articles.

use tricktable::games::Variant;

use crate::{assert_reads, clean, deck, entries, hearts, lines, names, outcomes};

pub const BEFORE: &str = r#"# UVa 181, as simple as it looks

Each card is two characters, such as TS or 2D, and I keep the hands in a 2D array.
If the last two cards are 6C 3C, clubs are trumps. The dealer may hold AS KS QS as well.
A hand like 2C 3C 4C 5C 6C is as weak as they come.

```cpp
#include <cstdio>
#define AS 14
const char ranks[] = "23456789TJQKA", suits[] = "CDHS";
int ac, sa[5][10], da = 0x3c;
int main() {
    while (scanf("%2s", s) == 1 && s[0] != '#') {
        if (ha[i] == 'H') sum += 2;
        ac++;
        sa[5];
        printf("%3d%3d%3d%3d%3d\n", a, b, c, d, e);
    }
}
```

样例输入：
"#;

pub const AFTER: &str = "
Sample output
 22  0 68  0 14

Got AC in 0.01s. 这题一次AC，注意 AS 和 AH 的大小。
**AC**
Posted 3d ago in C++ | 2 comments
";

#[test]
fn a_blog_post_plays_its_sample() {
    for game in crate::GAMES {
        for index in 0..200 {
            let deck = deck(game, index);
            for end in ["", "#\n"] {
                assert_reads(&format!("{BEFORE}{}{end}{AFTER}", clean(&deck)), &[deck]);
            }
        }
    }
}

#[test]
fn a_blog_post_that_lost_its_line_breaks_does_too() {
    for index in 0..200 {
        let post = format!("{BEFORE}{}#{AFTER}", clean(&hearts(index)));
        assert_reads(&post.replace('\n', " "), &[hearts(index)]);
    }
}

#[test]
fn words_may_touch_the_deck() {
    for (before, after) in [
        ("测试数据是", "#得到结果"),
        ("输入", "就可以了。"),
        ("Try a deck such as ", " as input."),
        ("Input: ", ". Output: 22 0 68 0 14"),
        ("<p>", "</p>"),
    ] {
        for game in crate::GAMES {
            for deck in (0..200).map(|index| deck(game, index)) {
                assert_reads(&format!("{before}{}{after}", clean(&deck).trim_end()), &[deck]);
            }
        }
    }
}

#[test]
fn comments_may_follow_each_line() {
    for comment in [" // 13 cards", " <br>", " # first row", " （一行）", " -- as dealt"] {
        let text = clean(&hearts(0)).replacen('\n', &format!("{comment}\n"), 3);
        assert_reads(&text, &[hearts(0)]);
    }
}

#[test]
fn a_label_may_set_the_last_two_cards_apart() {
    let cards = names(&hearts(0));
    let text = format!("{}Trump: {}", lines(&cards[..50], 13, " "), cards[50..].join(" "));
    assert_reads(&text, &[hearts(0)]);
}

#[test]
fn a_word_that_repeats_the_last_card_does_not_shift_the_deck() {
    let deck = (0..).map(hearts).find(|deck| names(deck)[51] == "AC").unwrap();
    assert_reads(&format!("The verdict:\nAC\n\n{}", clean(&deck)), &[deck]);
}

#[test]
fn a_line_of_cards_is_never_dropped_in_silence() {
    let (deck, other) = (clean(&hearts(0)), names(&hearts(1)));
    for count in [2, 3, 4, 13, 26] {
        let line = other[..count].join(" ");
        for text in [format!("{line}\n\n{deck}"), format!("{deck}\n{line}\n")] {
            assert!(entries(&text).iter().any(Result::is_err), "{text}");
        }
    }
    for (count, width) in [(2, 2), (4, 1), (13, 13)] {
        let text = format!("First:\n{}Second:\n{deck}", lines(&other[..count], width, " "));
        assert!(entries(&text).iter().any(Result::is_err), "{text}");
    }
}

#[test]
fn code_that_only_lists_cards_is_prose() {
    let ordered = |game: Variant| names(&tricktable::cards::Deck::ordered(game.pack()));
    for game in crate::GAMES {
        let (pack, deck) = (ordered(game), deck(game, 0));
        let suit: Vec<_> = pack.iter().skip(2).step_by(4).collect();
        let cases = |cards: &[&str]| {
            cards.iter().map(|card| format!("if (s == \"{card}\") return 1;\n")).collect::<String>()
        };
        for code in [
            format!("string hearts[13] = {suit:?};\n"),
            format!("HEARTS = {suit:#?}\n"),
            format!("const char *pack[] = {pack:?};\n"),
            format!("pack = {pack:#?}\n"),
            cases(&pack),
        ] {
            assert_reads(&format!("{code}\nSample input\n{}", clean(&deck)), &[deck]);
            assert_reads(&format!("{}\nMy code\n{code}", clean(&deck)), &[deck]);
        }
    }
}

#[test]
fn a_pack_in_order_keeps_its_place_where_decks_are_expected() {
    let (ordered, other) = (tricktable::cards::Deck::ordered(hearts(0).pack()), hearts(0));
    let [one, two] = [ordered, other].map(|deck| format!("{:?}", names(&deck)));
    assert_eq!(outcomes(&format!("deck = {one}")), ["not-shuffled"]);
    assert_reads(&(clean(&ordered) + &clean(&other)), &[ordered, other]);
    assert_eq!(outcomes(&format!("decks = [\n{one},\n{two}]")), ["not-shuffled", "ok"]);
    assert_eq!(outcomes(&format!("a = {two}\nb = {one}")), ["ok", "not-shuffled"]);
}

#[test]
fn a_few_labelled_cards_and_a_lone_word_are_prose() {
    let deck = hearts(0);
    for aside in ["出了这些：TS KS 8S QS AS\n", "The verdict\n\nAC\n\n"] {
        let text = format!("{aside}{}#\n{aside}", clean(&deck));
        assert_reads(&text, &[deck]);
        assert_eq!(crate::read_all(&text).1.unread, 0);
    }
}

#[test]
fn a_first_card_that_stands_apart_is_not_borrowed_from_the_next_deck() {
    let first = hearts(0);
    let second = (1..).map(hearts).find(|deck| deck[0] == first[0]).unwrap();
    let (one, other) = (clean(&first), clean(&second));
    assert_reads(&format!("My deck\n{}\n\n{}{other}", &one[..2], &one[3..]), &[first, second]);
}
