#include "store/save/morgue.hpp"

#include "base/text.hpp"
#include "view/summary.hpp"
#include "view/weathering.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace andon::store {

namespace {

using Lines = std::vector<std::string>;

Lines kit(const view::Knowledge& last) {
    Lines lines;
    Lines pouch;
    for (const view::CarriedItem& item : last.hero.pack) {
        if (view::is_pack_letter(item.letter)) {
            lines.push_back(
                fmt::format("{} - {}{}", item.letter, item.name, item.worn ? " (in use)" : ""));
        } else {
            pouch.push_back("    " + item.name);
        }
    }
    lines.insert(lines.end(), pouch.begin(), pouch.end());
    return lines;
}

Lines skills(const game::Game& game) {
    Lines lines;
    for (const view::SkillNote& note : game.skills()) {
        if (const content::SkillDef& skill = (*game.knowledge().content)[note.skill];
            note.rank > 0) {
            lines.push_back(
                fmt::format("{}, rank {} of {}", skill.name, note.rank, skill.ranks.size()));
        }
    }
    return lines;
}

Lines ledger(const game::Game& game) {
    Lines lines;
    for (const view::LedgerLine& line : game.ledger()) {
        lines.push_back(fmt::format("T:{:<6} {:>+4}  {}", line.turn, line.change, line.reason));
    }
    lines.push_back(fmt::format("{} at the end", game.knowledge().hero.honour));
    return lines;
}

Lines foes_overcome(const game::Game& game) {
    const auto& tally = game.world().player.overcome;
    std::vector<std::pair<content::CreatureRef, int>> kinds{tally.begin(), tally.end()};
    std::ranges::stable_sort(kinds, std::greater{}, [](const auto& kind) { return kind.second; });
    Lines lines;
    for (const auto& [kind, count] : kinds) {
        lines.push_back(fmt::format(
            "{:<30}{:>4}", capitalised((*game.knowledge().content)[kind].look.name), count));
    }
    return lines;
}

Lines timeline(const MorgueDetails& details) {
    Lines lines;
    for (const record::Milestone& each : details.timeline) {
        lines.push_back(fmt::format("T:{:<6} {:<28} {}", each.turn, each.place, each.text));
    }
    return lines;
}

Lines last_messages(const game::Game& game) {
    Lines lines;
    for (const view::Message& message : game.recent_messages()) {
        lines.push_back(view::weathered(message.text));
    }
    return lines;
}

} // namespace

std::string write_morgue(const game::Game& game, const JournalHeader& header,
                         const MorgueDetails& details) {
    const view::Knowledge& last = game.knowledge();
    std::string text;
    const auto section = [&](std::string_view heading, const Lines& lines) {
        if (lines.empty()) {
            return;
        }
        text += heading.empty() ? "" : fmt::format("{}\n", heading);
        for (const std::string& line : lines) {
            const std::string indented = (heading.empty() ? "" : "  ") + printable(line);
            text += indented.substr(0, indented.find_last_not_of(' ') + 1) + "\n";
        }
        text += "\n";
    };
    section("", view::summarise_run(last));
    section("", details.last_screen);
    section("Last messages", last_messages(game));
    section("Carrying", kit(last));
    section("Skills", skills(game));
    section("Killed or spared", foes_overcome(game));
    section("Honour", ledger(game));
    section("Timeline", timeline(details));
    return text + fmt::format("Andon {}, {} game. Seed {}.\n", details.version,
                              with_article(name_of(header.mode)), header.setup.seed);
}

} // namespace andon::store
