#include "app/tool/tool.hpp"

#include "app/installation.hpp"

#include <fmt/core.h>
#include <unistd.h>

namespace andon::app::tool {

namespace {
constexpr std::uint64_t most_seeds = 1'000'000;
constexpr std::uint64_t most_jobs = 256;
} // namespace

content::SharedContent Call::load_content() const {
    return find_content(invoked_as, arguments.text("data-dir"));
}

sim::Sweep Call::sweep() const {
    const std::string given = arguments.required("seeds");
    const std::size_t dots = given.find("..");
    const auto first = parse_number(given.substr(0, dots));
    const auto last = dots == std::string::npos ? first : parse_number(given.substr(dots + 2));
    if (!first || !last || *last < *first || *last - *first >= most_seeds) {
        throw WrongUsage(
            fmt::format("--seeds must be a range such as 1..100, of at most {} seeds, not \"{}\".",
                        most_seeds, given));
    }
    return sweep(*first, *last - *first + 1);
}

sim::Sweep Call::sweep(std::uint64_t first_seed, std::size_t count) const {
    sim::Sweep range{first_seed, count,
                     static_cast<int>(arguments.number("jobs", 1, most_jobs).value_or(1))};
    if (isatty(STDERR_FILENO) != 0) {
        range.on_progress = [total = range.count](std::size_t done) {
            if (done < total && done % (total / 1000 + 1) != 0) {
                return;
            }
            fmt::print(stderr, "\r{:<24}\r",
                       done < total ? fmt::format("{} of {}", done, total) : "");
        };
    }
    return range;
}

std::vector<std::string> rows_of(Rect area, const std::function<char(Pos)>& glyph_at) {
    std::vector<std::string> rows(area.height);
    for (const Pos pos : area) {
        rows[pos.y - area.y] += glyph_at(pos);
    }
    return rows;
}

} // namespace andon::app::tool
