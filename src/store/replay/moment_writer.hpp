// Turns what the hero knows, command by command, into moments.
#pragma once

#include "store/replay/recorded_fields.hpp"

namespace andon::store {

/// Numbers the looks of one recording. It goes by what they look like and not by key, so a
/// recording goes on across any change to the content.
class LookIndex {
public:
    /// Those that the recording has already.
    explicit LookIndex(std::span<const Look> recorded);

    int number_of(std::string_view noun, std::string bytes);
    /// Null until it is known, for a definition of today's content.
    std::optional<int>& cached(std::string_view noun, std::size_t index);
    std::vector<Look> take_fresh() { return std::exchange(fresh_, {}); }

private:
    struct Table {
        std::map<std::string, int> numbers;
        int count = 0;
        std::vector<std::optional<int>> by_index;
    };

    Table& table(std::string_view noun);

    std::map<std::string, Table, std::less<>> tables_;
    std::vector<Look> fresh_;
};

class MomentWriter {
public:
    explicit MomentWriter(std::span<const Look> recorded = {}) : looks_(recorded) {}

    /// A key moment stands alone, but for its looks.
    Moment write(const view::Queries& queries, std::span<const view::Notice> notices, bool is_key);

private:
    void gather(const view::Queries& queries);
    std::string new_ground(const view::Knowledge& knowledge);
    std::string changed_piles(const view::Knowledge& knowledge);

    LookIndex looks_;
    Shown shown_;
    // As the reader will have them.
    std::array<std::string, part_count> parts_;
    view::LevelMemory memory_;
};

} // namespace andon::store
