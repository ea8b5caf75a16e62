#include "store/replay/conversion.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

namespace andon::store {

namespace {

/// More than any header takes.
constexpr std::size_t header_bytes = 1000;

bool needs_converting(const Rules& rules, const std::string& journal) {
    const std::string recording = recording_beside(journal);
    const bool has_recording = path_exists(recording);
    if (has_recording && Recording{read_start(recording, header_bytes)}.header().from_the_start) {
        return false;
    }
    open_replay(rules, read_start(journal, header_bytes), journal);
    // One that begins in the middle gives way only to one that has it all.
    return !has_recording ||
           !JournalConverter{rules, read_file(journal, largest_journal), journal}.shortfall();
}

} // namespace

JournalConverter::JournalConverter(const Rules& rules, std::string_view journal, std::string path)
    : path_(std::move(path)) {
    JournalReader reader = open_replay(rules, journal, path_);
    while (const std::optional<Record> each = reader.next()) {
        if (const auto* move = std::get_if<record::Move>(&*each)) {
            moves_.push_back(*move);
        } else if (std::holds_alternative<record::NewRules>(*each)) {
            changes_rules_ = true;
            shortfall_ =
                fmt::format("{} goes on under other rules after command {}", path_, length());
            break;
        }
    }
    if (!shortfall_ && reader.offset() != journal.size()) {
        shortfall_ = fmt::format("{} is damaged or cut short after command {}", path_, length());
    }
    game::Beginning beginning = game::begin_campaign(*rules.content, reader.header().setup);
    game_ = std::make_unique<game::Game>(rules.content, std::move(beginning.world));
    builder_.emplace(reader.header().run_id, *game_, beginning.notices);
}

std::string JournalConverter::convert_more() {
    // One short of a chapter, since the first holds the opening too.
    for (const int goal = position_ + moments_per_chapter - 1; position_ < std::min(goal, length());
         ++position_) {
        const record::Move& move = moves_[position_];
        const std::optional<std::vector<view::Notice>> notices = replay_move(*game_, move);
        if (!notices) {
            shortfall_ =
                fmt::format("{} differs at command {}, turn {}", path_, position_ + 1, move.turn);
            moves_.resize(position_);
            break;
        }
        builder_->add(*game_, *notices);
    }
    done_ = position_ == length();
    builder_->seal();
    return builder_->take();
}

std::string recording_beside(const std::string& journal) {
    constexpr std::string_view ending = ".journal";
    return SavePaths{journal.ends_with(ending) ? journal.substr(0, journal.size() - ending.size())
                                               : journal}
        .recording();
}

Conversion convert_journal(const Rules& rules, const std::string& journal,
                           const std::string& recording, const std::function<bool()>& goes_on) {
    JournalConverter converter{rules, read_file(journal, largest_journal), journal};
    std::string bytes;
    while (!converter.is_done()) {
        if (goes_on && !goes_on()) {
            return {};
        }
        bytes += converter.convert_more();
    }
    replace_file(recording, bytes);
    return {true, converter.length(), bytes.size(), converter.shortfall()};
}

std::vector<std::string> journals_to_convert(const Rules& rules, const Folders& folders,
                                             std::string_view name) {
    std::vector<std::string> journals;
    for (const std::string& path : files_in(folders.replays(), ".journal")) {
        try {
            if ((name.empty() || lower_case(owner_of_run_file(path)) == lower_case(name)) &&
                needs_converting(rules, path)) {
                journals.push_back(path);
            }
        } catch (const Failure&) {
            // It is kept, for a version that can play it.
        }
    }
    return journals;
}

} // namespace andon::store
