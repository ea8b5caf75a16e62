// A queue of plain-data events, ordered by time and then by a sequence number. Queues that draw
// their numbers from one counter can be merged in one fixed order.
#pragma once

#include "base/fields.hpp"
#include "base/ticks.hpp"

#include <algorithm>
#include <vector>

namespace andon {

struct Moment {
    Ticks time;
    std::uint64_t sequence = 0;

    auto operator<=>(const Moment&) const = default;
};

template <class Event>
class EventQueue {
public:
    struct Entry {
        Moment due;
        Event event;

        void flatten(auto& archive) { fields(archive, due.time, due.sequence, event); }
    };

    bool empty() const { return heap_.empty(); }
    const Moment& next_due() const { return heap_.front().due; }

    void push(Moment due, Event event) {
        heap_.push_back({due, std::move(event)});
        std::push_heap(heap_.begin(), heap_.end(), later);
    }

    Entry pop() {
        std::pop_heap(heap_.begin(), heap_.end(), later);
        Entry first = std::move(heap_.back());
        heap_.pop_back();
        return first;
    }

    std::vector<Entry> in_order() const {
        std::vector<Entry> entries = heap_;
        std::sort(entries.begin(), entries.end(), earlier);
        return entries;
    }

    /// Stored sorted: a sorted list is a heap too, and it is the same under every library.
    void serialize(auto& archive, unsigned /*version*/) {
        std::sort(heap_.begin(), heap_.end(), earlier);
        fields(archive, heap_);
        std::sort(heap_.begin(), heap_.end(), earlier);
    }

private:
    static bool earlier(const Entry& a, const Entry& b) { return a.due < b.due; }
    static bool later(const Entry& a, const Entry& b) { return b.due < a.due; }

    std::vector<Entry> heap_;
};

} // namespace andon
