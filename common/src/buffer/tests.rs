use super::without_last_letter;

#[test]
fn the_last_letter_is_left_out_whether_it_is_whole_or_cut() {
    for letter in ["a", "©", "가", "🦀"] {
        for length in 1..=letter.len() {
            let text = ["a 둘둘".as_bytes(), &letter.as_bytes()[..length]].concat();
            assert_eq!(without_last_letter(&text), "a 둘둘".as_bytes());
        }
    }
}

#[test]
fn the_search_stops_after_four_bytes() {
    for text in [&b""[..], b"a\x80\x80\x80\x80"] {
        assert_eq!(without_last_letter(text), text);
    }
}
