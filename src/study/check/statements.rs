//! The print statement that makes a program's output readable, in each language.

use super::Finding;
use crate::Message;

/// One line of code in C++, in Java and in Python.
#[derive(Clone, Copy)]
pub(super) struct Statement {
    /// The last word of the template `statement.*`, which says where it goes.
    name: &'static str,
    code: [&'static str; 3],
}

/// For a deck's scores in Hearts.
pub(super) const SCORES: Statement = Statement {
    name: "scores",
    code: [
        r#"for (int s : scores) printf("%3d", s); printf("\n");"#,
        r#"for (int s : scores) System.out.printf("%3d", s); System.out.println();"#,
        r#"print("".join(f"{s:3}" for s in scores))"#,
    ],
};

/// For a card of Hearts.
pub(super) const CARD: Statement = Statement {
    name: "card",
    code: [
        r#"std::cout << "play " << card << "\n";"#,
        r#"System.out.println("play " + card);"#,
        r#"print("play", card)"#,
    ],
};

/// For a card of High Card.
pub(super) const PLAY: Statement = Statement {
    name: "play",
    code: [
        r#"std::cout << name << " plays " << card << "\n";"#,
        r#"System.out.println(name + " plays " + card);"#,
        r#"print(name, "plays", card)"#,
    ],
};

/// For a total of High Card.
pub(super) const TOTAL: Statement = Statement {
    name: "total",
    code: [
        r#"std::cout << name << " total " << total << "\n";"#,
        r#"System.out.println(name + " total " + total);"#,
        r#"print(name, "total", total)"#,
    ],
};

impl Finding {
    /// This finding, with a statement to add to the program.
    pub(super) fn asking_for(mut self, statement: Statement) -> Self {
        let lines = ["C++", "Java", "Python"].iter().zip(statement.code);
        let lines: Vec<_> = lines.map(|(language, code)| format!("{language:8}{code}")).collect();
        self.say.push(Message::of("statement.", statement.name));
        Self { listing: Some(lines.join("\n")), ..self }
    }
}
