#include "base/event_queue.hpp"

#include "base/bytes.hpp"
#include "support/catch.hpp"

namespace andon::test {

namespace {

std::string drained(EventQueue<char> queue) {
    std::string events;
    while (!queue.empty()) {
        events += queue.pop().event;
    }
    return events;
}

EventQueue<char> jumbled() {
    EventQueue<char> queue;
    queue.push({Ticks{200}, 1}, 'e');
    queue.push({Ticks{100}, 5}, 'd');
    queue.push({Ticks{100}, 2}, 'b');
    queue.push({Ticks{99}, 9}, 'a');
    queue.push({Ticks{100}, 3}, 'c');
    return queue;
}

} // namespace

TEST_CASE("events come out by time, and then by sequence", "[base]") {
    const EventQueue<char> queue = jumbled();
    CHECK(queue.next_due() == Moment{Ticks{99}, 9});
    CHECK(queue.in_order().back().event == 'e');
    CHECK(drained(queue) == "abcde");
}

TEST_CASE("a stored queue keeps its order and takes new events", "[base]") {
    const std::string bytes = to_bytes(jumbled());
    EventQueue<char> restored;
    ByteReader reader{bytes};
    field(reader, restored);
    restored.push({Ticks{100}, 4}, '!');
    CHECK(drained(restored) == "abc!de");
}

TEST_CASE("a queue is stored alike in whatever order it was filled", "[base]") {
    EventQueue<char> tidy;
    for (const auto& entry : jumbled().in_order()) {
        tidy.push(entry.due, entry.event);
    }
    CHECK(to_bytes(tidy) == to_bytes(jumbled()));
}

} // namespace andon::test
