//! Writes a score sheet: a few headings, then White's and Black's moves in two columns.

use super::movetext::{Movetext, annotated, number, starts_row};
use super::pgn::{one_line, reason, special_start};
use crate::record::{Format, NodeId, Record};
use crate::rules::{ByColor, Color};

/// A numbered row, and the comments and variations that are written under it.
#[derive(Default)]
struct Row {
    number: String,
    cells: ByColor<String>,
    notes: String,
}

pub fn write(record: &Record) -> String {
    let mut text = headings(record) + "\n";
    let mut line = |line: &str| text.extend([line, if line.is_empty() { "" } else { "\n" }]);
    line(&notes(record, Record::ROOT));
    let rows = rows(record);
    let lead = |row: &Row| match row.cells[Color::White].as_str() {
        "" => row.number.clone(),
        white => format!("{} {white}", row.number),
    };
    let width = rows.iter().map(|row| lead(row).len()).filter(|&it| it < 60).max().unwrap_or(0);
    for row in &rows {
        line(format!("{:width$}   {}", lead(row), row.cells[Color::Black]).trim_end());
        line(&row.notes);
    }
    line(&record.result().map_or("", |result| result.score()).replace("1/2", "½"));
    text
}

fn headings(record: &Record) -> String {
    // Where the players may agree on any set-up, the sheet always says which.
    let arranged = record.spec().game().options.iter().any(|option| option.key == "setup");
    let start = arranged.then(|| record.position(Record::ROOT).to_string());
    let named = [
        ("Title", &record.title),
        ("White", &record.seats[Color::White].name),
        ("Black", &record.seats[Color::Black].name),
        ("Date", &record.date),
    ];
    let mut headings = vec![("Variant", record.spec().to_string())];
    headings.extend(start.or_else(|| special_start(record)).map(|start| ("Position", start)));
    headings.extend(named.map(|(label, value)| (label, one_line(value, 250))));
    headings.extend(reason(record).map(|reason| ("Reason", reason)));
    headings.retain(|(_, value)| !value.trim().is_empty());
    headings.iter().map(|(label, value)| format!("{label}: {value}\n")).collect()
}

fn notes(record: &Record, id: NodeId) -> String {
    let mut notes = Movetext::new(record, Format::Sheet);
    notes.comment(id);
    notes.variations(id);
    notes.finish()
}

fn rows(record: &Record) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for (before, id) in record.line(Record::ROOT).zip(record.line(Record::ROOT).skip(1)) {
        let open = rows.pop_if(|row| row.notes.is_empty() && !starts_row(record, id));
        let mut row = open.unwrap_or_else(|| Row { number: number(record, id), ..Row::default() });
        let cell = &mut row.cells[record.position(before).turn()];
        cell.extend((!cell.is_empty()).then_some(' '));
        *cell += &annotated(record, id, Format::Sheet);
        row.notes = notes(record, id);
        rows.push(row);
    }
    rows
}
