//! What a viewer shows of a move's comments.

use super::{NodeId, Record, excerpt};

impl Record {
    /// All that is said about a move, in at most `most` letters and with no commands. A comment
    /// before the move reads on through it, as in "Better is 2. Nf3 with a small edge". What is
    /// said among its variations follows in paragraphs.
    pub fn commentary(&self, id: NodeId, most: usize) -> String {
        let (node, longer) = (self.node(id), most.saturating_add(1));
        let mut text = excerpt(node.comment_before.text().trim(), longer);
        if let Some((parent, mv)) = self.parent(id).zip(self.mv(id))
            && !text.is_empty()
        {
            text += &format!(" {} {} ", self.move_number(id), self.position(parent).show(mv));
        }
        text += &excerpt(node.comment.text().trim(), longer);
        let siblings = self.parent(id).map_or(&[][..], |parent| self.children(parent));
        if siblings.first() == Some(&id) {
            let asides = siblings.iter().flat_map(|&sibling| &self.node(sibling).asides);
            let said = asides.map(|aside| aside.comment.text()).filter(|said| !said.is_empty());
            for said in said {
                // No letter takes more than four bytes.
                if text.len() / 4 > most {
                    break;
                }
                text = format!("{}\n\n{}", text.trim_end(), excerpt(said, longer));
            }
        }
        excerpt(text.trim(), most)
    }
}
