// Makes recordings from journals, while there are rules that can play them.
#pragma once

#include "store/replay/recorder.hpp"
#include "store/save/recovery.hpp"

namespace andon::store {

/// It works a chapter at a time, so that a long journal keeps nobody waiting.
class JournalConverter {
public:
    /// Throws Failure, naming the path, unless these rules can play the journal from its start.
    JournalConverter(const Rules& rules, std::string_view journal, std::string path);

    /// In commands. It falls if the game strays from the journal.
    int length() const { return static_cast<int>(moves_.size()); }
    int position() const { return position_; }
    bool changes_rules() const { return changes_rules_; }
    bool is_done() const { return done_; }
    /// Why the recording stops before the journal does, if it does.
    const std::optional<std::string>& shortfall() const { return shortfall_; }

    /// The next bytes of the recording.
    std::string convert_more();

private:
    std::string path_;
    std::vector<record::Move> moves_;
    std::optional<std::string> shortfall_;
    std::unique_ptr<game::Game> game_;
    std::optional<RecordingBuilder> builder_;
    int position_ = 0;
    bool changes_rules_ = false;
    bool done_ = false;
};

std::string recording_beside(const std::string& journal);

struct Conversion {
    bool finished = false;
    int commands = 0;
    std::size_t bytes = 0;
    std::optional<std::string> shortfall;
};

/// Writes the recording whole, or nothing if `goes_on` says to stop. Throws Failure.
Conversion convert_journal(const Rules& rules, const std::string& journal,
                           const std::string& recording, const std::function<bool()>& goes_on = {});

/// The journals of finished games that these rules can play, and that have no whole recording.
/// With a name, only that character's, in any letter case.
std::vector<std::string> journals_to_convert(const Rules& rules, const Folders& folders,
                                             std::string_view name = "");

} // namespace andon::store
