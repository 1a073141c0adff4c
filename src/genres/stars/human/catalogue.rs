//! Every technique, with its tier and the route of a small puzzle that soon needs it.

use crate::{
    reasoning::{
        Grade::{Easy, Hard, Medium},
        Technique,
    },
    stars::{Puzzle, formats::read_draft},
};

pub(in crate::genres::stars) const TECHNIQUES: &[Technique] = &[
    Technique::new(Easy, "full-unit", "1/AAABB-AABBB-CCCBB-CDDEB-CDDDD").routine(),
    Technique::new(Easy, "neighbours", "1/AAABB-AABBB-CCCBB-CDDEB-CDDDD").routine(),
    Technique::new(Easy, "last-cells", "1/AAABB-AABBB-CCCBB-CDDEB-CDDDD"),
    Technique::new(Easy, "only-way", "2/AAAAABBCC-AADABBECC-AADDEEECC-FFDDFEECG-FFFFFEGCG-FFFFFEGGG-HHHFFGGGG-HHHFIIIGG-HHHHGGGGG").effort(2),
    Technique::new(Medium, "region-in-line", "1/AABBB-AABBB-AACCB-CCCDD-EEEDD"),
    Technique::new(Medium, "line-in-region", "1/AAAAA-AAAAB-AACBB-DCCEE-DDEEE").effort(4),
    Technique::new(Medium, "needed-cell", "2/AAAAABBCC-AAABBBBCC-AAABBBBCB-AADDDBBBB-EEEDDFFBB-EEEEFFFGB-EEEEFHHGG-EIIIHHHGG-EIIIHHHHG").effort(4),
    Technique::new(Medium, "crowding", "1/AAAABB-AAABBB-CCCBBB-CCDBBB-CEDDFB-EEEFFF").effort(5),
    Technique::new(Hard, "regions-in-lines", "1/AABBBB-AACCDB-AAACDD-AAAADD-EEEAFF-EEEEFF"),
    Technique::new(Hard, "lines-in-regions", "1/AAAAAAA-ABBACAA-ABBACCA-BBBCCCD-EEFGGDD-EEFGGDD-EEFFFDD"),
    Technique::new(Hard, "lines-in-lines", "1/AABBBCC-ABBBBCC-AABBDDE-AFBBBDE-FFFBBEE-FGFBBBE-GGGBBEE").effort(16),
    Technique::new(Hard, "blocks", "2/AABBCCCBD-AABBCCCBD-AABBBBBBD-EABBBBBBB-EEEFBBBGG-EEEFFGGGG-EEHFFIIII-EEHHFIIII-HHHHHHIII"),
    Technique::new(Hard, "band-most", "2/AAAABBBCCC-AAABBBCCCC-AAAABDDCEC-FAAABDDEEC-FAABBDDEEE-FGGGGHHHIE-FGGGHHHHII-GGGGHHIIII-GGGGJJIIII-GGGJJJIIII").effort(20),
    Technique::new(Hard, "band-least", "2/ABBBCCCCC-ABBBCCCCC-AABBCCDDD-AAAECEDDD-AAEEEEDFG-HHEEFFFFG-HHHIFGGGG-HHHIIGGGG-HHHIIIGGG").effort(20),
    Technique::WHAT_IF.with_example("1/ABBBBB-ABBBCB-AAACCC-DDEECC-DEEFFF-EEFFFF"),
    Technique::BOTH_WAYS.with_example(""),
    Technique::NESTED_WHAT_IF.with_example(""),
];

pub(in crate::genres::stars) fn example(technique: &Technique) -> Option<Puzzle> {
    read_draft(technique.example)
}
