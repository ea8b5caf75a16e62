// andon-bench SOURCE-DIR [NAME...]: runs every benchmark, or those named.
#include "base/search.hpp"
#include "base/text.hpp"
#include "bench/bench.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdio>
#include <exception>

namespace andon::bench {

namespace {

struct Subject {
    std::string_view name;
    void (*run)(Bench&);
};

constexpr std::array subjects{
    Subject{"levels", levels},         Subject{"province", province}, Subject{"crowd", crowd},
    Subject{"sight", sight},           Subject{"play", play},         Subject{"limits", limits},
    Subject{"recordings", recordings}, Subject{"scores", scores},
};

int run(const std::vector<std::string>& words) {
    std::vector<std::string> known;
    known.reserve(subjects.size());
    for (const Subject& subject : subjects) {
        known.emplace_back(subject.name);
    }
    const std::vector<std::string> wanted =
        words.size() > 1 ? std::vector(words.begin() + 1, words.end()) : known;
    if (words.empty() || words[0].starts_with('-') ||
        !std::ranges::all_of(wanted,
                             [&](const std::string& name) { return contains(known, name); })) {
        fmt::print(stderr, "Usage: andon-bench SOURCE-DIR [{}]...\n", joined(known, "|"));
        return 2;
    }
    Bench bench{words[0]};
    for (const Subject& subject : subjects) {
        if (contains(wanted, subject.name)) {
            fmt::print("{}\n", subject.name);
            subject.run(bench);
        }
    }
    fmt::print("{} missed.\n", counted(bench.misses(), "target"));
    return bench.misses() == 0 ? 0 : 1;
}

} // namespace

} // namespace andon::bench

int main(int argc, char** argv) {
    try {
        return andon::bench::run({argv + 1, argv + argc});
    } catch (const std::exception& failure) {
        fmt::print(stderr, "andon-bench: {}\n", failure.what());
        return 1;
    }
}
