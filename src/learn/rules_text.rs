//! A game's page under `docs/games`, as plain text for a panel.

use std::mem::take;

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::library::page;
use crate::rules::{OptionKind, Spec};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    Heading(String),
    Paragraph(String),
    Item(String),
}

/// The options in force, then the rules of the game.
pub fn rules_text(spec: &Spec) -> Vec<Block> {
    [options(spec), for_players(page(spec.game()))].concat()
}

fn options(spec: &Spec) -> Vec<Block> {
    let items = spec.game().options.iter().zip(spec.chosen()).map(|(option, &chosen)| {
        let label = option.choices().swap_remove(chosen).label;
        // What a flag does is not plain from "On".
        let is_on = matches!(option.kind, OptionKind::Flag) && chosen > 0;
        let about = if is_on { format!(". {}", option.about) } else { String::new() };
        Block::Item(format!("{}: {label}{about}", option.title))
    });
    let heading = (items.len() > 0).then(|| Block::Heading("Options in this game".to_owned()));
    heading.into_iter().chain(items).collect()
}

/// The blocks of a page in Markdown, without its last section, which is for programs.
pub(super) fn for_players(markdown: &str) -> Vec<Block> {
    let (mut blocks, mut last_section) = (Vec::new(), None);
    let (mut text, mut columns, mut cells) = (String::new(), Vec::new(), Vec::new());
    let mut open_items = 0;
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Text(words) | Event::Code(words) => text.push_str(&words),
            Event::SoftBreak | Event::HardBreak => text.push(' '),
            Event::Start(Tag::Heading { level: HeadingLevel::H2, .. }) => {
                last_section = Some(blocks.len());
            }
            Event::End(TagEnd::Heading(_)) => blocks.push(Block::Heading(take(&mut text))),
            Event::Start(Tag::Item) => open_items += 1,
            Event::End(TagEnd::Paragraph) if open_items > 0 => text.push(' '),
            Event::End(TagEnd::Paragraph) => blocks.push(Block::Paragraph(take(&mut text))),
            // A list within an item follows that item's own words.
            Event::Start(Tag::List(_)) | Event::End(TagEnd::Item) => {
                open_items -= usize::from(event == Event::End(TagEnd::Item));
                if !text.is_empty() {
                    blocks.push(Block::Item(take(&mut text).trim_end().to_owned()));
                }
            }
            Event::End(TagEnd::TableCell) => cells.push(take(&mut text)),
            Event::End(TagEnd::TableHead) => columns = take(&mut cells),
            Event::End(TagEnd::TableRow) => blocks.push(row(&columns, &take(&mut cells))),
            _ => {}
        }
    }
    blocks.truncate(last_section.unwrap_or(blocks.len()));
    blocks
}

/// A table's row as an item. Where there are more than two columns, each cell has its name.
fn row(columns: &[String], cells: &[String]) -> Block {
    if let [key, value] = cells {
        return Block::Item(format!("{key}: {value}"));
    }
    let filled = columns.iter().zip(cells).filter(|(_, cell)| !cell.is_empty());
    let named: Vec<String> = filled.map(|(name, cell)| format!("{name}: {cell}")).collect();
    Block::Item(named.join(". "))
}
